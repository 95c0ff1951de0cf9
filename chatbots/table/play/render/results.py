"""The first lines of a game, and its last board."""

from collections.abc import Iterator

from brloh.ai import LADDER
from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Choice, Message, Role
from brloh.chatbots.table.people.audience import Secrets
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.model import AUTO, Ending, Outcome, Spot, Status, Verdict
from brloh.chatbots.table.play.render import menus
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import judging
from brloh.chatbots.table.play.rules.levels import (
    has_ai_rival,
    is_ai_partner,
    level_at,
    level_name,
    number_of,
)
from brloh.chatbots.text.markup import bold, tagged
from brloh.engine import record_hash

SEAL_SHOWN = 8  # characters, beside the button that holds all of it


def opening_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    lines = [*_title_lines(display), *level_lines(display)]
    absent = (index for index, seat in enumerate(table.seats) if seat.status is Status.ASKED)
    lines += [say("played-without", name=display.own_names[index]) for index in absent]
    if table.is_timed:
        lines.append(say("opening-clock", time=display.audience.duration(table.clock_limit)))
    if table.is_between_people and not judging.is_rated(table):
        lines.append(say("opening-hints" if table.setup.hints else "opening-unrated"))
    return [*lines, seal_line(display)]


def level_lines(display: Display) -> list[str]:
    table, lines = display.table, []
    if table.level in LADDER and has_ai_rival(table):
        is_auto = int(table.setup.level == AUTO)
        lines.append(display.say("opening-level", number=number_of(table.level), auto=is_auto))
    elif table.level in display.step.config.named and has_ai_rival(table):
        lines.append(display.say("opening-named", name=table.level))
    partners = {level_at(table, index) for index in range(len(table.seats)) if is_ai_partner(table, index)}
    names = [level_name(level, display.audience.catalogue) for level in sorted(partners)]
    return lines + [display.say("opening-partner", level=name) for name in names]


def seal_line(display: Display) -> str:
    return _seal_line(display, "deal-hash", display.table.game.commitment())


def sealing(display: Display, spot: Spot, lines: list[str]) -> Message:
    """The message that holds the deal's seal."""
    choices = display.audience.buttons([_seal_button(display, display.table.game.commitment())])
    return Message(spot.place, "\n".join(lines), choices=choices, table=display.table.key)


def _seal_line(display: Display, key: str, seal: str) -> str:
    has_button = display.audience.has_buttons
    return display.say(
        key, hash=tagged("code", f"{seal[:SEAL_SHOWN]}…") if has_button else tagged("seal", seal)
    )


def _seal_button(display: Display, seal: str) -> Choice:
    return Choice(display.say("button-seal"), "", copies=seal)


def played_in_private(display: Display, spot: Spot) -> Message:
    """What a place has instead of boards, while its people play in private or on the page."""
    on_page = display.table.is_on_page(spot)
    here = [display.button(commands.ShowTable(), display.say("button-play-here"))] if on_page else []
    where = display.say("played-on-page" if on_page else "played-in-private")
    return Message(
        spot.place,
        "\n".join([*_title_lines(display), *level_lines(display), where]),
        choices=display.audience.buttons(menus.page_button(display), here + menus.join_button(display)),
        role=Role.BOARD,
        table=display.table.key,
    )


def next_games(display: Display, to: list[Person] | None = None) -> tuple[list[Choice], list[Choice]]:
    """The button for a rematch or a match's next game, and those for another level."""
    label = display.say("button-rematch", series=int(display.table.series_goes_on))
    steps = [*display.offer(commands.Easier(), to=to), *display.offer(commands.Harder(), to=to)]
    return display.offer(commands.Rematch(), label, to=to), steps


