"""What anyone may do with a tournament: open one, sign up, play, and look at it."""

from dataclasses import replace
from itertools import islice
from typing import Any

from brloh.chatbots.contract.outputs import Attachment
from brloh.chatbots.table.club import calls, changes, commands, organiser, render, spreadsheet
from brloh.chatbots.table.club.commands import OpenTournament, Ready, SignUp
from brloh.chatbots.table.club.model import MOST_PEOPLE, Entrant, Format, Tournament
from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.core.documents import DAY, tag
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import lobbies
from brloh.chatbots.table.play.commands import Join, Rematch
from brloh.chatbots.table.play.commands.base import check_table_limits
from brloh.chatbots.table.play.handlers import joining
from brloh.chatbots.table.play.model import Setup, Spot, Stage
from brloh.chatbots.table.play.rules import seating
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import safe_text, typed_name
from brloh.engine import GAMES

LONGEST_NAME = 24
WINNERS_LISTED = 10
TOURNAMENTS_REMEMBERED = 20  # in which a pair is looked for
ABANDONED_AFTER = 30 * DAY  # Then anyone may open another.


def open_tournament(
    request: Request, command: OpenTournament, _: Chat, last: Tournament | None = None
) -> None:
    if request.sender.private:
        raise Refusal("tournament-groups-only")
    setup = _applied(request, command, Setup())
    if not setup.game:
        _offer(request, command, has_past=last is not None)
        return
    if last and last.stage is not Stage.OVER and _is_same_kind(command, last):
        changes.end(request.step, last, request.name)
    request.save()
    choices = {"format": Format.KNOCKOUT} | _choices(command, setup)
    changes.create(request.step, request.sender.place, request.person, choices)
    if choices["format"] is not Format.KNOCKOUT:
        zones.ask_if_unknown(request)


def show_or_set_up(request: Request, command: OpenTournament, current: Tournament) -> None:
    """A chat can have a knockout and a league at once, so words that name the other kind open that."""
    step, is_bare = request.step, command == OpenTournament()
    is_over = (
        current.stage is Stage.OVER
        or step.now - max(current.changed_at, current.deadline or 0) > ABANDONED_AFTER
    )
    is_own_sign_up = current.stage is Stage.LOBBY and request.person == current.organiser and not command.game
    if is_bare and request.sender.private and current.fixtures:
        standings(request, commands.Standings(), current)
    elif is_bare and current.stage is not Stage.OVER:
        for each in step.store.find(Tournament, tag("run by", current.place.chat_key)):
            changes.show(step, each)
    elif is_over or request.sender.private or not (_is_same_kind(command, current) or is_own_sign_up):
        open_tournament(request, command, request.chat, current)
    elif current.stage is Stage.PLAYING:
        raise Refusal("tournament-is-playing")
    elif not commands.is_in_charge(request, current):
        raise Refusal("tournament-organiser-only")
    else:
        changes.set_up(step, current, _choices(command, _applied(request, command, current.setup)))


def _is_same_kind(command: OpenTournament, current: Tournament) -> bool:
    form = command.format or (current.format if current.stage is Stage.LOBBY else Format.KNOCKOUT)
    return (form is Format.KNOCKOUT) == (current.format is Format.KNOCKOUT)


def _choices(command: OpenTournament, setup: Setup) -> dict[str, Any]:
    if command.round_days is not None and not 1 <= command.round_days <= commands.LONGEST_ROUND:
        raise Refusal("tournament-days", most=commands.LONGEST_ROUND)
    choices = {"format": command.format, "by_turns": command.by_turns, "round_days": command.round_days}
    return {name: value for name, value in choices.items() if value is not None} | {"setup": setup}


