"""The first lines of a game, and its last board."""

from brloh.ai import LADDER
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table.audience import Secrets
from brloh.chatbots.table.levels import (
    has_ai_rival,
    is_partner,
    level_at,
    level_name,
    number_of,
    steps_offered,
)
from brloh.chatbots.table.model import Spot
from brloh.chatbots.table.outcomes import is_rated, point_winner
from brloh.chatbots.table.render import menus
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.text.markup import bold
from brloh.engine import record_hash


def opening_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    lines = [*_title_lines(display), *level_lines(display)]
    if table.is_timed:
        lines.append(say("opening-clock", time=display.audience.duration(table.clock_limit)))
    if not table.setup.rated:
        lines.append(say("opening-hints" if table.setup.hints else "opening-unrated"))
    return [*lines, seal_line(display)]


def level_lines(display: Display) -> list[str]:
    table, lines = display.table, []
    if table.level in LADDER and has_ai_rival(table):
        lines.append(
            display.say("opening-level", number=number_of(table.level), auto=int(bool(table.picked)))
        )
    if partners := [index for index in range(len(table.seats)) if is_partner(table, index)]:
        level = level_name(level_at(table, partners[0]), display.audience.catalogue)
        lines.append(display.say("opening-partner", level=level))
    return lines


def seal_line(display: Display) -> str:
    return display.say("deal-hash", hash=display.table.game.commitment())


def played_in_private(display: Display, spot: Spot) -> Message:
    """What a place has instead of boards, while its people play in private or on the page."""
    on_page = display.table.is_on_page(spot)
    here = [display.button("table", display.say("button-play-here"))] if on_page else []
    join = [] if display.table.tournament or spot.owner else [display.button("join")]
    return Message(
        spot.place,
        "\n".join(
            [
                *_title_lines(display),
                *level_lines(display),
                display.say("played-on-page" if on_page else "played-in-private"),
            ]
        ),
        choices=display.audience.buttons(menus.page_button(display), here + join),
        role=Role.BOARD,
        table=display.table.key,
    )


def ending(display: Display, spot: Spot) -> Message:
    """A game that was cut short ends without its board, and so does one that was played in private."""
    table, audience, say = display.table, display.audience, display.say
    view, events = table.game.view(table.seat_of(spot.owner)), display.new_events(spot)
    had_boards = spot in table.board_spots
    shows_board, series = table.game.over and had_boards, int(table.series_goes_on)
    lines = [
        *result_lines(display, has_told_why=had_boards),
        "",
        say("record-hash", hash=record_hash(table.game.record())),
    ]
    can_follow = table.series_goes_on or not table.tournament
    rematch = [display.button("rematch", say("button-rematch", series=series))] if can_follow else []
    lines += audience.typing_help("after-game" if can_follow else "after-last-game", series=series)
    if steps := steps_offered(table):
        lines += audience.typing_help(
            "after-game-steps", number=number_of(table.level), steps=" ".join(steps)
        )
    # They have been playing in their private rooms, and would miss it.
    called = [
        table.seats[i]
        for i in range(len(table.seats))
        if table.spot_of(i) is spot and audience.secrets is Secrets.BY_MESSAGE
    ]
    return Message(
        spot.place,
        display.presenter.board(view, display.wording) if shows_board else "",
        news=display.news(spot, events) if had_boards else tuple(_title_lines(display)[:1]),
        question="\n".join(lines).strip(),
        choices=audience.buttons(
            [*rematch, display.button("review"), display.button("record")], map(display.button, steps)
        ),
        role=Role.FINAL,
        table=table.key,
        calls=tuple(seat.person for seat in called if seat.person and seat.active),
        secret=spot.owner is not None,
        scene=display.scene(view, events) if shows_board else None,
    )


def _title_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    sides = (say("versus") if table.setup.teams else ", ").join(map(display.names, table.sides))
    lines = [say("opening", game=bold(display.presenter.title(display.audience.catalogue)), sides=sides)]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))
    return lines


def result_lines(display: Display, *, has_told_why: bool) -> list[str]:
    table, say, winners = display.table, display.say, display.table.winners
    lines = []
    if winners:
        lines.append(say("result-win", who=display.names(winners), count=len(winners)))
    elif table.game.over:
        lines.append(say("result-draw"))
    elif not has_told_why:
        lines.append(say("result-none"))
    if winners and (side := point_winner(table, display.presenter)) != winners and table.tournament:
        lines.append(say("result-furthest", who=display.names(side)) if side else say("result-again"))
    scores = list(zip(table.rivals, table.series, strict=False))
    if table.setup.best_of > 1 and table.series_goes_on:
        lines.append(say("series-score", needed=table.setup.best_of // 2 + 1))
        lines += [say("series-side", who=display.names(side), wins=wins) for side, wins in scores]
    elif table.setup.best_of > 1:
        best, _ = max(scores, key=lambda score: score[1])
        score = ":".join(str(wins) for wins in sorted((wins for _, wins in scores), reverse=True))
        lines.append(say("series-won", who=display.names(best), count=len(best), score=score))
    if winners and not is_rated(table, table.outcomes):
        lines.append(say("result-hinted" if table.hinted and table.setup.rated else "result-unrated"))
    if table.undos:
        lines.append(say("result-undos", count=table.undos))
    if table.queue and not table.series_goes_on:
        lines.append(
            say("queue-next", names=display.audience.catalogue.listed([s.name for s in table.queue]))
        )
    return lines
