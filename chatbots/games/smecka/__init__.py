"""Smečka in words."""

from typing import ClassVar

from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.games.smecka import board, cards, menus, news, parser


class SmeckaPresenter(GamePresenter):
    name = "smecka"
    topics: ClassVar = {
        **{f"smecka-symbol-{symbol}": icon for symbol, icon in cards.SYMBOLS.items()},
        **{f"smecka-objective-{objective}": icon for objective, icon in cards.OBJECTIVES.items()},
        "smecka-topic-river": "🌊",
        "smecka-topic-pairs": "🤝",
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
    describe = staticmethod(menus.describe)
    parse = staticmethod(parser.parse)