def ending(display: Display, spot: Spot) -> Message:
    """A game that was cut short ends without its board, and so does one that was played in private."""
    table, audience = display.table, display.audience
    view, events = table.game.view(table.seat_of(spot.owner)), display.new_events(spot)
    had_boards, (rematch, steps) = spot in table.board_spots, next_games(display)
    shows_board = table.game.over and had_boards
    seal = record_hash(table.game.record())
    lines = [*result_lines(display), "", _seal_line(display, "record-hash", seal)]
    lines += audience.typing_help(
        "after-game" if rematch else "after-last-game", series=int(table.series_goes_on)
    )
    if steps:
        which = "both" if len(steps) > 1 else "harder" if number_of(table.level) == 1 else "easier"
        lines += audience.typing_help("after-game-steps", number=number_of(table.level), steps=which)
    has_expired = table.verdict is not None and table.verdict.ending is Ending.EXPIRED
    # They have been playing in their private rooms, and would miss it.
    fetches = audience.secrets is Secrets.BY_MESSAGE and not has_expired
    called = [seat for index, seat in enumerate(table.seats) if fetches and table.spot_of(index) is spot]
    return Message(
        spot.place,
        display.presenter.board(view, display.wording) if shows_board else "",
        news=display.news(spot, events) if had_boards else tuple(_title_lines(display)[:1]),
        question="\n".join(lines).strip(),
        choices=audience.buttons(
            [*rematch, display.button(commands.Review())],
            steps,
            [display.button(commands.Record()), _seal_button(display, seal)],
        ),
        role=Role.FINAL,
        table=table.key,
        calls=tuple(seat.person for seat in called if seat.person and seat.active),
        amends=has_expired,
        secret=spot.owner is not None,
        scene=display.scene(view, events) if shows_board else None,
        caption="",
    )


def result_lines(display: Display) -> list[str]:
    table, verdict = display.table, display.table.verdict
    assert verdict is not None
    lines = [*_verdict_lines(display, verdict), *_series_lines(display)]
    for index, (before, after) in verdict.ratings.items():
        name, change = display.own_names[index], f"{after - before:+}".replace("-", "−")
        lines.append(display.say("result-rating", name=name, rating=str(after), change=change))
    is_won_by_person = any(table.seats[index].person for index in verdict.winners)
    if verdict.winners and table.is_between_people and not verdict.rated:
        lines.append(display.say("result-unrated"))
    elif is_won_by_person and not table.is_between_people and (table.hints or table.undos):
        lines.append(display.say("result-helped"))
    if table.undos:
        lines.append(display.say("result-undos", count=table.undos))
    return lines + ([] if table.series_goes_on else display.queue_lines)


def _verdict_lines(display: Display, verdict: Verdict) -> Iterator[str]:
    table, say, winners = display.table, display.say, verdict.winners
    people = {index: seat for index, seat in enumerate(table.seats) if seat.person}
    for index in (index for index in people if verdict.outcomes[index] is Outcome.LOST):
        if people[index].has_given_up:
            key = "conceded" if people[index].status is Status.CONCEDED else "result-walked-out"
            yield say(key, name=display.own_names[index])
    if not (winners or table.game.over or Outcome.DRAWN in verdict.outcomes):
        yield say("result-none", others=int(Outcome.LOST in verdict.outcomes))
        return
    if table.game.over and table.game.winners not in (winners, ()):
        yield say("result-furthest", who=display.names(table.game.winners))
    yield say("result-win", who=display.names(winners), count=len(winners)) if winners else say("result-draw")
    if uncounted := [index for index in people if verdict.outcomes[index] is Outcome.VOID]:
        yield say("result-void", names=display.people(uncounted))


def _series_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    scores = list(zip(table.rivals, table.series, strict=False))
    if table.setup.best_of == 1:
        return [say("result-again")] if table.series_goes_on else []
    if table.series_goes_on:
        sides = (say("series-side", who=display.people(side), wins=wins) for side, wins in scores)
        return [say("series-score", needed=table.setup.wins_needed), *sides]
    best, _ = max(scores, key=lambda score: score[1])
    score = ":".join(str(wins) for wins in sorted((wins for _, wins in scores), reverse=True))
    return [say("series-won", who=display.people(best), count=len(best), score=score)]


def _title_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    sides = (say("versus") if table.setup.teams else ", ").join(map(display.names, table.sides))
    lines = [say("opening", game=bold(display.presenter.title(display.audience.catalogue)), sides=sides)]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))
    return lines
