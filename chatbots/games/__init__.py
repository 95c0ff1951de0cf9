"""Each game as people see it. A game's folder holds its words, menus, typed moves, scene and art."""

from functools import lru_cache
from importlib import import_module
from io import BytesIO
from typing import Any

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import medved, smecka
from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.text.catalogue import catalogue
from brloh.engine.info import BaseDeck

PIECE_WIDTH = 240  # pixels; a phone has about three for each of the page's
PRESENTERS: dict[str, GamePresenter[Any]] = {game.PRESENTER.name: game.PRESENTER for game in (medved, smecka)}


def draw(scene: Scene) -> bytes:
    """A PNG, from any thread. The module that draws is imported only now, since it loads Pillow."""
    modules = {name: f"games.{name}.picture" for name in PRESENTERS}
    modules |= {name: f"pictures.{name}" for name in ("chances", "tournament", "avatar")}
    if scene.kind not in modules:
        raise ValueError(f"There is no picture of the kind {scene.kind!r}; use one of {', '.join(modules)}.")
    module = import_module(f"brloh.chatbots.{modules[scene.kind]}")
    png: bytes = module.draw(scene.data, catalogue(scene.language)).png()
    return png


@lru_cache(256)  # Many pages may ask at once for one that is not drawn yet.
def draw_piece(game: str, name: str, decks: frozenset[BaseDeck] = frozenset()) -> bytes | None:
    """A PNG of the art that a game's layout names. None for a card in neither its own deck nor `decks`."""
    if game not in PRESENTERS:
        return None
    picture, file = import_module(f"brloh.chatbots.games.{game}.picture"), BytesIO()
    image = picture.piece(name, PIECE_WIDTH, decks)
    if image is None:
        return None
    image.quantize().save(file, "PNG")
    return file.getvalue()
