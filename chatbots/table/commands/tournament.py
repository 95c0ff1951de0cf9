"""`tournament`, and the words after it that anyone may use."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from brloh.chatbots.table import seating
from brloh.chatbots.table.choices import command_choice, parse_data
from brloh.chatbots.table.commands import joining, organiser
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.commands.setup_words import read_setup, words_of
from brloh.chatbots.table.model import DAY, Setup, Spot, Stage, Table, tag
from brloh.chatbots.table.tournament import changes, render
from brloh.chatbots.table.tournament.model import MOST_PEOPLE, Entrant, Format, Tournament
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import safe_text, typed_name
from brloh.engine import GAMES
from brloh.engine.words import fold

LONGEST_NAME = 24
MOST_RESERVES = 8
WINNERS_LISTED = 10
TOURNAMENTS_REMEMBERED = 20  # in which a pair is looked for
ABANDONED_AFTER = 30 * DAY  # Then anyone may open another.


def tournament(request: Request, text: str) -> None:
    word, _, rest = text.partition(" ")
    name = next((name for name in _WORDS if fold(word) in spellings(f"tournament-{name}")), None)
    current = _current(request)
    if name is None:
        (_set_up if text else _show)(request, current, text)
    elif current is None:
        raise Refusal("tournament-none")
    elif rest and name not in _TAKE_WORDS:
        raise Refusal("no-words", command=f"/tournament {name}")
    elif current.stage not in _WORDS[name][1]:
        raise Refusal(f"tournament-is-{current.stage.value}")
    else:
        _WORDS[name][0](request, current, rest)


def ready(request: Request, current: Tournament, opponent: str = "") -> None:
    """Answer a call, or else call the next opponent who is free."""
    step, sender, entrant = request.step, request.sender, current.entrant_of(request.sender.person)
    if entrant is None:
        raise Refusal("tournament-not-entered")
    if changes.is_playing(step, current, entrant):
        raise Refusal("tournament-in-game")
    fixtures = current.open_fixtures(entrant)
    if opponent or request.mentions:
        wanted = organiser.named_entrant(request, current, opponent)
        fixtures = [fixture for fixture in fixtures if wanted != entrant and wanted in fixture.sides]
    if calls := [table for fixture in fixtures if (table := changes.live_table(step, fixture))]:
        joining.sit_down(
            request, next((each for each in calls if sender.person not in each.people), calls[0])
        )
        return
    free = [each for each in fixtures if not any(changes.is_playing(step, current, s) for s in each.entrants)]
    if not free:
        raise Refusal("tournament-opponent-busy" if fixtures else "tournament-no-fixture")
    joining.check_table_limits(request)
    fixture = max(free, key=lambda fixture: sum(fixture.wins))  # A match that has begun goes first.
    spot = Spot(place=current.place) if sender.private else request.new_spot()
    changes.call(step, current, fixture, sender.person, spot)
    if sender.private:
        request.reply(request.say("rematch-asked"))
    request.report_seated()


def next_game(request: Request, old: Table) -> None:
    """`rematch` after a tournament's game."""
    current = request.step.store.get(Tournament, old.tournament)
    if current is None or current.stage is not Stage.PLAYING:
        raise Refusal("tournament-is-over")
    ready(request, current)


def _current(request: Request) -> Tournament | None:
    """The chat's newest. In private, one that the sender plays in."""
    store, sender, key = request.step.store, request.sender, request.table_key
    request.table_key = ""
    own = tag("seats", sender.person) if sender.private else tag("in", sender.place.chat_key)
    current = next(store.newest(Tournament, own), None)
    if key and (current is None or current.key != key):
        raise Refusal("stale")
    if sender.private and current is None:
        raise Refusal("tournament-groups-only")
    return current


def _show(request: Request, current: Tournament | None, _: str) -> None:
    if current and request.sender.private and current.fixtures:
        _standings(request, current, "")
    elif current and current.stage is not Stage.OVER:
        changes.show(request.step, current)
    else:
        _offer(request, list(Format), Setup(), has_past=current is not None)


