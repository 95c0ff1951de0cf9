"""Smečka on the page: the objective, river and deck, and each seat's hand and laid cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from brloh.chatbots.games.smecka import cards
from brloh.chatbots.table.layout import Area, Layout, Piece, SeatLayout
from brloh.chatbots.table.presenter import Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import Event, Move
from brloh.engine.smecka import events as ev
from brloh.engine.smecka.deck import Colour, ForestCard
from brloh.engine.smecka.state import WINS_NEEDED
from brloh.engine.smecka.view import HeldCard, Objective, SmeckaView, Tableau


def layouts(view: SmeckaView, events: Sequence[Event], wording: Wording) -> list[Layout]:
    """A round's last move also deals the next, so the round's cards are shown first."""
    say, flights = wording.say, list(_flights(events))
    top = _back("deck", view.top_back, say) if view.deck_size else _card("deck", None, say)
    middle = [
        _objective(view.objective, say),
        Area(
            "river",
            say("smecka-picture-river"),
            [_card(f"river-{n}", c, say) for n, c in enumerate(view.river)],
        ),
        Area("pile", say("smecka-picture-deck"), [replace(top, badge=f"×{view.deck_size}")]),
    ]
    if view.clawed:
        clawed = [_card(f"clawed-{number}", card, say) for number, card in enumerate(view.clawed)]
        middle.append(Area("clawed", say("smecka-picture-under-deck"), clawed, "stack"))
    pairs = ["ABC"[seat % len(view.sides)] if view.teams else "" for seat in range(view.players)]
    has_outward = any(held and held.outward for player in view.seats for held in player.hand)
    now = Layout(
        say("smecka-picture-round", number=view.round + 1),
        middle,
        [_seat(seat, player, player.hand, pairs[seat], say) for seat, player in enumerate(view.seats)],
        columns=tuple(say(f"smecka-picture-{name}") for name in ("hand", "laid", "total")),
        note=say("smecka-page-outward") if has_outward else "",
        flights=flights,
    )
    end = next((event for event in events if isinstance(event, ev.RoundEnded)), None)
    if end is None or view.over:
        return [now]
    blank = [replace(area, pieces=[_card(p.id, None, say) for p in area.pieces]) for area in middle[1:3]]
    result = replace(
        now,
        heading=say("smecka-picture-round", number=end.round + 1),
        middle=[_objective(end.objective, say), *blank],
        seats=[_seat(seat, player, (None, None), pairs[seat], say) for seat, player in enumerate(end.seats)],
        note="",
        is_result=True,
        winners=next((tuple(side) for side in view.sides if end.winner in side), ()),
    )
    return [result, replace(now, flights=[])]


def taps(move: Move, view: SmeckaView) -> list[str]:
    """A card, and then where it goes: before the player, or with a Claw under the deck."""
    if move.verb == "claw" and move.slot is None:
        return []
    if move.verb == "claw":
        return [f"river-{move.slot}" if move.seat is None else f"laid-{move.seat}-{move.slot}", "deck"]
    seat = view.to_act[0]
    source = {"take": f"hand-{move.seat}-{move.slot}", "river": f"river-{move.slot}", "deck": "deck"}
    return [source[move.verb], f"laid-{seat}-{view.seats[seat].laid.index(None)}"]


@lru_cache(maxsize=4096)  # A move changes one or two seats, and is laid out for every viewer.
def _seat(
    seat: int, player: Tableau, hand: tuple[HeldCard | None, ...], pair: str, say: Catalogue
) -> SeatLayout:
    stars = [
        Piece(f"star-{seat}-{n}", "star" if n < player.wins else "no-star", "", faint=n >= player.wins)
        for n in range(WINS_NEEDED)
    ]
    held = [_held(f"hand-{seat}-{slot}", each, say) for slot, each in enumerate(hand)]
    laid = [_card(f"laid-{seat}-{slot}", card, say) for slot, card in enumerate(player.laid)]
    total = cards.number(player.total) if any(player.laid) else ""
    return SeatLayout(
        Area(f"score-{seat}", say("smecka-page-wins", wins=player.wins), stars, "tokens"),
        [
            Area(f"hand-{seat}", say("smecka-picture-hand"), held),
            Area(f"laid-{seat}", say("smecka-picture-laid"), laid),
        ],
        team=say("smecka-picture-pair", letter=pair) if pair else "",
        total="🪤" if player.trapped else total,
    )


@cache
def _objective(objective: Objective, say: Catalogue) -> Area:
    key = f"smecka-objective-{objective}"
    goal = f"{cards.OBJECTIVES[objective]} {say(f'{key}.goal')}"
    return Area(
        "goal", say(key), [Piece("objective", str(objective), say(key), (key,), caption=goal)], "banner"
    )


def _held(slot: str, held: HeldCard | None, say: Catalogue) -> Piece:
    if held is None:
        return _card(slot, None, say)
    piece = _card(slot, held.card, say) if held.card else _back(slot, held.back, say)
    if not held.outward:
        return piece
    return replace(piece, marker="eye", label=f"{piece.label}. {say('smecka-picture-outward')}")


@lru_cache(maxsize=4096)
def _card(slot: str, card: ForestCard | None, say: Catalogue) -> Piece:
    if card is None:
        return Piece(slot, "", say("smecka-page-empty"))
    topics = tuple(f"smecka-symbol-{symbol}" for symbol in card.symbols)
    return Piece(slot, _art(card), ", ".join([cards.number(card.value), *map(say, topics)]), topics)


def _back(slot: str, colour: Colour | None, say: Catalogue) -> Piece:
    return Piece(slot, f"back_{colour}" if colour else "back", say("smecka-page-hidden", colour=str(colour)))


def _art(card: ForestCard) -> str:
    return "_".join(map(str, (card.colour, card.value, *card.symbols)))


def _flights(events: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    for event in events:
        match event:
            case ev.Took(seat, card, source, owner, slot, laid_slot):
                origin = "-".join(str(part) for part in (source, owner, slot) if part is not None)
                yield _art(card), origin, f"laid-{seat}-{laid_slot}"
            case ev.Clawed(_, card, owner, slot):
                yield _art(card), f"river-{slot}" if owner is None else f"laid-{owner}-{slot}", "deck"
