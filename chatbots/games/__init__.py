"""Each game as people see it. A game's folder holds its words, menus, typed moves, scene and art."""

from importlib import import_module

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import medved, smecka
from brloh.chatbots.text.catalogue import catalogue

PRESENTERS = {game.PRESENTER.name: game.PRESENTER for game in (medved, smecka)}


def draw(scene: Scene) -> bytes:
    """A PNG, from any thread. The module that draws is imported only now, since it loads Pillow."""
    modules = {name: f"games.{name}.picture" for name in PRESENTERS}
    modules |= {name: f"pictures.{name}" for name in ("chances", "tournament", "avatar")}
    if scene.kind not in modules:
        raise ValueError(f"There is no picture of the kind {scene.kind!r}; use one of {', '.join(modules)}.")
    module = import_module(f"brloh.chatbots.{modules[scene.kind]}")
    png: bytes = module.draw(scene.data, catalogue(scene.language)).png()
    return png