def _offer(request: Request, formats: list[Format], setup: Setup, *, has_past: bool = False) -> None:
    kinds = [(name, False) for name in GAMES] + [(name, True) for name in GAMES if GAMES[name].team_sizes]
    rows = []
    for form in formats:
        for game, teams in kinds:
            title = plain(request.step.config.presenters[game].title(request.audience.catalogue))
            label = request.say("button-tournament", game=title, teams=int(teams), format=form.value)
            words = words_of(setup.model_copy(update={"game": game, "teams": teams, "players": 0}))
            choice = command_choice(label, f"tournament {form.value} {words}")
            rows.append([choice] if parse_data(choice.data) else [])  # Too many words have to be typed.
    past = (
        [command_choice(request.say("button-tournament-winners"), "tournament winners")] if has_past else []
    )
    request.post(request.say("tournament-offer", most=MOST_PEOPLE), request.audience.choices(*rows, past))


def _set_up(request: Request, current: Tournament | None, text: str) -> None:
    step, words = request.step, fold(text).split()
    named = {word: form for word in words for form in Format if word in spellings(form.value)}
    live = current if current and current.stage is not Stage.OVER else None
    is_abandoned = live is not None and step.now - live.changed_at > ABANDONED_AFTER
    own = live if live and live.stage is Stage.LOBBY and not is_abandoned else None
    setup = _read_setup(request, [word for word in words if word not in named], own.setup if own else Setup())
    form = next(iter(named.values()), own.format if own else Format.KNOCKOUT)
    if len(set(named.values())) > 1:
        raise Refusal("tournament-how")
    if request.sender.private or (live and not own and not is_abandoned):
        raise Refusal("tournament-groups-only" if request.sender.private else "tournament-is-playing")
    if own:
        organiser.check_in_charge(request, own)
        changes.set_up(step, own, form, setup)
    elif not setup.game:
        _offer(request, [form], setup)
    else:
        if live:
            changes.end(step, live, request.name)
        request.save_chat()
        changes.create(step, request.sender.place, request.sender.person, form, setup)


def _read_setup(request: Request, words: list[str], old: Setup) -> Setup:
    """The words of `new`. A fixture has two sides, at the smallest table that the game allows."""
    old, config = old.model_copy(update={"players": 0}), request.step.config
    try:
        setup = read_setup(
            " ".join(words), old, request.audience.catalogue, config.named, match_of_pairs=False
        )
    except Refusal as refusal:
        if refusal.key.startswith("setup-seats"):
            raise Refusal("tournament-seats") from None
        raise Refusal("tournament-how") if refusal.key == "setup-unknown" else refusal from None
    if setup.players and "2v2" not in words:
        raise Refusal("tournament-seats")
    return setup.model_copy(update={"players": seating.seat_counts(setup)[0]})


def _join(request: Request, current: Tournament, text: str) -> None:
    """`join`, `join NAME` to name a pair or to join it, or `join with PERSON`."""
    person, taken = request.sender.person, current.members + current.reserves
    own = next((seat for seat in taken if seat.person == person), None)
    most = MOST_PEOPLE + (0 if current.stage is Stage.LOBBY else MOST_RESERVES)
    if own is None and sum(seat.person is not None for seat in taken) >= most:
        raise Refusal("tournament-full", most=MOST_PEOPLE)
    if own and not (current.stage is Stage.LOBBY and (text or request.mentions)):
        raise Refusal("tournament-entered")
    seat = own or request.new_seat(taken)
    if current.stage is Stage.LOBBY:
        changes.sign_up(request.step, current, seat, *_read_entry(request, current, text))
    elif text:
        raise Refusal("tournament-is-playing")
    else:
        changes.add_reserve(request.step, current, seat)
    request.report_seated()


def _read_entry(request: Request, current: Tournament, text: str) -> tuple[Entrant | None, str]:
    """The entrant to join, and the name to give it."""
    first, _, rest = text.partition(" ")
    partner: Entrant | None
    if not (text or request.mentions):
        return _last_pair(request, current)
    if request.mentions or fold(first) in spellings("with"):
        partner, name = current.entrants[organiser.named_entrant(request, current, rest)], ""
    elif name := safe_text(text.strip("\"'„“”"), LONGEST_NAME):
        namesakes = (each for each in current.entrants if typed_name(each.title) == typed_name(name))
        partner = next(namesakes, None)
        name = "" if partner else name
    else:
        raise Refusal("tournament-bad-name")
    if partner and request.sender.person in partner.people:
        raise Refusal("tournament-entered")
    if partner and (len(partner.members) > 1 or not current.setup.teams):
        raise Refusal("tournament-pair-full", name=partner.title)
    return partner, name


