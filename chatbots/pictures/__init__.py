"""Pictures of a table, and the chart of a game's review.

`scene` is cheap and gives JSON. `draw` turns that into a PNG, and only then is Pillow loaded.
"""

from importlib import import_module

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.pictures.scenes import scene
from brloh.chatbots.text.catalogue import catalogue

__all__ = ["draw", "scene"]

KINDS = ("medved", "smecka", "chances")  # each is a module here, with a `draw`


def draw(scene: Scene) -> bytes:
    """A PNG. Safe to call from several threads."""
    if scene.kind not in KINDS:
        raise ValueError(f"There is no picture of the kind {scene.kind!r}; use one of {', '.join(KINDS)}.")
    painter = import_module(f"{__name__}.{scene.kind}")
    png: bytes = painter.draw(scene.data, catalogue(scene.language)).png()
    return png
