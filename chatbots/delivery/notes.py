"""What an adapter remembers across restarts, as typed values."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.retries import log

T = TypeVar("T")
_type_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)  # slow to build


class Note(Generic[T]):
    """One value, stored as JSON. A new field needs a default, and any other change needs a new key."""

    def __init__(self, port: Port, key: str, kind: type[T]) -> None:
        self._port, self._key = port, key
        self._type: TypeAdapter[T] = _type_adapter(kind)

    async def read(self) -> T | None:
        """None if the note is missing or damaged. An adapter can go on without any of its notes."""
        stored = await self._port.read_note(self._key)
        try:
            return self._type.validate_python(json.loads(stored)) if stored else None
        except ValueError:
            log.warning("Ignored the adapter's note %r, which is damaged.", self._key)
            return None

    async def write(self, value: T | None) -> None:
        """Store a value, or erase the note with None."""
        stored = None if value is None else json.dumps(self._type.dump_python(value, exclude_none=True))
        await self._port.write_note(self._key, stored)
