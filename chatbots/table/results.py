"""How a game opens and how it ends: with a result, stopped, or expired."""

from brloh.chatbots.contract.outputs import Message, Role, Scene
from brloh.chatbots.table import boards, ladder
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.menus import wording_of
from brloh.chatbots.table.model import Seat, Spot, Stage, Table
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.speaker import Speaker
from brloh.engine import record_hash


def opening_lines(step: Step, table: Table, spot: Spot) -> list[str]:
    say = step.speaker(spot)
    sides = [side_name(table, side, say) for side in table.game.sides]
    title = bold(step.presenter(table).title(say.catalogue))
    lines = [
        say("opening", game=title, sides=say("versus").join(sides) if table.setup.teams else ", ".join(sides))
    ]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))
    if table.clock_limit and not table.solo:
        lines.append(say("opening-clock", time=say.duration(table.clock_limit)))
    return [*lines, say("deal-hash", hash=table.game.commitment())]


def finish(step: Step, table: Table) -> None:
    game = table.game
    table.stage = Stage.OVER
    if game.winners:
        table.series[game.sides.index(game.winners)] += 1
    ladder.record_result(step, table)
    for spot in table.open_spots:
        say, reader = step.speaker(spot), table.seat_of(spot.owner)
        winners = side_name(table, game.winners, say)
        lines = [say("result-win", who=winners, count=len(game.winners)) if winners else say("result-draw")]
        if table.setup.best_of > 1:
            lines.append(_series_line(table, say))
        if table.hinted:
            lines.append(say("result-unrated"))
        view, events = game.view(reader), game.events(reader, spot.told)
        board = step.presenter(table).board(view, wording_of(table, say))
        _send_ending(step, table, spot, board, lines, boards.scene_for(step, table, spot, view, events))


def stop(step: Step, table: Table, stopper: Seat, *, anonymous: bool) -> None:
    if table.stage is Stage.LOBBY:
        close(step, table, "lobby-closed")
        return
    table.stage = Stage.OVER
    ladder.record_abandoned(step, table, [] if anonymous else [stopper])
    for spot in table.open_spots:
        _send_ending(step, table, spot, "", [step.speaker(spot)("stopped", name=stopper.name)])


def expire(step: Step, table: Table) -> None:
    """A game goes without a word: nobody has been there for days."""
    if table.stage is Stage.LOBBY:
        close(step, table, "lobby-expired")
        return
    table.stage = Stage.OVER
    absent = [seat for index, seat in enumerate(table.seats) if seat.away or index in table.game.to_act]
    ladder.record_abandoned(step, table, [seat for seat in absent if not seat.kicked])


def close(step: Step, table: Table, reason: str) -> None:
    """For a table of which nothing is worth keeping. `reason` is a catalogue key."""
    table.stage = Stage.OVER
    step.ledger.remove(table)
    for spot in table.open_spots:
        say_goodbye(step, table, spot, reason)


def say_goodbye(step: Step, table: Table, spot: Spot, reason: str) -> None:
    step.send(Message(spot.place, step.speaker(spot)(reason), role=Role.FINAL, table=table.key, amends=True))


def series_goes_on(table: Table) -> bool:
    return table.setup.best_of > 1 and max(table.series) <= table.setup.best_of // 2


def side_name(table: Table, side: tuple[int, ...], say: Speaker) -> str:
    return say.catalogue.listed([table.seats[index].name for index in side])


def _series_line(table: Table, say: Speaker) -> str:
    sides = [side_name(table, side, say) for side in table.game.sides]
    if series_goes_on(table):
        scores = (
            say("series-side", who=side, wins=wins) for side, wins in zip(sides, table.series, strict=True)
        )
        return "\n".join([say("series-score", needed=table.setup.best_of // 2 + 1), *scores])
    score = ":".join(map(str, sorted(table.series, reverse=True)))
    return say("series-won", who=sides[table.series.index(max(table.series))], score=score)


def _send_ending(
    step: Step, table: Table, spot: Spot, board: str, lines: list[str], scene: Scene | None = None
) -> None:
    say, series = step.speaker(spot), int(series_goes_on(table))
    buttons = (
        command_choice(say("button-rematch", series=series), "rematch", table),
        command_choice(say("button-review"), "review", table),
        command_choice(say("button-record"), "record", table),
    )
    lines += ["", say("record-hash", hash=record_hash(table.game.record()))]
    if not say.style.buttons:
        lines.append(say("after-game", series=series))
    step.send(
        Message(
            spot.place,
            board,
            news=boards.take_news(step, table, spot),
            question="\n".join(lines),
            choices=(buttons,) if say.style.buttons else (),
            role=Role.FINAL,
            table=table.key,
            secret=spot.owner is not None,
            scene=scene,
        )
    )
