"""A tournament in words and as a picture's data. It changes nothing."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Choice, Message, Role, Rows, Scene
from brloh.chatbots.table.club import commands, schedule
from brloh.chatbots.table.club.model import (
    CALL_SECONDS,
    Decided,
    Entrant,
    Fixture,
    Format,
    Tournament,
)
from brloh.chatbots.table.club.timing import When
from brloh.chatbots.table.core.commands import Command
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience, in_rows
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.play.model import Seat, Stage
from brloh.chatbots.table.play.model.setup import SERIES_LENGTHS
from brloh.chatbots.table.play.render.lobby import after
from brloh.chatbots.table.play.rules.seating import names_of
from brloh.chatbots.text.markup import bold, mention, plain
from brloh.chatbots.text.names import AI_MARK

FIXTURES_ON_THE_BOARD = 16
PARTNER_BUTTONS = 8


@dataclass(frozen=True)
class Sheet:
    """One tournament, and the audience that will read about it."""

    step: Step
    tournament: Tournament
    audience: Audience

    @property
    def title(self) -> str:
        tournament, setup = self.tournament, self.tournament.setup
        game = self.step.config.presenters[setup.game].title(self.audience.catalogue)
        values = {"format": tournament.format.value, "teams": int(setup.teams), "games": setup.best_of}
        return self.audience.say("tournament-title", game=game, **values)

    def button(self, command: Command, label: str = "") -> Choice:
        return command.button(label or self.audience.say(f"button-{command.name}"), self.tournament.key)

    @cached_property
    def _names(self) -> dict[int, str]:
        seats = sorted(self.tournament.members + self.tournament.reserves, key=lambda seat: seat.ticket)
        return dict(
            zip(
                (seat.ticket for seat in seats),
                names_of(self.step, seats, self.audience.catalogue),
                strict=True,
            )
        )

    def player(self, seat: Seat) -> str:
        return self._names[seat.ticket]

    def title_of(self, entrant: Entrant) -> str:
        if not entrant.name:
            return " & ".join(map(self.player, entrant.members))
        return entrant.name if len(entrant.people) == len(entrant.members) else f"{entrant.name} {AI_MARK}"

    def name(self, entrant: int | None) -> str:
        return "…" if entrant is None else self.title_of(self.tournament.entrants[entrant])

    def fixture_line(self, fixture: Fixture) -> str:
        say = self.audience.say
        if fixture.decided is Decided.BYE:
            return say("tournament-bye", name=self.name(fixture.winner))
        first, second = (
            bold(self.name(side)) if fixture.decided and side == fixture.winner else self.name(side)
            for side in fixture.sides
        )
        score = ":".join(map(str, fixture.wins)) if any(fixture.wins) else "–"
        number, how = self.tournament.number_of(fixture), fixture.decided.value or "open"
        return say("tournament-fixture", number=number, first=first, second=second, score=score, how=how)

    def written(self, time: float) -> str:
        return chat_at(self.step, self.tournament.place).calendar.write(time, self.audience.catalogue)

    def round_name(self, number: int) -> str:
        tournament = self.tournament
        left = tournament.fixtures[-1].round - number if tournament.format is Format.KNOCKOUT else 99
        return self.audience.say("tournament-round", number=number + 1, left=left)


def sheet(step: Step, tournament: Tournament, audience: Audience | None = None) -> Sheet:
    return Sheet(step, tournament, audience or Audience(chat_at(step, tournament.place), private=False))


def board(sheet: Sheet, *, amends: bool) -> Message:
    """The tournament's live message: the sign-up, the fixtures to play now, or the winner."""
    tournament = sheet.tournament
    render = {Stage.LOBBY: _sign_up, Stage.PLAYING: _in_play, Stage.OVER: _ended}[tournament.stage]
    lines, question, choices = render(sheet)
    has_picture = tournament.fixtures and sheet.audience.chat.shows_pictures
    return Message(
        tournament.place,
        "\n".join([bold(sheet.title), *lines]),
        question=question,
        choices=choices,
        role=Role.FINAL if tournament.stage is Stage.OVER else Role.BOARD,
        table=tournament.key,
        amends=amends,
        scene=scene(sheet) if has_picture else None,
        language=sheet.audience.chat.language,
    )


