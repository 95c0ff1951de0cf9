"""A position of Smečka: the board, a seat's private view, and what is to be done."""

from collections.abc import Sequence

from brloh.chatbots.games.phrases import paragraphs, short_name
from brloh.chatbots.games.smecka import cards
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.markup import bold
from brloh.engine.smecka.view import HeldCard, Player, SmeckaView

PAIRS = "ⒶⒷⒸ"  # as in the pictures

Hand = Sequence[HeldCard | None]


def board(view: SmeckaView, wording: Wording) -> str:
    say, coloured = wording.say, view.deck.backs_show_colour
    scores = [
        f"{cards.stars(view.seats[side[0]].wins)} {_pair(view, side[0])}"
        + say.listed([wording.names[seat] for seat in side])
        for side in view.sides
    ]
    if view.over:
        return paragraphs(scores)
    heading = say("smecka-board-round", round=view.round + 1, **cards.goal(view.objective, say))
    river = cards.row(view.river, coloured) if any(view.river) else say("smecka-board-no-river")
    deck = f"{view.deck_size} {cards.TREES[view.top_back]}" if view.top_back else str(view.deck_size)
    return paragraphs(
        [heading, *(scores if view.teams else ())],
        [_seat(view, seat, wording) for seat in range(view.players)],
        [say("smecka-board-middle", river=river, deck=deck)],
        [] if view.seat is None else [say("smecka-hand.short"), *_private(view, wording)],
    )


def hand(view: SmeckaView, wording: Wording) -> str:
    """Cards are listed by slot. Slots do not change during a round, so an earlier message stays true."""
    return "\n".join([wording.say("smecka-hand", round=view.round + 1), *_private(view, wording)])


def peek(view: SmeckaView, wording: Wording) -> str:
    lines = []
    for seat in _hands_seen(view):
        name = wording.say("smecka-hand-you") if seat == view.seat else short_name(wording.names[seat])
        slots = [
            f"{cards.SLOTS[slot]} {cards.label(held.card)}"
            for slot, held in enumerate(view.seats[seat].hand)
            if held
        ]
        lines.append(f"{name}: {' · '.join(slots) or wording.say('smecka-hand-empty')}")
    return "\n".join(lines)


def open_cards(views: Sequence[SmeckaView], wording: Wording) -> str:
    """A card that faces outward is taken from the next seat's view, since its holder cannot see it."""
    lines = []
    for seat, name in enumerate(wording.names):
        own, theirs = (views[viewer % len(views)].seats[seat].hand for viewer in (seat, seat + 1))
        seen = [outside if held and held.outward else held for held, outside in zip(own, theirs, strict=True)]
        lines.append(wording.say("smecka-hand-holds", name=name, cards=_slots(seen) or "–"))
    return "\n".join(lines)


def task(view: SmeckaView, wording: Wording) -> str:
    laid = sum(card is not None for card in view.seats[view.to_act[0]].laid)
    return wording.say(f"smecka-ask-{view.phase}", laid=laid)


def _seat(view: SmeckaView, seat: int, wording: Wording) -> str:
    player = view.seats[seat]
    pieces = (
        "" if view.teams else cards.stars(player.wins),
        _pair(view, seat) + bold(wording.names[seat]),
        cards.tableau(player, wording.say, view.deck.backs_show_colour),
        _backs(player),
    )
    return " ".join(filter(None, pieces))


def _pair(view: SmeckaView, seat: int) -> str:
    return f"{PAIRS[seat % len(view.sides)]} " if view.teams else ""


def _backs(player: Player) -> str:
    backs = [held.back for held in player.hand if held]
    shown = "".join(cards.TREES[back] for back in backs if back)
    return f"· ✋{shown or len(backs)}" if backs else ""


def _private(view: SmeckaView, wording: Wording) -> list[str]:
    assert view.seat is not None
    say, lines = wording.say, []
    partners = next(side for side in view.sides if view.seat in side)
    for seat in _hands_seen(view):
        name = wording.names[seat]
        if seat in partners:
            name = say("smecka-hand-you" if seat == view.seat else "smecka-hand-partner", name=name)
        lines.append(f"{name}: {_slots(view.seats[seat].hand) or say('smecka-hand-empty')}")
    if any(held and held.outward for held in view.seats[view.seat].hand):
        lines.append(say("smecka-hand-outward", outward=view.seats[view.seat].wins))
    if view.clawed:
        lines.append(say("smecka-hand-clawed", cards=cards.row(view.clawed, view.deck.backs_show_colour)))
    return lines


def _hands_seen(view: SmeckaView) -> list[int]:
    """The viewer's own, then those in which it sees a card."""
    assert view.seat is not None
    others = (seat for seat in range(view.players) if seat != view.seat)
    return [
        view.seat,
        *(seat for seat in others if any(held and held.card for held in view.seats[seat].hand)),
    ]


def _slots(hand: Hand) -> str:
    held = ((slot, held) for slot, held in zip(cards.SLOTS, hand, strict=True) if held)
    return " · ".join(f"{slot} {cards.face(each.card, each.back)}" for slot, each in held)
