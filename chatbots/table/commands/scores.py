"""`stats`, `top` and `history`: a chat's ratings, and the games behind them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.levels import level_name
from brloh.chatbots.table.model import DAY, Outcome, Seat, Stage, Table, tag
from brloh.chatbots.table.outcomes import stored_outcomes
from brloh.chatbots.table.ratings import AI_PREFIX, PROVISIONAL_GAMES, Leaderboard, Standing, leaderboard_key
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.names import distinct_name, safe_text, typed_name
from brloh.engine import InvalidInput, find_game
from brloh.engine.words import fold

TOP_PLAYERS = 10
TOP_PAIRS = 3
GAMES_LISTED = 8
PERIODS = {"today": DAY, "week": 7 * DAY, "month": 30 * DAY}


def stats(request: Request, text: str) -> None:
    say, boards = request.say, _leaderboards(request)
    names = _names(request, boards)
    person, blocks = _named_person(request, boards, names, text), []
    for game, board in boards.items():
        if standing := board.standings.get(person.key):
            lines = [say("stats-title", game=_title(request, game), name=names[person.key])]
            if standing.rated:
                places = _places(_ratings(board))
                lines.append(
                    say("stats-rating", rating=_rating(standing), place=places[person.key], of=len(places))
                )
            lines.append(
                say("stats-games", played=standing.played, won=standing.won, abandoned=standing.abandoned)
            )
            if standing.matches.played:
                lines.append(say("stats-matches", played=standing.matches.played, won=standing.matches.won))
            lines += _head_to_head(request, game, person, names)
            blocks.append("\n".join(lines + _best_pairs(request, board, names, member=person.key)))
    if not blocks:
        raise Refusal("stats-none")
    standings = (board.standings.get(person.key) for board in boards.values())
    request.post("\n\n".join(blocks + _provisional_note(request, standings)), _more_scores(request))


def top(request: Request, text: str) -> None:
    boards, (games, period) = _leaderboards(request), _read_top(text)
    names = _names(request, boards)
    boards = {game: board for game, board in boards.items() if game in games or not games}
    if period:
        blocks = [_top_of_period(request, game, period, names) for game in boards]
    else:
        blocks = [_top_by_rating(request, game, board, names) for game, board in boards.items()]
        blocks += _provisional_note(
            request, (s for board in boards.values() for s in board.standings.values())
        )
    if not any(blocks):
        raise Refusal("top-none-lately" if period else "top-none")
    request.post("\n\n".join(filter(None, blocks)), _more_scores(request))


def history(request: Request, _: str) -> None:
    lines, buttons = [], []
    for number, table in enumerate(islice(request.past_games(), GAMES_LISTED), 1):
        index, display = request.seat_at(table), request.display(table)
        others = display.names([other for other in range(len(table.seats)) if other != index])
        values = {"game": _title(request, table.setup.game), "outcome": stored_outcomes(table)[index].value}
        days = int((request.step.now - table.changed_at) // DAY)
        lines.append(request.say("history-line", number=number, others=others, days=days, **values))
        buttons.append(display.button("review", f"📈 {number}"))
    if not lines:
        raise Refusal("stats-none")
    how = request.say("history-how", number=len(lines))
    text = "\n".join([request.say("history", name=request.name), *lines, "", how])
    request.post(text, request.audience.buttons(buttons[:4], buttons[4:]))


def _read_top(text: str) -> tuple[set[str], str]:
    """The games, and the period."""
    games, periods = set(), set()
    for word in fold(text).split():
        if period := next((name for name in PERIODS if word in spellings(name)), None):
            periods.add(period)
            continue
        try:
            games.add(find_game(word).name)
        except InvalidInput:
            raise Refusal("top-how", word=safe_text(word)) from None
    if len(periods) > 1:
        raise Refusal("top-one-period")
    return games, next(iter(periods), "")


def _top_by_rating(request: Request, game: str, board: Leaderboard, names: dict[str, str]) -> str:
    lines = []
    for player, place in islice(_places(_ratings(board)).items(), TOP_PLAYERS):
        standing = board.standings[player]
        score = {"won": standing.won, "played": standing.played, "matches": standing.matches.won}
        lines.append(
            request.say("top-line", place=place, name=names[player], rating=_rating(standing), **score)
        )
    return "\n".join([_title(request, game), *lines, *_best_pairs(request, board, names)]) if lines else ""


def _top_of_period(request: Request, game: str, period: str, names: dict[str, str]) -> str:
    """By games won, since a rating belongs to no period."""
    played, won = Counter[str](), Counter[str]()
    for table in _finished(request, game, since=request.step.now - PERIODS[period]):
        for seat, outcome in zip(table.seats, stored_outcomes(table), strict=True):
            if seat.person and seat.person.key in names and outcome is not Outcome.VOID:
                played[seat.person.key] += 1
                won[seat.person.key] += outcome is Outcome.WON
    lines = [
        request.say(
            "top-period-line", place=place, name=names[player], won=won[player], played=played[player]
        )
        for player, place in islice(_places(won).items(), TOP_PLAYERS)
    ]
    return (
        "\n".join([request.say("top-period", game=_title(request, game), period=period), *lines])
        if lines
        else ""
    )


def _head_to_head(request: Request, game: str, other: Person, names: dict[str, str]) -> list[str]:
    """The games that one of the two won and the other lost."""
    me, results = request.sender.person, Counter[tuple[Outcome, Outcome]]()
    for table in _finished(request, game, me, other) if other != me else ():
        outcomes = {
            seat.person: outcome for seat, outcome in zip(table.seats, stored_outcomes(table), strict=True)
        }
        results[outcomes.get(me, Outcome.VOID), outcomes.get(other, Outcome.VOID)] += 1
    won, lost = results[Outcome.WON, Outcome.LOST], results[Outcome.LOST, Outcome.WON]
    if not won + lost:
        return []
    return [
        request.say(
            "stats-versus", me=names.get(me.key, request.name), other=names[other.key], won=won, lost=lost
        )
    ]


def _finished(request: Request, game: str, *people: Person, since: float = 0) -> Iterator[Table]:
    tags = [tag("in", request.chat.key), *(tag("names", person) for person in people)]
    for table in request.step.store.newest(Table, *tags):
        if table.stage is Stage.OVER and table.setup.game == game and table.changed_at >= since:
            yield table


def _leaderboards(request: Request) -> dict[str, Leaderboard]:
    keys = {game: leaderboard_key(request.chat.key, game) for game in request.step.config.presenters}
    return {game: board for game, key in keys.items() if (board := request.step.store.get(Leaderboard, key))}


def _names(request: Request, boards: dict[str, Leaderboard]) -> dict[str, str]:
    """What to call each player. People who share a name get their handle too, or else a number."""
    standings = {
        player: standing for board in boards.values() for player, standing in board.standings.items()
    }
    shared = Counter(typed_name(standing.name) for standing in standings.values())
    names: dict[str, str] = {}
    for player, standing in standings.items():
        if player.startswith(AI_PREFIX):
            level = level_name(player.removeprefix(AI_PREFIX), request.audience.catalogue)
            names[player] = request.say("ai-player", level=level)
        elif shared[typed_name(standing.name)] > 1:
            handle = f" ({safe_text(standing.handle)})" if standing.handle else ""
            names[player] = distinct_name(standing.name + handle, names.values())
        else:
            names[player] = standing.name
    return names


def _named_person(
    request: Request, boards: dict[str, Leaderboard], names: dict[str, str], text: str
) -> Person:
    """Without a name, the sender, or the player whose message they answer."""
    handles = {player: each.handle for board in boards.values() for player, each in board.standings.items()}
    seats = [
        Seat(name=name, person=Person(*player.split(" ", 1)), handle=handles[player])
        for player, name in names.items()
        if not player.startswith(AI_PREFIX)
    ]
    index = None if text.isdecimal() else request.named_seat(seats, text)
    if index is None and (text or request.mentions):
        raise Refusal("stats-unknown")
    return (seats[index].person if index is not None else None) or request.sender.person


def _ratings(board: Leaderboard) -> dict[str, int]:
    return {player: standing.rating for player, standing in board.standings.items() if standing.rated}


def _places(scores: dict[str, int]) -> dict[str, int]:
    """The best first. Equal scores share a place."""
    ordered = sorted(scores.values(), reverse=True)
    return {player: ordered.index(scores[player]) + 1 for player in sorted(scores, key=lambda p: -scores[p])}


def _rating(standing: Standing) -> str:
    return f"{standing.rating}{'?' if standing.is_provisional else ''}"


def _provisional_note(request: Request, standings: Iterator[Standing | None]) -> list[str]:
    is_needed = any(standing and standing.rated and standing.is_provisional for standing in standings)
    return [request.say("provisional", games=PROVISIONAL_GAMES)] if is_needed else []


def _best_pairs(request: Request, board: Leaderboard, names: dict[str, str], member: str = "") -> list[str]:
    pairs = [pair for pair in board.partnerships if pair.won and (not member or member in pair.members)]
    # Counting one extra win and one extra loss keeps a single lucky game off the top.
    pairs.sort(key=lambda pair: -(pair.won + 1) / (pair.played + 2))
    lines = []
    for pair in pairs[:TOP_PAIRS]:
        listed = request.audience.catalogue.listed([names[player] for player in pair.members])
        lines.append(request.say("pair-line", names=listed, won=pair.won, played=pair.played))
    return [request.say("best-pairs"), *lines] if lines else []


def _more_scores(request: Request) -> Rows:
    commands = {"top": "button-top", "top month": "button-top-month", "history": "button-history"}
    others = (
        command_choice(request.say(key), text) for text, key in commands.items() if text != request.command
    )
    return request.audience.buttons(others)


def _title(request: Request, game: str) -> str:
    return bold(request.step.config.presenters[game].title(request.audience.catalogue))