def update(sheet: Sheet, before: Tournament, news: list[str]) -> list[Message]:
    """The board after a change, with the new results. In a league, a result alone is not worth a message."""
    tournament, is_asked_for, called = sheet.tournament, bool(news), list[Person]()
    is_same_round = (tournament.stage, tournament.round) == (before.stage, before.round)
    for fixture, old in zip(tournament.fixtures, before.fixtures, strict=False):
        is_new = (fixture.winner, fixture.decided) != (old.winner, old.decided)
        is_summed_up = not is_same_round and tournament.deadline and fixture.round == before.round
        if fixture.decided and (is_new or is_summed_up):
            news.append(sheet.fixture_line(fixture))
    if tournament.stage is Stage.OVER and tournament.champion is not None:
        champion = tournament.entrants[tournament.champion]
        news.append(sheet.audience.say("tournament-champion", who=_mentions(sheet, champion)))
        called += champion.people
    elif tournament.format is not Format.KNOCKOUT and is_same_round and not is_asked_for:
        return [board(sheet, amends=True)] if sheet.audience.has_buttons else []
    elif tournament.format is Format.KNOCKOUT and tournament.stage is Stage.PLAYING:
        for index, entrant in enumerate(tournament.entrants):
            upcoming, earlier = _next_fixture(tournament, index), _next_fixture(before, index)
            if upcoming and not entrant.withdrawn and (earlier is None or earlier.sides != upcoming.sides):
                opponent = upcoming.sides[1 - upcoming.sides.index(index)]
                key = "tournament-waits" if opponent is None else "tournament-next"
                news.append(
                    sheet.audience.say(key, who=_mentions(sheet, entrant), opponent=sheet.name(opponent))
                )
                called += entrant.people
    new = board(sheet, amends=False)
    if news and sheet.audience.has_buttons:  # A board there keeps its news, long after "next" has changed.
        return [Message(tournament.place, "\n".join(news), calls=tuple(called), language=new.language), new]
    return [replace(new, news=tuple(news), calls=tuple(called))]


def results(sheet: Sheet, reader: Person) -> str:
    """The whole bracket, or a league's standings with the reader's own fixtures."""
    tournament, say = sheet.tournament, sheet.audience.say
    lines = [bold(sheet.title)]
    if tournament.format is Format.KNOCKOUT:
        for number, fixtures in groupby(tournament.fixtures, lambda fixture: fixture.round):
            lines += ["", bold(sheet.round_name(number)), *map(sheet.fixture_line, fixtures)]
    else:
        for place, row in enumerate(schedule.standings(tournament), 1):
            entrant, games = tournament.entrants[row.entrant], f"{row.games_won}:{row.games_lost}"
            score = {"won": row.won, "played": row.played, "withdrawn": int(entrant.withdrawn)}
            lines.append(
                say("tournament-row", place=place, name=sheet.title_of(entrant), games=games, **score)
            )
        own = [
            fixture for fixture in tournament.fixtures if tournament.entrant_of(reader) in fixture.entrants
        ]
        lines += ["", say("tournament-own"), *map(sheet.fixture_line, own)] if own else []
    named = [_entrant_line(sheet, entrant) for entrant in tournament.entrants if entrant.name]
    return "\n".join(lines + (["", *named] if named else []))


def rules(sheet: Sheet) -> str:
    tournament, say, form = sheet.tournament, sheet.audience.say, sheet.tournament.format
    lines = [say(f"tournament-rules-{form.value}")]
    if form is not Format.KNOCKOUT and (tournament.deadline or not tournament.fixtures):
        lines.append(
            say("tournament-rules-rounds", days=tournament.round_days, slow=int(tournament.by_turns))
        )
    if not tournament.by_turns or form is Format.KNOCKOUT:
        lines.append(say("tournament-rules-no-show", time=sheet.audience.duration(CALL_SECONDS)))
    lines.append(say("tournament-rules"))
    if tournament.setup.teams:
        lines.append(say("tournament-rules-pairs"))
    elif tournament.setup.players > 2:
        lines.append(say("tournament-rules-filler"))
    return "\n".join(lines)


def winner_line(sheet: Sheet) -> str:
    assert sheet.tournament.champion is not None
    return f"🏆 {_entrant_line(sheet, sheet.tournament.entrants[sheet.tournament.champion])}"


def scene(sheet: Sheet) -> Scene:
    tournament = sheet.tournament
    data: dict[str, Any] = {
        "format": 1,
        "names": [plain(sheet.title_of(entrant)).replace(AI_MARK, "AI") for entrant in tournament.entrants],
        "champion": tournament.champion,
    }
    if tournament.format is not Format.KNOCKOUT:
        data["rows"] = [vars(row) for row in schedule.standings(tournament)]
    else:
        data["rounds"] = [
            {
                "name": sheet.round_name(number),
                "fixtures": [each.model_dump(include={"sides", "wins", "winner"}) for each in fixtures],
            }
            for number, fixtures in groupby(tournament.fixtures, lambda fixture: fixture.round)
        ]
    return Scene("tournament", sheet.audience.chat.language, data)


