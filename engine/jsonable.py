"""Converts the engine's moves, tuples and dataclasses to JSON-ready values."""

from dataclasses import fields, is_dataclass
from typing import Any

from brloh.engine.moves import Move


def jsonable(value: object) -> Any:
    if isinstance(value, Move | str):
        return str(value)
    if isinstance(value, tuple):
        return [jsonable(item) for item in value]
    if is_dataclass(value):
        return {field.name: jsonable(getattr(value, field.name)) for field in fields(value)}
    return value
