"""The render modes of the library's environments. pyproject.toml registers them as entry points."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import PRESENTERS, draw
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import Event, View

WIDTH, HEIGHT, SEAT_HEIGHT = 800, 720, 112  # pixels


def as_text(view: View, events: Sequence[Event]) -> str:
    """What has happened, the table, and the seat's legal actions by their numbers."""
    presenter, wording = PRESENTERS[view.game], _wording(view)
    news = "\n".join(presenter.news(events, wording, view.seat))
    who = wording.say.listed([wording.names[seat] for seat in view.to_act])
    actions = (
        f"{action:>3}. {presenter.describe(str(move), view, wording)}"
        for action, move in zip(view.actions, view.moves, strict=True)
    )
    question = "\n".join([presenter.question(view, wording, who), *actions])
    return plain("\n\n".join(filter(None, [news, presenter.board(view, wording), question])))


def as_pixels(view: View, events: Sequence[Event]) -> NDArray[np.uint8]:
    """A video needs frames of one size, and a table's picture grows with what lies on it. So it is padded."""
    scene = Scene(view.game, DEFAULT_LANGUAGE, PRESENTERS[view.game].scene(view, events, _wording(view)))
    picture = Image.open(io.BytesIO(draw(scene))).convert("RGB")
    size = WIDTH, HEIGHT + SEAT_HEIGHT * view.players
    picture.thumbnail(size)
    frame = Image.new("RGB", size, picture.getpixel((0, picture.height - 1)))
    frame.paste(picture, ((WIDTH - picture.width) // 2, 0))
    return np.array(frame)


def _wording(view: View) -> Wording:
    return Wording(catalogue(DEFAULT_LANGUAGE), tuple(f"Seat {seat}" for seat in range(view.players)))