def _sign_up(sheet: Sheet) -> tuple[list[str], str, Rows]:
    tournament, audience, setup = sheet.tournament, sheet.audience, sheet.tournament.setup
    entrants = [
        f"{number}. {_entrant_line(sheet, each)}" for number, each in enumerate(tournament.entrants, 1)
    ]
    lines = [rules(sheet), "", *(entrants or [audience.say("tournament-nobody")])]
    if tournament.start.fixed:
        lines.insert(0, audience.say("tournament-starts", time=sheet.written(tournament.start.fixed)))
    partners = [
        sheet.button(
            commands.SignUp(partner=entrant.members[0].ticket),
            audience.say("button-partner", name=sheet.title_of(entrant)),
        )
        for entrant in tournament.entrants
        if setup.teams and len(entrant.members) == 1
    ]
    if len(partners) > PARTNER_BUTTONS:
        partners = [sheet.button(commands.SignUp(partner="?"), audience.say("button-tournament-partner"))]
    pace = (
        commands.OpenTournament(by_turns=not tournament.by_turns),
        audience.say("button-tournament-pace", slow=int(tournament.by_turns)),
    )
    longer = commands.OpenTournament(best_of=after(setup.best_of, SERIES_LENGTHS))
    choices = audience.buttons(
        map(sheet.button, [commands.SignUp(), commands.Withdraw()]),
        *in_rows(partners, 2),
        [
            sheet.button(longer, audience.say("button-series", games=setup.best_of)),
            *([] if tournament.format is Format.KNOCKOUT else [sheet.button(*pace)]),
        ],
        [sheet.button(When(day=0), audience.say("button-tournament-when")), sheet.button(commands.Begin())],
    )
    how = "tap" if audience.has_buttons else "type"
    return lines, audience.say(f"tournament-sign-up-{how}", teams=int(setup.teams)), choices


def _in_play(sheet: Sheet) -> tuple[list[str], str, Rows]:
    tournament, audience = sheet.tournament, sheet.audience
    is_in_rounds, lines = tournament.deadline is not None, [audience.say("tournament-to-play")]
    fixtures = [
        f for f in tournament.fixtures if f.is_open and (f.round <= tournament.round or not is_in_rounds)
    ]
    if tournament.deadline and tournament.round < (count := schedule.rounds(tournament)):
        time = sheet.written(tournament.deadline)
        lines = [audience.say("tournament-deadline", number=tournament.round + 1, count=count, time=time)]
    lines += map(sheet.fixture_line, fixtures[:FIXTURES_ON_THE_BOARD])
    if len(fixtures) > FIXTURES_ON_THE_BOARD:
        lines.append(audience.say("and-more", count=len(fixtures) - FIXTURES_ON_THE_BOARD))
    byes = (f for f in tournament.fixtures if f.decided is Decided.BYE and f.round == tournament.round)
    lines += map(sheet.fixture_line, byes if is_in_rounds else ())
    if tournament.reserves:
        names = audience.catalogue.listed(list(map(sheet.player, tournament.reserves)))
        lines.append(audience.say("tournament-reserves", names=names))
    others = map(sheet.button, [commands.Standings(), commands.Options()])
    if is_in_rounds and tournament.by_turns:
        return lines, audience.say("tournament-by-turns"), audience.choices(others)
    playing = [sheet.button(commands.Ready())]
    how = [audience.say("tournament-ready-tap" if audience.has_buttons else "tournament-ready-type")]
    if is_in_rounds:
        playing.append(When().button(audience.say("button-when")))
        how.insert(0, audience.say("tournament-agree"))
    return lines, "\n".join(how), audience.choices(playing, others)


def _ended(sheet: Sheet) -> tuple[list[str], str, Rows]:
    if sheet.tournament.champion is None:
        return [sheet.audience.say("tournament-no-winner")], "", ()
    return (
        [winner_line(sheet), *_runners_up(sheet)],
        "",
        sheet.audience.buttons(map(sheet.button, [commands.Standings(), commands.Options()])),
    )


def _runners_up(sheet: Sheet) -> list[str]:
    tournament = sheet.tournament
    if tournament.format is Format.KNOCKOUT:
        others = tournament.fixtures[-1].entrants
    else:
        others = [row.entrant for row in schedule.standings(tournament) if row.won]
    entrants = (tournament.entrants[index] for index in others if index != tournament.champion)
    return [f"{medal} {_entrant_line(sheet, each)}" for medal, each in zip("🥈🥉", entrants, strict=False)]


def _entrant_line(sheet: Sheet, entrant: Entrant) -> str:
    members = sheet.audience.catalogue.listed(list(map(sheet.player, entrant.members)))
    return f"{bold(entrant.name)} ({members})" if entrant.name else members


def _mentions(sheet: Sheet, entrant: Entrant) -> str:
    names = [mention(seat.person, sheet.player(seat)) for seat in entrant.members if seat.person]
    return sheet.audience.catalogue.listed(names)


def _next_fixture(tournament: Tournament, entrant: int) -> Fixture | None:
    return next((each for each in tournament.fixtures if not each.decided and entrant in each.sides), None)
