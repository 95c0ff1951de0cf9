"""Medvěd WRR in words."""

from typing import ClassVar

from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.games.medved import board, cards, menus, news, parser
from brloh.chatbots.table.presenter import Wording
from brloh.engine import IllegalMove, Reason, View
from brloh.engine.medved.names import Card


class MedvedPresenter(GamePresenter):
    name = "medved"
    topics: ClassVar = {
        **{f"medved-card-{card}": icon for card, icon in cards.ICONS.items()},
        "medved-topic-pirate": cards.PIRATE,
        "medved-topic-book": cards.BOOK,
    }

    hand = staticmethod(board.hand)
    peek = staticmethod(board.peek)
    open_cards = staticmethod(board.open_cards)
    task = staticmethod(board.task)
    board = staticmethod(board.board)
    secrets = staticmethod(news.secrets)
    is_pressing = staticmethod(news.is_pressing)
    tips = staticmethod(news.tips)
    news = staticmethod(news.news)
    menu = staticmethod(menus.menu)
    open_menu = staticmethod(menus.open_menu)
    warning = staticmethod(menus.warning)
    parse = staticmethod(parser.parse)

    def can_back_out(self, view: View) -> bool:
        return view.phase == "pay"

    def named_in(self, error: IllegalMove, wording: Wording) -> dict[str, str]:
        details = {key: str(value) for key, value in error.details.items()}
        if card := details.get("card") or details.get("book"):
            details |= cards.forms(wording.say, Card(card))
        if error.reason is Reason.PART_ALREADY_HELD:
            details["part"] = wording.say(f"medved-part-{card}.object")
        if error.reason is Reason.EMPTY_HAND:
            details["name"] = wording.names[int(details["seat"])]
        if error.reason is Reason.WRONG_PHASE and details["phase"] == "play" and "pay" in details["move"]:
            details["phase"] = "before-pay"
        return details
