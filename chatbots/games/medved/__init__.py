"""Medvěd WRR as people see it."""

from brloh.chatbots.games.base import GamePresenter
from brloh.chatbots.games.medved import board, cards, layout, lessons, menus, news, parser, scene
from brloh.engine.medved.view import MedvedView

PRESENTER = GamePresenter[MedvedView](
    name="medved",
    topics={
        **{f"medved-card-{card}": icon for card, icon in cards.ICONS.items()},
        "medved-topic-pirate": cards.PIRATE,
        "medved-topic-book": cards.BOOK,
    },
    board=board.board,
    caption=board.caption,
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
    scores=lambda view: [len(seat.parts) for seat in view.seats],
    progress=lambda view: view.turn + 1,
    card_words=cards.in_reason,
    tips=news.tips,
    lessons=lessons.LESSONS,
    cover=("corsair", "explorer", "knight"),
    is_pressing=news.is_pressing,
    can_back_out=lambda view: view.phase == "pay",
    warning=menus.warning,
    refusal_values=menus.refusal_values,
)
