"""Carries a game from the deal to its result."""

import hashlib
from functools import partial

from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table import boards, ladder, results
from brloh.chatbots.table.menus import has_secret_menu
from brloh.chatbots.table.model import Seat, Stage, Table
from brloh.chatbots.table.step import Job, Outcome, Step
from brloh.engine import Game, Move, new_game

MISSES_ALLOWED = 2
SEARCHING_LEVEL = "hard"


def start_game(step: Step, table: Table, seats: list[Seat]) -> None:
    setup, config = table.setup, step.config
    table.seats = seats
    table.stage = Stage.PLAYING
    config.before_deal(setup.game)
    options = config.options.get(setup.game, {})
    table.dealt = new_game(setup.game, len(seats), teams=setup.teams, seed=config.deal_seed(), **options)
    table.ai_seed = config.chance.getrandbits(128)
    table.clock_limit = step.chat(table.spots[0]).clock
    table.teaching = ladder.has_newcomer(step, table)
    table.series = table.series or [0] * len(table.game.sides)
    table.next_decision(step.now)
    for spot in table.open_spots:
        spot.notes += results.opening_lines(step, table, spot)
    settle(step, table)


def advance(step: Step, table: Table, game: Game) -> None:
    """Go on with a copy of the table's game in which a seat has moved."""
    awaited, table.dealt = table.game.to_act, game
    _close_decision(step, table, awaited)


def _play(step: Step, table: Table, index: int, move: Move) -> None:
    awaited = table.game.to_act
    table.game.play(index, move)
    _close_decision(step, table, awaited)


def _close_decision(step: Step, table: Table, awaited: tuple[int, ...]) -> None:
    """Unless others of the seats that were `awaited` are still to move."""
    if table.game.over or not set(table.game.to_act) < set(awaited):
        table.next_decision(step.now)


def settle(step: Step, table: Table) -> None:
    """After any change to a live game: end it, pause it, set the AI thinking, or prompt people."""
    if table.paused != table.resting:
        table.resting = table.paused
        table.next_decision(step.now)
    _play_forced_moves(step, table)
    if table.game.over:
        results.finish(step, table)
    elif table.ai_to_act:
        step.jobs += [_thinking(step, table, index) for index in table.ai_to_act]
        return  # so that a run of AI moves is one message
    elif table.announced != table.decision:
        table.announced = table.decision
        if table.paused:
            for spot in table.open_spots:
                boards.send_paused(step, table, spot)
        else:
            boards.prompt(step, table)
    for spot in table.open_spots:
        if spot.notes:
            step.send(Message(spot.place, "\n".join(spot.notes), table=table.key))
            spot.notes = []


def step_away(step: Step, table: Table, index: int, reason: str) -> None:
    """The AI takes a person's seat. `reason` is the catalogue key that says so."""
    seat = table.seats[index]
    seat.away, seat.overdue, seat.draft = True, False, []
    step.note(table, reason, name=seat.name)
    pass_host_on(step, table)


def pass_host_on(step: Step, table: Table) -> None:
    """To someone who is playing or, failing that, who could come back."""
    heirs = [seat for seat in table.seats if seat.active]
    heirs = heirs or [seat for seat in table.seats if seat.person and not seat.kicked]
    if heirs and table.host not in [seat.person for seat in heirs]:
        table.host = heirs[0].person
        step.note(table, "new-host", name=heirs[0].name)


def _play_forced_moves(step: Step, table: Table) -> None:
    """Only where the menu is public: playing a secret one at once would show that the hand had no choice."""
    while table.running and not table.game.over:
        index = table.game.to_act[0]
        moves = table.game.view(index).moves
        if len(moves) > 1 or has_secret_menu(step, table):
            return
        _play(step, table, index, moves[0])


def _thinking(step: Step, table: Table, index: int) -> Job:
    name = f"{table.key} {table.decision} {index}"
    digest = hashlib.sha256(f"{table.ai_seed} {table.decision} {index}".encode()).digest()
    config, setup, view = step.config, table.setup, table.game.view(index)
    key, decision = table.key, table.decision
    slow = setup.level == SEARCHING_LEVEL

    def think() -> Outcome:
        choose = config.opponent(setup.game, setup.level, int.from_bytes(digest[:8])).choose
        move = config.offload(choose, view) if slow else choose(view)
        return partial(_ai_moved, key=key, decision=decision, index=index, move=move)

    return Job(key, name, think, slow)


def _ai_moved(step: Step, *, key: str, decision: int, index: int, move: Move) -> None:
    table = step.ledger.get(Table, key)
    if table is None or table.decision != decision or index not in table.ai_to_act:
        return  # The person was quicker, or the game has stopped.
    seat, presenter = table.seats[index], step.presenter(table)
    standing_in = seat.overdue
    if standing_in and seat.reminded:
        seat.misses += 1
        if seat.misses < MISSES_ALLOWED:
            step.note(table, "timed-out", name=seat.name)
        else:
            step_away(step, table, index, "away-missed")
    if not table.paused:
        seat.overdue = False
        if seat.person:
            table.stand_ins.append(table.game.moves_played)
        _play(step, table, index, move)
        # What the AI began for a person, it finishes.
        seat.overdue = standing_in and seat.active and presenter.can_back_out(table.game.view(index))
    settle(step, table)
