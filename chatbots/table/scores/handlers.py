"""`stats`, `top` and `history`: a chat's ratings and ladder, and the games behind them."""

from datetime import date, timedelta
from itertools import islice
from typing import Literal

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.core.commands import EVERYWHERE, GROUPS, PRIVATE, Command, Refusal, Words
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.model import Chat, profile_of
from brloh.chatbots.table.people.naming import distinct_names
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import Review
from brloh.chatbots.table.play.commands.base import seat_at
from brloh.chatbots.table.play.model import Setup
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.table.play.rules.levels import level_name
from brloh.chatbots.table.scores.model import (
    AI_PREFIX,
    DAYS_KEPT,
    PROVISIONAL_GAMES,
    Leaderboard,
    Standing,
    leaderboards_of,
    ranked,
    totals,
)
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.names import safe_text
from brloh.engine import InvalidInput, find_game
from brloh.engine.words import fold

TOP_PLAYERS = 10
TOP_PAIRS = 3
GAMES_LISTED = 8
Period = Literal["", "today", "week", "month"]
DAYS: dict[Period, int] = {"today": 1, "week": 7, "month": DAYS_KEPT}


class Stats(Command, name="stats"):
    menus = EVERYWHERE
    who: str = ""

    @classmethod
    def read(cls, words: Words) -> "Stats":
        return cls(words.text)


class Top(Command, name="top"):
    menus, anonymous = GROUPS, True
    period: Period = ""
    games: str = ""  # their names, with spaces between; none is all

    @classmethod
    def read(cls, words: Words) -> "Top":
        games, periods = set[str](), set[Period]()
        for word in fold(words.text).split():
            periods |= (named := {period for period in DAYS if word in spellings(period)})
            try:
                games |= set() if named else {find_game(word).name}
            except InvalidInput:
                raise Refusal("top-how", word=safe_text(word)) from None
        if len(periods) > 1:
            raise Refusal("top-one-period")
        return cls(next(iter(periods), ""), " ".join(sorted(games)))


class History(Command, name="history"):
    menus = PRIVATE


def stats(request: Request, command: Stats, chat: Chat) -> None:
    say, boards, blocks = request.say, leaderboards_of(request.step, chat.key), []
    names = _names(request, boards)
    person, me = _named_person(request, boards, names, command.who), request.person.key
    for game, board in boards.items():
        if (standing := board.standings.get(person.key)) is None:
            continue
        lines = [say("stats-title", game=_title(request, game), name=names[person.key])]
        if standing.rated and standing.is_provisional:
            lines.append(say("stats-provisional", rating=_rating(standing), games=PROVISIONAL_GAMES))
        elif standing.rated:
            places = ranked(_ratings(board, provisional=False))
            lines.append(
                say("stats-rating", rating=_rating(standing), place=places[person.key], of=len(places))
            )
        for teams in (0, 1):
            if level := _level_beaten(request, person, game, teams):
                lines.append(say("stats-ladder", level=level, teams=teams))
        lines.append(
            say("stats-games", played=standing.played, won=standing.won, abandoned=standing.abandoned)
        )
        if standing.matches.played:
            lines.append(say("stats-matches", played=standing.matches.played, won=standing.matches.won))
        won, lost = board.standings.get(me, Standing()).beat.get(person.key, 0), standing.beat.get(me, 0)
        if won + lost:
            lines.append(say("stats-versus", me=names[me], other=names[person.key], won=won, lost=lost))
        blocks.append("\n".join(lines + _best_pairs(request, board, names, member=person.key)))
    if not blocks:
        raise Refusal("stats-none")
    request.post("\n\n".join(blocks), _more_scores(request, command))


def top(request: Request, command: Top, chat: Chat) -> None:
    boards = leaderboards_of(request.step, chat.key)
    names, blocks = _names(request, boards), []
    for game, board in boards.items():
        if game not in (command.games.split() or boards):
            continue
        if command.period:
            title = request.say("top-period", game=_title(request, game), period=command.period)
            lines = _top_of_period(request, board, DAYS[command.period], names)
        else:
            title = _title(request, game)
            lines = _top_by_rating(request, board, names) + _ladder(request, board, game, names)
            lines += _best_pairs(request, board, names)
        blocks += ["\n".join([title, *lines])] if lines else []
    if not blocks:
        raise Refusal("top-none-lately" if command.period else "top-none")
    request.post("\n\n".join(blocks), _more_scores(request, command))


def history(request: Request, _: History, chat: Chat) -> None:
    lines, buttons = [], []
    for number, table in enumerate(islice(finding.past_games(request), GAMES_LISTED), 1):
        assert table.verdict is not None
        index, display = seat_at(request, table), Display.answering(request, table)
        others = display.names(other for other in range(len(table.seats)) if other != index)
        values = {"game": _title(request, table.setup.game), "outcome": table.verdict.outcomes[index].value}
        days = (chat.calendar.day(request.step.now) - chat.calendar.day(table.changed_at)).days
        lines.append(request.say("history-line", number=number, others=others, days=days, **values))
        buttons.append(display.button(Review(), f"📈 {number}"))
    if not lines:
        raise Refusal("stats-none")
    text = "\n".join(
        [request.say("history", name=request.name), *lines, "", request.say("history-how", number=len(lines))]
    )
    request.post(text, request.audience.buttons(*in_rows(buttons, 4)))


