"""Smečka on the page: the objective, river and deck, and each seat's hand and laid cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from brloh.chatbots.contract.layout import (
    Area,
    Flight,
    Layout,
    Moment,
    Mood,
    Piece,
    RoundEnd,
    SeatLayout,
    Tag,
)
from brloh.chatbots.games.phrases import Report
from brloh.chatbots.games.smecka import cards
from brloh.chatbots.games.smecka.news import news, verdict
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import rich
from brloh.engine import Event, Move
from brloh.engine.smecka import events as ev
from brloh.engine.smecka.deck import Colour, ForestCard
from brloh.engine.smecka.state import WINS_NEEDED
from brloh.engine.smecka.view import HeldCard, Objective, SmeckaView, Tableau

PAIRS = "ABC"


def layouts(view: SmeckaView, events: Sequence[Event], wording: Wording) -> list[Layout]:
    """A round's last move also deals the next, so the round's cards are shown first."""
    say = wording.say
    river = tuple(_card(f"river-{slot}", card, say) for slot, card in enumerate(view.river))
    now = Layout(
        say("smecka-picture-round", number=view.round + 1),
        (
            _objective(view.objective, say),
            Area("river", say("smecka-picture-river"), river),
            _deck(view, say),
        ),
        _seats(view, [(player, player.hand) for player in view.seats], view.starter, say),
        tuple(cue for event in events for cue in _cues(event, wording, view.seat)),
    )
    end = next((event for event in events if isinstance(event, ev.RoundEnded)), None)
    if end is None:
        return [now]
    starter = (view.starter - view.round + end.round) % view.players
    result = Layout(
        say("smecka-picture-round", number=end.round + 1),
        (_objective(end.objective, say),),
        _seats(view, [(player, (None, None)) for player in end.seats], starter, say),
        now.cues,
        _round_end(end, view, wording),
    )
    return [result, replace(now, cues=tuple(_turning_outward(end, view, say)))]


def taps(move: Move, view: SmeckaView) -> list[str]:
    """A card, and then where it goes: before the player, or with a Claw under the deck."""
    if move.verb == "claw" and move.slot is None:
        return []
    if move.verb == "claw":
        return [f"river-{move.slot}" if move.seat is None else f"laid-{move.seat}-{move.slot}", "deck"]
    seat = view.to_act[0]
    source = {"take": f"hand-{move.seat}-{move.slot}", "river": f"river-{move.slot}", "deck": "deck"}
    return [source[move.verb], f"laid-{seat}-{view.seats[seat].laid.index(None)}"]


Hand = tuple[HeldCard | None, ...]


def _seats(
    view: SmeckaView, players: list[tuple[Tableau, Hand]], starter: int, say: Catalogue
) -> tuple[SeatLayout, ...]:
    teams = [seat % len(view.sides) if view.teams else None for seat in range(view.players)]
    return tuple(
        _seat(seat, player, hand, teams[seat], seat == view.seat, seat == starter, say)
        for seat, (player, hand) in enumerate(players)
    )


@lru_cache(maxsize=4096)  # A move changes one or two seats, and is laid out for every viewer.
def _seat(
    seat: int, player: Tableau, hand: Hand, team: int | None, is_own: bool, started: bool, say: Catalogue
) -> SeatLayout:
    stars = tuple(
        Piece(f"star-{seat}-{n}", "star" if n < player.wins else "no-star", "") for n in range(WINS_NEEDED)
    )
    held = tuple(_held(f"hand-{seat}-{slot}", each, say) for slot, each in enumerate(hand))
    laid = tuple(_card(f"laid-{seat}-{slot}", card, say) for slot, card in enumerate(player.laid))
    total = cards.number(player.total) if any(player.laid) else ""
    said = say("smecka-board-trapped") if player.trapped else total
    tags = [] if team is None else [Tag(PAIRS[team], say("smecka-picture-pair", letter=PAIRS[team]))]
    tags += [Tag("🚩", say("smecka-page-started"))] if started else []
    return SeatLayout(
        Area(f"score-{seat}", say("smecka-page-wins", wins=player.wins), stars, "tokens"),
        (
            Area(f"hand-{seat}", say("smecka-page-hand" if is_own else "smecka-picture-hand"), held, "hand"),
            Area(f"laid-{seat}", say("smecka-picture-laid"), laid, "laid"),
        ),
        total="🪤" if player.trapped else total,
        total_label=f"{say('smecka-picture-total')}: {said}",
        team=team,
        tags=tuple(tags),
    )


@cache
def _objective(objective: Objective, say: Catalogue) -> Area:
    key = f"smecka-objective-{objective}"
    goal = f"{cards.OBJECTIVES[objective]} {say(f'{key}.goal')}"
    return Area(
        "goal", say(key), (Piece("objective", str(objective), say(key), (key,), caption=goal),), "banner"
    )


def _deck(view: SmeckaView, say: Catalogue) -> Area:
    top = _back("deck", view.top_back, say) if view.deck_size else _card("deck", None, say)
    top = replace(top, badge=f"×{view.deck_size}")
    if view.clawed:
        under = f"{say('smecka-picture-under-deck')}: {', '.join(map(cards.label, view.clawed))}"
        top = replace(top, label=f"{top.label}. {under}", beside=tuple(map(_art, view.clawed)))
    return Area("pile", say("smecka-picture-deck"), (top,))


def _held(slot: str, held: HeldCard | None, say: Catalogue) -> Piece:
    if held is None:
        return _card(slot, None, say)
    piece = _card(slot, held.card, say) if held.card else _back(slot, held.back, say)
    if not held.outward:
        return piece
    return replace(piece, marker="eye", label=f"{piece.label}. {say('smecka-page-outward')}")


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


def _winners(end: ev.RoundEnded, view: SmeckaView) -> tuple[int, ...]:
    return next((side for side in view.sides if end.winner in side), ())


def _round_end(end: ev.RoundEnded, view: SmeckaView, wording: Wording) -> RoundEnd:
    say, winners = wording.say, _winners(end, view)
    text = verdict(end, Report(wording, view.seat)).removeprefix("⭐ ")  # The art is a star already.
    if len(winners) > 1:
        text += "\n" + say("smecka-page-for-pair", letter=PAIRS[winners[0]])
    mood: Mood = "good" if view.seat in winners else "plain"
    return RoundEnd("star" if winners else "no-star", rich(text), mood, end.winner)


def _turning_outward(end: ev.RoundEnded, view: SmeckaView, say: Catalogue) -> Iterator[Moment]:
    if view.seat is not None and view.seat in _winners(end, view) and not view.over:
        text = say("smecka-page-turned", outward=view.seats[view.seat].wins)
        yield Moment("back", rich(text), cover="star", marker="eye")


def _cues(event: Event, wording: Wording, viewer: int | None) -> Iterator[Flight | Moment]:
    match event:
        case ev.Took(seat, card, source, owner, slot, laid_slot):
            origin = "-".join(str(part) for part in (source, owner, slot) if part is not None)
            yield Flight(_art(card), origin, f"laid-{seat}-{laid_slot}")
        case ev.SeasonChanged(_, objective):
            before = next(each for each in Objective if each is not objective)
            yield Moment(str(objective), rich(news([event], wording, viewer)[0]), cover=str(before))
        case ev.Clawed(seat, card, owner, slot):
            mood: Mood = "bad" if viewer is not None and viewer == owner != seat else "plain"
            yield Moment(_art(card), rich(news([event], wording, viewer)[0]), mood, marker="claw")
            yield Flight(_art(card), f"river-{slot}" if owner is None else f"laid-{owner}-{slot}", "deck")
