"""A view as text or as a picture, for the environments' `render`.

The words and the art belong to the chats, which the AI may not import. They register a function for each
mode under the entry points `brloh.renderers`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from brloh.engine import Event, InvalidInput, View
from brloh.engine.errors import quoted

MODES = ("ansi", "rgb_array")
METADATA: dict[str, Any] = {"render_modes": list(MODES), "render_fps": 1}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise InvalidInput(f"There is no render mode {quoted(mode)}; use 'ansi', 'rgb_array' or None.")
    return mode


def render(mode: str | None, view: View, events: Sequence[Event] = ()) -> Any:
    """`events` are those that led to the view, as its seat saw them."""
    return None if mode is None else _renderer(mode)(view, events)


@cache
def _renderer(mode: str) -> Callable[[View, Sequence[Event]], Any]:
    for entry in entry_points(group="brloh.renderers", name=mode):
        renderer: Callable[[View, Sequence[Event]], Any] = entry.load()
        return renderer
    raise ImportError(f"Brloh's renderer for {mode} is not registered; install Brloh again.")
