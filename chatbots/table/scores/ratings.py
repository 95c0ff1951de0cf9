"""Counts a verdict: in each chat's totals and ratings, and in each person's own record."""

from itertools import product
from statistics import fmean

from brloh.ai import LADDER
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Chat, profile_of
from brloh.chatbots.table.people.skills import chances
from brloh.chatbots.table.play.model import Ending, Outcome, Status, Table, Verdict
from brloh.chatbots.table.play.rules.levels import has_ai_rival, level_at, number_of
from brloh.chatbots.table.scores.model import (
    AI_PREFIX,
    DAYS_KEPT,
    MODEL,
    Leaderboard,
    Partnership,
    Score,
    Standing,
    leaderboard_key,
)

Counted = dict[int, Outcome]  # of the seats for which a game counts


def record(step: Step, table: Table, verdict: Verdict) -> None:
    counted: Counted = {
        index: outcome for index, outcome in enumerate(verdict.outcomes) if outcome is not Outcome.VOID
    }
    has_decided_match = verdict.winners and table.setup.best_of > 1 and not table.series_goes_on
    for chat_key in dict.fromkeys(
        spot.place.chat_key for spot in table.spots if counted or has_decided_match
    ):
        key, chat = leaderboard_key(chat_key, table.setup.game), step.store.get(Chat, chat_key)
        step.store.add(board := step.store.get(Leaderboard, key) or Leaderboard(key=key))
        assert chat is not None
        _count_games(board, table, counted, chat.calendar.day(step.now).toordinal())
        if verdict.rated:
            before = {index: _standing(board, table, index).rating for index in counted}
            _rate(board, table, verdict, counted)
            here = (i for i in counted if (place := table.seats[i].place) and place.chat_key == chat_key)
            verdict.ratings |= {
                index: (before[index], _standing(board, table, index).rating) for index in here
            }
        for index, seat in enumerate(table.seats if has_decided_match else ()):
            if seat.person in table.people:
                _standing(board, table, index).matches.count(won=index in verdict.winners)
    _count_for_people(step, table, verdict, counted)


def _count_games(board: Leaderboard, table: Table, counted: Counted, today: int) -> None:
    people = {index: outcome for index, outcome in counted.items() if table.seats[index].person}
    for player, indexes in _by_player(table, counted).items():
        has_won = any(counted[index] is Outcome.WON for index in indexes)
        board.standings.setdefault(player, Standing()).count(won=has_won)
        if indexes[0] in people:
            board.days.setdefault(today, {}).setdefault(player, Score()).count(won=has_won)
            board.standings[player].abandoned += table.seats[indexes[0]].has_walked_out
    board.days = {day: scores for day, scores in board.days.items() if day > today - DAYS_KEPT}
    for winner, loser in product(people, people):
        if (people[winner], people[loser]) == (Outcome.WON, Outcome.LOST):
            beat = _standing(board, table, winner).beat
            beat[_player(table, loser)] = beat.get(_player(table, loser), 0) + 1
    for side in table.sides if table.setup.teams else ():
        if not people.keys().isdisjoint(side) and counted.keys() >= set(side):
            members = tuple(sorted(_player(table, index) for index in side))
            pair = next((pair for pair in board.partnerships if pair.members == members), None)
            if pair is None:
                board.partnerships.append(pair := Partnership(members=members))
            pair.count(won=all(counted[index] is Outcome.WON for index in side))


def _rate(board: Leaderboard, table: Table, verdict: Verdict, counted: Counted) -> None:
    before = [board.standings.get(_player(table, index), Standing()) for index in range(len(table.seats))]

    def rating_after(index: int) -> tuple[float, float]:
        own = table.side_of(index)
        if counted[index] is Outcome.LOST and verdict.winners in (
            own,
            (),
        ):  # They gave up, so they come last.
            ranks = [float(side == own) for side in table.sides]
        else:
            ranks = [float(side != verdict.winners) for side in table.sides]
        teams = [[MODEL.rating(before[i].mu, before[i].sigma) for i in side] for side in table.sides]
        new = MODEL.rate(teams, ranks=ranks)[table.sides.index(own)][own.index(index)]
        # The losers are ranked as equals, which by itself could lift the weakest of them.
        limit = {Outcome.WON: max, Outcome.LOST: min}.get(counted[index])
        return (limit(new.mu, before[index].mu) if limit else new.mu), new.sigma

    after = {index: rating_after(index) for index in counted}
    for player, indexes in _by_player(
        table, counted
    ).items():  # A level moves by the mean of its seats' results.
        standing = board.standings[player]
        standing.mu, standing.sigma = (fmean(after[index][part] for index in indexes) for part in (0, 1))
        standing.rated += 1


def _count_for_people(step: Step, table: Table, verdict: Verdict, counted: Counted) -> None:
    """A game against the ladder moves the skill of those who finished or conceded it without help."""
    form, seats = table.setup.form, table.seats
    profiles = {index: profile_of(step, seat.person) for index, seat in enumerate(seats) if seat.person}
    for profile in (profiles[index] for index in profiles if index in counted):
        profile.finished = list(dict.fromkeys([*profile.finished, table.setup.game]))
    if table.hints or table.undos or table.level not in LADDER or not has_ai_rival(table):
        return
    level = number_of(table.level)
    sides = [
        [profiles[i].skill(form).estimate for i in side if i in profiles] or [level] for side in table.sides
    ]
    expected = chances(list(map(fmean, sides)))
    for index, profile in profiles.items():
        saw_the_end = seats[index].status is Status.CONCEDED or (
            verdict.ending is Ending.PLAYED and seats[index].active
        )
        if saw_the_end and counted.get(index) in (Outcome.WON, Outcome.LOST):
            skill = profile.skills[form] = profile.skill(form)
            skill.count(level, expected[index % len(sides)], won=counted[index] is Outcome.WON)


def _by_player(table: Table, counted: Counted) -> dict[str, list[int]]:
    """An AI level may fill several seats."""
    seats: dict[str, list[int]] = {}
    for index in counted:
        seats.setdefault(_player(table, index), []).append(index)
    return seats


def _standing(board: Leaderboard, table: Table, index: int) -> Standing:
    return board.standings.setdefault(_player(table, index), Standing())


def _player(table: Table, index: int) -> str:
    person = table.seats[index].person
    return person.key if person else AI_PREFIX + level_at(table, index)
