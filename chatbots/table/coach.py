"""The AI as a teacher: `hint` during a game, and `review` after it. Both judge from the player's own view."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from brloh.ai import Opponent
from brloh.chatbots.outputs import Message, Scene
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.menus import view_for, voice_of
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.results import side_name
from brloh.chatbots.table.showing import finished_table
from brloh.chatbots.table.step import Job, Step
from brloh.engine import Game, Move, View

COACH = "normal"
CHART_POINTS = 120
DECISIONS_JUDGED = 120  # the last ones, in a very long game
SLIPS_SHOWN = 3
SECOND_LOOKS = 4
SMALLEST_SLIP = 0.01


@dataclass(frozen=True)
class Slip:
    number: int  # of the move in the game
    view: View
    played: Move
    better: Move
    chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


def hint(request: Request, _: str) -> None:
    step, say, table = request.step, request.say, request.game_table()
    index = request.seat_at(table)
    if not table.solo:
        raise Refusal("hint-not-alone")
    if table.seats[index].away:
        raise Refusal("seat-held")
    if index not in table.game.to_act:
        raise Refusal("not-your-turn-yet")
    if request.sender.style.buttons and not (request.tapped or request.sender.private):
        request.post(say("tap-to-see"), ((command_choice(say("button-hint"), "hint", table),),))
        return
    view = view_for(table, index)
    assessment = step.house.opponent(table.setup.game, COACH, table.decision).assess(view)
    move = step.presenter(table).describe(str(assessment.best), view, voice_of(table, say))
    request.whisper(say("hint", move=move, chance=_percent(assessment.chance), first=int(not table.hinted)))
    table.hinted = True


def review(request: Request, _: str) -> None:
    step, say, table = request.step, request.say, finished_table(request)
    index = table.seat_of(request.sender.person)
    if index is None:
        raise Refusal("review-not-yours")
    presenter, voice, place = step.presenter(table), voice_of(table, say), request.sender.place
    coach = step.house.opponent(table.setup.game, COACH, 0)
    record, stand_ins = table.game.record(), set(table.stand_ins)
    sides = [side_name(table, side, say) for side in table.game.sides]
    my_side = next(number for number, side in enumerate(table.game.sides) if index in side)

    def study() -> Callable[[Step], None]:
        slips = _worst_slips(coach, record, index, stand_ins)
        stride = len(record["moves"]) // CHART_POINTS + 1
        lines = [say("review", name=voice.names[index], slips=len(slips))]
        lines += [
            say(
                "review-slip",
                rank=rank,
                number=slip.number + 1,
                played=presenter.describe(str(slip.played), slip.view, voice),
                better=presenter.describe(str(slip.better), slip.view, voice),
                chance=_percent(slip.chance),
                better_chance=_percent(slip.better_chance),
            )
            for rank, slip in enumerate(slips, 1)
        ]
        chart = {
            "sides": sides,
            "chances": _chances(coach, record, stride),
            "marks": [{"step": slip.number // stride, "side": my_side} for slip in slips],
        }
        message = Message(place, "\n\n".join(lines), scene=Scene("chances", say.catalogue.language, chart))
        return lambda later: later.send(message)

    step.jobs.append(Job(table.key, f"review {table.key} {index}", study, slow=True))


def _positions(record: dict[str, Any]) -> Iterator[tuple[Game, int, str]]:
    """The game before each move, with that move."""
    game = Game.from_record(record | {"moves": []})
    for seat, move in record["moves"]:
        yield game, seat, move
        game.play(seat, move)


def _chances(coach: Opponent, record: dict[str, Any], stride: int) -> list[list[float]]:
    views = [game.view(None) for game, _, _ in _positions(record) if game.moves_played % stride == 0]
    views.append(Game.from_record(record).view(None))
    return [[round(chance, 3) for chance in coach.chances(view)] for view in views]


def _worst_slips(coach: Opponent, record: dict[str, Any], index: int, stand_ins: set[int]) -> list[Slip]:
    decisions = [
        (game.moves_played, game.view(seat), move)
        for game, seat, move in _positions(record)
        if seat == index and game.moves_played not in stand_ins and len(game.view(seat).moves) > 1
    ]
    suspects = []
    for number, view, notation in decisions[-DECISIONS_JUDGED:]:
        chances = coach.chances_after(view)
        played = next(move for move in chances if str(move) == notation)
        better = max(chances, key=chances.__getitem__)
        suspects.append(Slip(number, view, played, better, chances[played], chances[better]))
    # The best of many noisy estimates flatters itself, so the worst few are measured afresh.
    suspects.sort(key=lambda slip: -slip.cost)
    slips = [_second_look(coach, slip) for slip in suspects[: 2 * SLIPS_SHOWN]]
    return sorted((slip for slip in slips if slip.cost >= SMALLEST_SLIP), key=lambda slip: -slip.cost)[
        :SLIPS_SHOWN
    ]


def _second_look(coach: Opponent, slip: Slip) -> Slip:
    looks = [coach.chances_after(slip.view) for _ in range(SECOND_LOOKS)]
    chance, better_chance = (fmean(look[move] for look in looks) for move in (slip.played, slip.better))
    return replace(slip, chance=chance, better_chance=better_chance)


def _percent(chance: float) -> int:
    return round(100 * chance)