def ready(request: Request, command: Ready, current: Tournament) -> None:
    """A fixture whose game is still going on holds up no other."""
    step, sender, entrant = request.step, request.sender, current.entrant_of(request.person)
    assert entrant is not None
    fixtures = current.open_fixtures(entrant)
    if command.who != "" or request.mentions:
        wanted = organiser.named_entrant(request, current, command.who)
        fixtures = [fixture for fixture in fixtures if wanted != entrant and wanted in fixture.sides]
    tables = [table for fixture in fixtures if (table := calls.live_table(step, fixture))]
    lobbies_first = sorted(tables, key=lambda table: table.stage is not Stage.LOBBY)
    free = [fixture for fixture in fixtures if not calls.live_table(step, fixture)]
    waiting = next((table for table in lobbies_first if Join().refusal(request, table) is None), None)
    if waiting and (waiting.stage is Stage.LOBBY or not free):
        joining.join(request, Join(), waiting)
        return
    if not free or (command.who == "" and any(table.stage is Stage.LOBBY for table in tables)):
        is_in_game = any(table.running for table in tables)
        raise Refusal(
            "tournament-in-game" if is_in_game else "already-seated" if tables else "tournament-no-fixture"
        )
    check_table_limits(request)
    fixture = max(free, key=lambda fixture: sum(fixture.wins))  # A match that has begun goes first.
    spot = Spot(place=current.place) if sender.private else joining.new_spot(request)
    table = calls.call(step, current, fixture, spot)
    lobbies.sit(step, table, table.seats, sender)
    lobbies.show(step, table, [spot.place])
    if sender.private:
        request.reply(request.say("rematch-asked"))
    request.report_seated()


def next_game(request: Request, _: Rematch, current: Tournament) -> None:
    if refusal := Ready().refusal(request, current):
        raise refusal
    ready(request, Ready(), current)


def sign_up(request: Request, command: SignUp, current: Tournament) -> None:
    taken = current.members + current.reserves
    seat = next((seat for seat in taken if seat.person == request.person), None) or seating.new_seat(
        request, taken
    )
    entry = _entry(request, command, current) if current.stage is Stage.LOBBY else None
    request.save()
    if entry:
        changes.sign_up(request.step, current, seat, *entry)
    else:
        changes.add_reserve(request.step, current, seat)
    request.report_seated()


def withdraw(request: Request, command: commands.Withdraw, current: Tournament) -> None:
    if current.stage is Stage.PLAYING and current.entrant_of(request.person) is not None:
        organiser.confirm(request, command, current)
    changes.leave(request.step, current, request.person)


def standings(request: Request, _: commands.Standings, current: Tournament) -> None:
    sheet = render.sheet(request.step, current, request.audience)
    request.step.send(
        replace(
            request.message(render.results(sheet, request.person)),
            scene=render.scene(sheet),
            choices=request.audience.buttons([sheet.button(commands.Export())]),
        )
    )


def rules(request: Request, _: commands.ShowRules, current: Tournament) -> None:
    sheet = render.sheet(request.step, current, request.audience)
    request.post(f"{sheet.title}\n{render.rules(sheet)}")


def winners(request: Request, command: commands.Winners, current: Tournament) -> None:
    """With a button for each one's standings, which are kept."""
    past = (
        each
        for each in request.step.store.newest(Tournament, tag("in", current.place.chat_key))
        if each.champion is not None
    )
    first, calendar = max(command.page, 0) * WINNERS_LISTED, request.chat.calendar
    listed, lines, buttons = list(islice(past, first, first + WINNERS_LISTED + 1)), [], []
    for number, old in enumerate(listed[:WINNERS_LISTED], first + 1):
        sheet = render.sheet(request.step, old, request.audience)
        days = (calendar.day(request.step.now) - calendar.day(old.changed_at)).days
        lines.append(
            f"{number}. "
            + request.say("tournament-winner", who=render.winner_line(sheet), title=sheet.title, days=days)
        )
        buttons.append(sheet.button(commands.Standings(), f"📋 {number}"))
    if not lines:
        raise Refusal("tournament-no-winners")
    more = (
        [commands.Winners(command.page + 1).button(request.say("button-earlier"))]
        if listed[WINNERS_LISTED:]
        else []
    )
    request.post("\n\n".join(lines), request.audience.choices(*in_rows(buttons, 5), more))


