"""A tournament: its sign-up, its bracket or its league table, and its winner."""

from itertools import groupby

from brloh.chatbots.contract.screens import Button, Contestant, Round, Row, Tie, TournamentScreen
from brloh.chatbots.table.club import commands, render, schedule
from brloh.chatbots.table.club.model import Decided, Fixture, Format, Tournament
from brloh.chatbots.table.club.timing import When
from brloh.chatbots.table.page.access import Visitor
from brloh.chatbots.table.page.routes import Route, buttons
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.text.markup import plain, rich

TIES_LISTED = 40  # A longer league lists only the viewer's own fixtures, and those that are being played.


def screen(visitor: Visitor, current: Tournament) -> TournamentScreen:
    sheet = render.Sheet(visitor.step, current, Audience.of_page(chat_at(visitor.step, current.place)))
    say, own = sheet.audience.say, current.entrant_of(visitor.person) if visitor.person else None
    is_bracket, columns = current.format is Format.KNOCKOUT, ["#", say("page-entrant")]
    rows = (
        []
        if current.fixtures
        else [Row([f"{n + 1}.", sheet.name(n)], n == own) for n in range(len(current.entrants))]
    )
    if current.fixtures and not is_bracket:
        columns += [say(f"picture-{column}") for column in ("played", "won", "games")]
        for place, row in enumerate(schedule.standings(current), 1):
            cells = [str(row.played), str(row.won), f"{row.games_won}:{row.games_lost}"]
            rank = "🏆" if row.entrant == current.champion else f"{place}."
            rows.append(Row([rank, sheet.name(row.entrant), *cells], row.entrant == own))
    fixtures = current.fixtures if is_bracket else current.real_fixtures
    if len(fixtures) > TIES_LISTED:
        fixtures = [each for each in fixtures if own in each.entrants or (each.table and not each.decided)]
    rounds = [
        Round(sheet.round_name(number), [_tie(sheet, each, own) for each in group])
        for number, group in groupby(fixtures, lambda fixture: fixture.round)
    ]
    text = say(f"page-tournament-{current.stage.value}")
    if current.stage is Stage.OVER:
        text += "\n" + (
            say("tournament-no-winner") if current.champion is None else render.winner_line(sheet)
        )
    wanted: list[commands.TournamentCommand] = [commands.Begin()]
    wanted += [commands.Ready()] if own is not None and current.open_fixtures(own) else []
    wanted += [commands.SignUp()] if visitor.may_sign_up(current) else []
    playable = current.open_fixtures(own) if own is not None and current.stage is Stage.PLAYING else []
    agreeing = [sheet.button(When(current.number_of(each)), say("button-when")) for each in playable[:1]]
    if current.deadline and playable and current.round < (count := schedule.rounds(current)):
        time = sheet.written(current.deadline)
        text += "\n" + say("tournament-deadline", number=current.round + 1, count=count, time=time)
    is_over = current.stage is Stage.OVER
    return TournamentScreen(
        plain(sheet.title),
        rich(text),
        is_over,
        columns,
        rows,
        rounds,
        is_bracket,
        _offered(visitor, sheet, wanted) + buttons(agreeing),
        _offered(visitor, sheet, [commands.ShowRules(), commands.Withdraw()]),
    )


def _tie(sheet: render.Sheet, fixture: Fixture, own: int | None) -> Tie:
    say = sheet.audience.say
    sides = [
        Contestant(
            sheet.name(side),
            str(wins) if any(fixture.wins) else "",
            won=side is not None and side == fixture.winner,
            is_own=side is not None and side == own,
        )
        for side, wins in zip(fixture.sides, fixture.wins, strict=True)
        if side is not None or not fixture.decided
    ]
    remark = (
        say(f"page-tie-{fixture.decided.value}")
        if fixture.decided in (Decided.BYE, Decided.WALKOVER, Decided.UNPLAYED)
        else ""
    )
    has_table = fixture.table and sheet.step.store.get(Table, fixture.table)
    return Tie(
        sides, remark, Route("table", fixture.table).button(say("page-open-it")) if has_table else None
    )


def _offered(visitor: Visitor, sheet: render.Sheet, wanted: list[commands.TournamentCommand]) -> list[Button]:
    if visitor.person is None:
        return []
    request = visitor.request(sheet.tournament.place)
    return buttons([sheet.button(each) for each in wanted if each.refusal(request, sheet.tournament) is None])
