"""Smečka as people see it."""

from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.games.smecka import board, cards, layout, lessons, menus, news, parser, scene
from brloh.engine.smecka.view import SmeckaView

PRESENTER = GamePresenter[SmeckaView](
    name="smecka",
    topics={
        **{f"smecka-symbol-{symbol}": icon for symbol, icon in cards.SYMBOLS.items()},
        **{f"smecka-objective-{objective}": icon for objective, icon in cards.OBJECTIVES.items()},
        "smecka-topic-river": "🌊",
        "smecka-topic-pairs": "🤝",
    },
    board=board.board,
    hand=board.hand,
    peek=board.peek,
    task=board.task,
    open_cards=board.open_cards,
    news=news.news,
    menu=menus.menu,
    open_menu=menus.open_menu,
    parse=parser.parse,
    scene_data=scene.scene_data,
    layouts=layout.layouts,
    taps=layout.taps,
    scores=lambda view: [seat.wins for seat in view.seats],
    progress=lambda view: view.round + 1,
    card_words=cards.in_reason,
    tips=news.tips,
    lessons=lessons.LESSONS,
    cover=("back", "red_9_season", "blue_7_heart"),
    is_pressing=news.is_pressing,
)
