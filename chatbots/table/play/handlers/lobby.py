"""Getting a game going: `new`, `invite`, `deal`, `rematch`, and the AI's level."""

from dataclasses import replace

from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import lobbies
from brloh.chatbots.table.play.commands import Deal, Easier, Harder, Invite, Join, Level, New, Rematch
from brloh.chatbots.table.play.commands.after import asks
from brloh.chatbots.table.play.commands.base import check_table_limits
from brloh.chatbots.table.play.commands.lobby import new_code
from brloh.chatbots.table.play.commands.setup_words import SetUp
from brloh.chatbots.table.play.handlers import joining, notify
from brloh.chatbots.table.play.model import AUTO, Setup, Stage, Table
from brloh.chatbots.table.play.render import pickers
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding, levels, seating


def new(request: Request, command: New, _: Chat) -> None:
    setup = _applied(request, command, Setup())
    games = request.step.config.presenters
    audience = request.audience
    if not command.another:
        _check_no_lobby_would_do(request, command, setup)
    if request.sender.private and not setup.game:
        text = f"{pickers.game_pitches(games, audience)}\n\n{request.say('pick-game')}"
        request.post(text, pickers.game_picker(games, audience, command) + pickers.friend_choice(audience))
    elif request.sender.private:
        lobbies.start(request.step, open_table(request, setup))
    else:
        lobbies.show(request.step, open_table(request, setup), [request.sender.place])
        notify.table_opened(request)
        request.report_seated()


def set_up(request: Request, command: New, table: Table) -> None:
    _change_setup(request, command, table)
    lobbies.show(request.step, table, [] if command.wishes else [request.sender.place])


def invite_to_new(request: Request, command: Invite, _: Chat) -> None:
    if not request.sender.style.has_other_people:
        raise Refusal("invite-nobody")
    invite(request, Invite(), open_table(request, _applied(request, command, Setup())))


def invite(request: Request, command: Invite, table: Table) -> None:
    _change_setup(request, command, table)
    lobbies.set_code(table, new_code(request.step.config.rng))
    lobbies.show(request.step, table, [request.sender.place])


def deal(request: Request, _: Deal, table: Table) -> None:
    if table.is_timed and not table.is_fast and request.audience.has_buttons:
        zones.ask_if_unknown(request)  # Without buttons its menu would take the game's numbers.
    lobbies.sit(request.step, table, table.seats, request.sender)
    lobbies.start(request.step, table)


def rematch(request: Request, _: Rematch, table: Table) -> None:
    lobby = table if table.stage is Stage.LOBBY else request.step.store.get(Table, table.following)
    if lobby and asks(request, lobby):
        joining.sit_down(request, lobby)
    else:
        _open_next(request, table, table.setup.level)


def offer_levels(request: Request, _: Level, table: Table) -> None:
    request.post(*pickers.level_picker(Display.answering(request, table)))


def step_level(request: Request, command: Easier | Harder, table: Table) -> None:
    level = command.level_after(request, table)
    if table.stage is Stage.LOBBY:
        set_up(request, New(level=level), table)
        return
    if table.setup.level == AUTO:  # Harder must not be easier than a plain rematch.
        further = max if command.steps > 0 else min
        level = further(
            level, levels.rivals_level(request.step, table.setup, table.seats), key=levels.number_of
        )
    _open_next(request, table, level)


def open_table(request: Request, setup: Setup) -> Table:
    """Whoever waited for the last game here is asked."""
    check_table_limits(request)
    step, place = request.step, request.sender.place
    last = finding.table_at(step, place)
    waiting = last.queue if last and last.verdict and not last.series_goes_on else []
    queue = seating.asked_again(
        (s for s in waiting if s.person != request.person and s.place == place), step.now
    )
    table = lobbies.open_table(
        step, setup, [seating.new_seat(request, queue)], [joining.new_spot(request)], queue=queue
    )
    lobbies.sit(step, table, table.seats, request.sender)
    return table


def _open_next(request: Request, old: Table, level: str) -> None:
    check_table_limits(request)
    step, table = request.step, lobbies.open_next(request.step, old, request.sender, level)
    lobbies.sit(step, table, table.seats, request.sender)
    lobbies.deal_or_show(step, table, [spot.place for spot in table.spots])
    if table.stage is Stage.LOBBY and not table.spot_at(request.sender.place):
        request.reply(request.say("rematch-asked"))


def _check_no_lobby_would_do(request: Request, command: New, setup: Setup) -> None:
    """Someone who types `new` beside an open lobby usually wants to play with those people."""
    for table in finding.live_tables_at(request.step, request.sender.place):
        is_same_game = not setup.game or table.setup.game in ("", setup.game)
        if table.stage is Stage.LOBBY and seating.has_room(table) and is_same_game:
            display = Display.answering(request, table)
            if join := display.offer(Join(), to=[request.person]):
                another = replace(command, another=True).button(request.say("button-another"))
                raise Refusal(
                    "lobby-open", request.audience.buttons([*join, another]), host=display.host_name
                )


def _change_setup(request: Request, command: SetUp, table: Table) -> None:
    setup, seated = _applied(request, command, table.setup), [seat for seat in table.seats if seat.active]
    if seating.table_size(setup, seated) is None:
        raise Refusal("setup-too-small", people=len(seated))
    lobbies.set_up(request.step, table, setup)


def _applied(request: Request, command: SetUp, old: Setup) -> Setup:
    return command.applied(old, request.audience.catalogue, request.step.config.named)
