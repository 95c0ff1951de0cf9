"""Turns the engine's typed values into what JSON can hold."""

from dataclasses import fields, is_dataclass
from typing import Any

from brloh.engine.moves import Move


def plain(value: object) -> Any:
    if isinstance(value, Move | str):
        return str(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