def _top_by_rating(request: Request, board: Leaderboard, names: dict[str, str]) -> list[str]:
    """A provisional rating gets no place, or one lucky win would top the list."""

    def line(player: str, place: str) -> str:
        standing = board.standings[player]
        score = {"won": standing.won, "played": standing.played, "matches": standing.matches.won}
        return request.say("top-line", place=place, name=names[player], rating=_rating(standing), **score)

    settled, new = (ranked(_ratings(board, provisional=provisional)) for provisional in (False, True))
    lines = _listed(request, [line(player, f"{place}.") for player, place in settled.items()])
    heading = [request.say("top-provisional", games=PROVISIONAL_GAMES)] if new else []
    return lines + heading + _listed(request, [line(player, "•") for player in new])


def _ladder(request: Request, board: Leaderboard, game: str, names: dict[str, str]) -> list[str]:
    lines = []
    for teams in (0, 1):
        levels = {
            each.key: level for each in board.people if (level := _level_beaten(request, each, game, teams))
        }
        rungs = [
            request.say("top-rung", place=place, name=names[player], level=levels[player])
            for player, place in ranked(levels).items()
        ]
        lines += [request.say("top-ladder", teams=teams), *_listed(request, rungs)] if rungs else []
    return lines


def _top_of_period(request: Request, board: Leaderboard, days: int, names: dict[str, str]) -> list[str]:
    """By games won, since a rating belongs to no period."""
    tomorrow = request.chat.calendar.day(request.step.now) + timedelta(1)
    scores = totals([board], tomorrow - timedelta(days), date.max)
    return _listed(
        request,
        [
            request.say("top-period-line", place=place, name=names[player], **scores[player].model_dump())
            for player, place in ranked({player: score.won for player, score in scores.items()}).items()
        ],
    )


def _listed(request: Request, lines: list[str]) -> list[str]:
    more = len(lines) - TOP_PLAYERS
    return lines[:TOP_PLAYERS] + ([request.say("and-more", count=more)] if more > 0 else [])


def _names(request: Request, boards: dict[str, Leaderboard]) -> dict[str, str]:
    """What to call each player."""
    names = distinct_names(
        request.step, request.audience, (p for board in boards.values() for p in board.people)
    )
    for player in {player for board in boards.values() for player in board.standings} - names.keys():
        level = level_name(player.removeprefix(AI_PREFIX), request.audience.catalogue)
        names[player] = request.say("ai-player", level=level)
    return names


def _named_person(
    request: Request, boards: dict[str, Leaderboard], names: dict[str, str], text: str
) -> Person:
    """Without a name, the sender, or the player whose message they answer."""
    people = list(dict.fromkeys(person for board in boards.values() for person in board.people))
    index = None if text.isdecimal() else request.named(text, people, [names[each.key] for each in people])
    if index is None and (text or request.mentions):
        raise Refusal("stats-unknown")
    return request.person if index is None else people[index]


def _level_beaten(request: Request, person: Person, game: str, teams: int) -> int:
    return profile_of(request.step, person).skill(Setup(game=game, teams=bool(teams)).form).beaten


def _ratings(board: Leaderboard, *, provisional: bool) -> dict[str, int]:
    standings = board.standings.items()
    return {
        player: each.rating for player, each in standings if each.rated and each.is_provisional == provisional
    }


def _rating(standing: Standing) -> str:
    return f"{standing.rating}{'?' if standing.is_provisional else ''}"


def _best_pairs(request: Request, board: Leaderboard, names: dict[str, str], member: str = "") -> list[str]:
    pairs = [pair for pair in board.partnerships if pair.won and (not member or member in pair.members)]
    # Counting one extra win and one extra loss keeps a single lucky game off the top.
    pairs.sort(key=lambda pair: -(pair.won + 1) / (pair.played + 2))
    lines = []
    for pair in pairs[:TOP_PAIRS]:
        listed = request.audience.catalogue.listed([names[player] for player in pair.members])
        lines.append(request.say("pair-line", names=listed, won=pair.won, played=pair.played))
    return [request.say("best-pairs"), *lines] if lines else []


def _more_scores(request: Request, shown: Command) -> Rows:
    labels = {Top(): "button-top", Top("month"): "button-top-month", History(): "button-history"}
    return request.audience.buttons(
        each.button(request.say(key)) for each, key in labels.items() if each != shown
    )


def _title(request: Request, game: str) -> str:
    return bold(request.step.config.presenters[game].title(request.audience.catalogue))
