"""Getting a game going: `new`, `invite`, `deal` and `rematch`."""

from brloh.chatbots.table import lobbies, seating, transitions
from brloh.chatbots.table.choices import command_choice, parse_data
from brloh.chatbots.table.commands import joining, tournament
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.commands.setup_words import read_setup, words_of
from brloh.chatbots.table.model import Setup, Stage, Table
from brloh.chatbots.table.render.lessons import learn_choice
from brloh.chatbots.table.render.lobby import friend_choice, game_picker, game_pitches
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold


def new(request: Request, text: str) -> None:
    step, sender, audience = request.step, request.sender, request.audience
    own = [
        table
        for table in request.own_tables()
        if sender.person in table.people and table.spot_at(sender.place)
    ]
    lobby = next((table for table in own if table.stage is Stage.LOBBY and not table.lineup), None)
    if request.table_key or lobby:
        _change_setup(request, lobby or request.live_table(), text)
        return
    if own:
        raise Refusal("place-busy")
    words = [word for word in fold(text).split() if word not in spellings("another")]
    setup = _read_setup(request, " ".join(words), Setup())
    if words == fold(text).split():
        _check_no_lobby_would_do(request, setup)
    if sender.private and not setup.game:
        games = step.config.presenters
        picker = game_picker(games, audience, setup=words_of(setup)) + friend_choice(audience)
        picker += learn_choice(audience)
        request.post(f"{game_pitches(games, audience)}\n\n{request.say('pick-game')}", picker)
    elif sender.private:
        transitions.deal(step, _open(request, setup))
    else:
        lobbies.update(step, _open(request, setup), repost_at=[sender.place])
        request.report_seated()


def invite(request: Request, text: str) -> None:
    """Give a lobby a code. Without a lobby it opens one, so that two friends need no group."""
    if not request.sender.style.has_other_people:
        raise Refusal("invite-nobody")
    own = [table for table in request.own_tables() if request.sender.person in table.people]
    table = next((table for table in own if table.stage is Stage.LOBBY and not table.lineup), None)
    if table is None and own and not request.sender.private:
        raise Refusal("already-dealt")
    if table is None:
        table = _open(request, _read_setup(request, text, Setup()))
    elif text:
        _change_setup(request, table, text)
    code = table.code or joining.new_code(request.step.config.rng)
    lobbies.update(request.step, table, code=code, repost_at=[request.sender.place])


def deal(request: Request, _: str) -> None:
    table = request.live_table()
    if table.stage is not Stage.LOBBY:
        raise Refusal("already-dealt")
    request.seat_at(table)
    if not table.setup.game:
        raise Refusal("no-game-picked")
    if table.lineup and not seating.is_ready(table):
        raise Refusal("side-missing")
    transitions.deal(request.step, table)


def rematch(request: Request, _: str) -> None:
    """Ask the last game's players, or say yes to one who has asked."""
    key, request.table_key = request.table_key, ""
    if asking := asking_for_rematch(request, key):
        joining.sit_down(request, asking)
    elif (old := last_game(request, key)).tournament:
        tournament.next_game(request, old)
    else:
        open_rematch(request, old, old.setup.level)


def asking_for_rematch(request: Request, key: str) -> Table | None:
    """The lobby that waits for the sender's answer. `key` is the game whose button was tapped, if any."""
    tables = request.invitations()
    return next((table for table in tables if request.reaches(table) and key in ("", table.previous)), None)


def last_game(request: Request, key: str) -> Table:
    step, old = request.step, next(request.past_games(), None)
    if key and (old is None or old.key != key):
        tapped = step.store.get(Table, key)
        is_own = tapped is None or request.sender.person in tapped.people
        raise Refusal("stale" if is_own else "rematch-not-yours")
    if old is None:
        raise Refusal("rematch-not-yours" if step.table_at(request.sender.place) else "no-last-game")
    return old


def open_rematch(request: Request, old: Table, level: str) -> None:
    step, person = request.step, request.sender.person
    places = {spot.place for spot in old.spots}
    for table in step.tables_of(person):
        if table.previous == old.key or (not request.sender.private and table.spots[0].place in places):
            raise Refusal("already-seated" if table.stage is Stage.LOBBY else "place-busy")
    if old.series_goes_on and step.store.get(Table, old.following):
        raise Refusal("match-went-on")
    joining.check_table_limits(request)
    table = lobbies.open_next(step, old, request.sender, level)
    transitions.deal_if_all_came(step, table, table.seats, is_new=True)
    if table.stage is Stage.LOBBY and not table.spot_at(request.sender.place):
        request.reply(request.say("rematch-asked"))


def _open(request: Request, setup: Setup) -> Table:
    """Whoever waited for the last game here is invited."""
    joining.check_table_limits(request)
    last = request.step.table_at(place := request.sender.place)
    waiting = last.queue if last and last.stage is Stage.OVER and not last.series_goes_on else []
    others = [seat for seat in waiting if seat.person != request.sender.person and seat.place == place]
    *queue, first = seating.numbered([*others, request.new_seat(others)])
    return lobbies.open_table(request.step, setup, first, [request.new_spot()], queue=queue)


def _check_no_lobby_would_do(request: Request, setup: Setup) -> None:
    """Someone who types `new` beside an open lobby usually wants to play with those people."""
    for table in request.step.live_tables_at(request.sender.place):
        fits = table.stage is Stage.LOBBY and seating.has_room(table, request.new_seat([]))
        if (
            fits
            and request.sender.person not in table.barred
            and (not setup.game or table.setup.game in ("", setup.game))
        ):
            another = command_choice(request.say("button-another"), f"new another {words_of(setup)}".strip())
            offered = [request.display(table).button("join"), another]
            choices = request.audience.buttons(choice for choice in offered if parse_data(choice.data))
            raise Refusal("lobby-open", choices, host=table.host_name)


def _change_setup(request: Request, table: Table, text: str) -> None:
    if table.stage is not Stage.LOBBY or table.lineup:
        raise Refusal("stale")
    if request.sender.person != table.host:
        raise Refusal("host-sets-up", host=table.host_name)
    setup = _read_setup(request, text, table.setup)
    if seating.table_size(setup, table.seats) is None:
        raise Refusal("setup-too-small", people=len(table.seats))
    lobbies.update(request.step, table, setup=setup, repost_at=[] if text else [request.sender.place])


def _read_setup(request: Request, text: str, old: Setup) -> Setup:
    return read_setup(text, old, request.audience.catalogue, request.step.config.named)