def _last_pair(request: Request, current: Tournament) -> tuple[Entrant | None, str]:
    """The sender's partner from an earlier tournament, if they have signed up alone, and the pair's name."""
    person = request.sender.person
    earlier = request.step.store.newest(Tournament, tag("in", request.chat.key), tag("names", person))
    for old in islice(earlier, TOURNAMENTS_REMEMBERED if current.setup.teams else 0):
        if old is not current and (index := old.entrant_of(person)) is not None:
            pair = old.entrants[index]
            others = [other for other in pair.people if other != person]
            if partner := next((each for each in current.entrants if others and each.people == others), None):
                is_taken = any(typed_name(each.name) == typed_name(pair.name) for each in current.entrants)
                return partner, "" if partner.name or is_taken else pair.name
    return None, ""


def _leave(request: Request, current: Tournament, answer: str) -> None:
    person, index = request.sender.person, current.entrant_of(request.sender.person)
    is_reserve = any(seat.person == person for seat in current.reserves)
    if not is_reserve and (index is None or current.entrants[index].withdrawn):
        raise Refusal("tournament-not-entered")
    if answer or not (is_reserve or current.stage is Stage.LOBBY):
        organiser.confirm(request, current, answer, "leave")
    changes.leave(request.step, current, person)


def _standings(request: Request, current: Tournament, _: str) -> None:
    if not current.fixtures:
        raise Refusal("tournament-is-lobby")
    sheet = changes.sheet(request.step, current, request.audience)
    text = render.results(sheet, request.sender.person)
    request.step.send(replace(request.message(text), scene=render.scene(sheet)))


def _rules(request: Request, current: Tournament, _: str) -> None:
    sheet = changes.sheet(request.step, current, request.audience)
    request.post(f"{sheet.title}\n{render.rules(sheet)}")


def _winners(request: Request, current: Tournament, _: str) -> None:
    past = request.step.store.newest(Tournament, tag("in", current.place.chat_key))
    lines = []
    for old in islice((each for each in past if each.champion is not None), WINNERS_LISTED):
        sheet, days = (
            changes.sheet(request.step, old, request.audience),
            (request.step.now - old.changed_at) // DAY,
        )
        lines.append(
            request.say("tournament-winner", who=render.winner_line(sheet), title=sheet.title, days=int(days))
        )
    if not lines:
        raise Refusal("tournament-no-winners")
    request.post("\n\n".join(lines))


def _more(request: Request, current: Tournament, _: str) -> None:
    sheet = changes.sheet(request.step, current, request.audience)
    is_entered = current.entrant_of(request.sender.person) is not None
    words = ["rules", "winners", *(["leave", "sub"] if is_entered else ["join"])]
    words += ["sub", "result", "remove", "end"] if organiser.is_in_charge(request, current) else []
    buttons = [sheet.button(word) for word in dict.fromkeys(words) if current.stage in _WORDS[word][1]]
    choices = request.audience.choices(*render.in_rows(buttons, 2))
    request.post(request.say("tournament-options"), choices)


_SIGN_UP, _PLAYING, _ANY = (Stage.LOBBY,), (Stage.PLAYING,), tuple(Stage)
_WORDS: dict[str, tuple[Callable[[Request, Tournament, str], None], tuple[Stage, ...]]] = {
    "join": (_join, _SIGN_UP + _PLAYING),
    "leave": (_leave, _SIGN_UP + _PLAYING),
    "ready": (ready, _PLAYING),
    "standings": (_standings, _ANY),
    "rules": (_rules, _ANY),
    "winners": (_winners, _ANY),
    "more": (_more, _ANY),
    "start": (organiser.start, _SIGN_UP),
    "sub": (organiser.substitute, _PLAYING),
    "result": (organiser.correct, (Stage.PLAYING, Stage.OVER)),
    "remove": (organiser.remove, _SIGN_UP + _PLAYING),
    "end": (organiser.end, _SIGN_UP + _PLAYING),
}
_TAKE_WORDS = ("join", "leave", "ready", "sub", "result", "remove", "end")
