"""Each game in words: boards, news, menus, typed moves and rules."""

from collections.abc import Mapping
from typing import cast

from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.games.medved import MedvedPresenter
from brloh.chatbots.games.smecka import SmeckaPresenter
from brloh.chatbots.table.presenter import Presenter

GAME_PRESENTERS: Mapping[str, GamePresenter] = {"medved": MedvedPresenter(), "smecka": SmeckaPresenter()}

# A presenter takes only its own game's views, which the protocol cannot say.
PRESENTERS = cast(Mapping[str, Presenter], GAME_PRESENTERS)