def export(request: Request, _: commands.Export, current: Tournament) -> None:
    sheet = render.sheet(request.step, current, request.audience)
    attachment = Attachment(f"{current.format.value}-{current.key[:6]}.csv", spreadsheet.results(sheet))
    request.step.send(replace(request.message(f"📄 {sheet.title}"), attachment=attachment))


def options(request: Request, _: commands.Options, current: Tournament) -> None:
    sheet = render.sheet(request.step, current, request.audience)
    on_board = (Ready, commands.Standings, commands.Options)
    kinds = (kind for kind in commands.SECOND_WORDS if kind not in on_board)
    buttons = [sheet.button(kind()) for kind in kinds if kind().refusal(request, current) is None]
    request.post(request.say("tournament-options"), request.audience.choices(*in_rows(buttons, 2)))


def _offer(request: Request, command: OpenTournament, *, has_past: bool) -> None:
    kinds = [(name, False) for name in GAMES] + [(name, True) for name in GAMES if GAMES[name].team_sizes]
    rows = []
    for form in [command.format] if command.format else Format:
        for game, teams in kinds:
            title = plain(request.step.config.presenters[game].title(request.audience.catalogue))
            label = request.say("button-tournament", game=title, teams=int(teams), format=form.value)
            rows.append([replace(command, format=form, game=game, teams=teams).button(label)])
    past = [commands.Winners().button(request.say("button-tournament-winners"))] if has_past else []
    request.post(request.say("tournament-offer", most=MOST_PEOPLE), request.audience.choices(*rows, past))


def _applied(request: Request, command: OpenTournament, old: Setup) -> Setup:
    """A fixture has two sides, at the smallest table that the game allows."""
    say, named = request.audience.catalogue, request.step.config.named
    setup = command.applied(old.model_copy(update={"players": 0}), say, named, match_of_pairs=False)
    return setup.model_copy(update={"players": setup.seat_counts[0]})


def _entry(request: Request, command: SignUp, current: Tournament) -> tuple[Entrant | None, str]:
    """The entrant to join, and the name to give it."""
    sheet, partner = render.sheet(request.step, current, request.audience), None
    if command == SignUp():
        return _last_pair(request, current)
    if command.partner == "?":
        alone = (each for each in current.entrants if len(each.members) == 1)
        options = {SignUp(each.members[0].ticket): sheet.title_of(each) for each in alone}
        raise organiser.pick(request, command, current, "partner-whom", options)
    if command.partner is not None:
        partner, name = current.entrants[organiser.named_entrant(request, current, command.partner)], ""
    elif name := safe_text(command.pair.strip("\"'„“”"), LONGEST_NAME):
        partner = next(
            (e for e in current.entrants if typed_name(sheet.title_of(e)) == typed_name(name)), None
        )
    else:
        raise Refusal("tournament-bad-name")
    if partner and request.person in partner.people:
        raise Refusal("tournament-entered")
    if partner and (len(partner.members) > 1 or not current.setup.teams):
        raise Refusal("tournament-pair-full", name=sheet.title_of(partner))
    return partner, "" if partner else name


def _last_pair(request: Request, current: Tournament) -> tuple[Entrant | None, str]:
    """The sender's partner from an earlier tournament, if they have signed up alone, and the pair's name."""
    person = request.person
    earlier = request.step.store.newest(Tournament, tag("in", request.chat.key), tag("names", person))
    for old in islice(earlier, TOURNAMENTS_REMEMBERED if current.setup.teams else 0):
        if old is not current and (index := old.entrant_of(person)) is not None:
            pair = old.entrants[index]
            others = [other for other in pair.people if other != person]
            if partner := next((each for each in current.entrants if others and each.people == others), None):
                is_taken = any(typed_name(each.name) == typed_name(pair.name) for each in current.entrants)
                return partner, "" if partner.name or is_taken else pair.name
    return None, ""
