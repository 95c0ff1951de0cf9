"""Writes the page's TypeScript declarations from `contract/wire.py`. `make wire` runs it."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from brloh.chatbots.contract import layout, screens, wire

FILE = Path(__file__).parents[3] / "chatbots/web/page/wire.d.ts"
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
ALIASES = {"Rich": layout.Rich, "Mood": layout.Mood, "Screen": screens.Screen}
ALIASES |= {"Word": wire.Word, "ToPage": wire.ToPage}
FROM_THE_PAGE = (wire.Hello, wire.Pick)  # Their fields have defaults, so the page may leave them out.


def declarations():
    classes = list(FROM_THE_PAGE)

    def named(hint):
        return next((name for name, alias in ALIASES.items() if alias == hint), None) or spelled(hint)

    def spelled(hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if is_dataclass(hint):
            classes.extend({hint} - set(classes))
            return hint.__name__
        if origin is Literal:
            return " | ".join(f'"{each}"' for each in arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(named, arguments))
        if origin is list or (origin is tuple and arguments[1] is ...):
            item = named(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<{named(arguments[0])}, {named(arguments[1])}>"
        return SIMPLE[hint]

    blocks = ["// Generated from chatbots/contract/wire.py by `make wire`. Do not edit."]
    blocks += [f"export type {name} = {spelled(alias)};" for name, alias in ALIASES.items()]
    for each in classes:  # It grows as the fields name more.
        hints, optional = get_type_hints(each), "?" * (each in FROM_THE_PAGE)
        lines = "".join(f"  {field.name}{optional}: {named(hints[field.name])};\n" for field in fields(each))
        blocks.append(f"export interface {each.__name__} {{\n{lines}}}")
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
