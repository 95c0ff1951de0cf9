"""The first lines of a game, and its last board."""

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table.audience import Secrets
from brloh.chatbots.table.model import Spot
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.text.markup import bold
from brloh.engine import record_hash


def opening_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    sides = (say("versus") if table.setup.teams else ", ").join(map(display.names, table.game.sides))
    lines = [say("opening", game=bold(display.presenter.title(display.audience.catalogue)), sides=sides)]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))
    if table.is_timed:
        lines.append(say("opening-clock", time=display.audience.duration(table.clock_limit)))
    return [*lines, say("deal-hash", hash=table.game.commitment())]


def ending(display: Display, spot: Spot, stopped_by: str | None) -> Message:
    """A game that was stopped ends without its board."""
    table, audience, say = display.table, display.audience, display.say
    view, events = table.game.view(table.seat_of(spot.owner)), display.new_events(spot)
    series = int(table.series_goes_on)
    lines = [say("stopped", name=stopped_by)] if stopped_by else _result_lines(display)
    lines += ["", say("record-hash", hash=record_hash(table.game.record()))]
    rematch = display.button("rematch", say("button-rematch", series=series))
    players = tuple(
        seat.person for seat in table.seats if seat.person and seat.active and seat.place == spot.place
    )
    return Message(
        spot.place,
        "" if stopped_by else display.presenter.board(view, display.wording),
        news=display.news(spot, events),
        question="\n".join(lines + audience.typing_help("after-game", series=series)),
        choices=audience.buttons([rematch, display.button("review"), display.button("record")]),
        role=Role.FINAL,
        table=table.key,
        calls=players if audience.secrets is Secrets.BY_MESSAGE else (),  # They are in their private rooms.
        secret=spot.owner is not None,
        scene=None if stopped_by else display.scene(view, events),
    )


def _result_lines(display: Display) -> list[str]:
    table, say, winners = display.table, display.say, display.table.game.winners
    lines = [
        say("result-win", who=display.names(winners), count=len(winners)) if winners else say("result-draw")
    ]
    scores = list(zip(map(display.names, table.game.sides), table.series, strict=True))
    if table.series_goes_on:
        lines.append(say("series-score", needed=table.setup.best_of // 2 + 1))
        lines += [say("series-side", who=side, wins=wins) for side, wins in scores]
    elif table.setup.best_of > 1:
        best, _ = max(scores, key=lambda score: score[1])
        lines.append(
            say("series-won", who=best, score=":".join(map(str, sorted(table.series, reverse=True))))
        )
    if table.hinted:
        lines.append(say("result-unrated"))
    return lines
