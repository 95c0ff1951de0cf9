"""The draw and the standings, as properties, for every field size."""

import random
from collections import Counter
from itertools import combinations

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.table.club import schedule
from brloh.chatbots.table.club.model import MOST_PEOPLE, Decided, Entrant, Format, Tournament
from brloh.chatbots.table.play.model import Seat, Setup

SIZES = range(2, MOST_PEOPLE + 1)


def drawn(form, size, best_of=1):
    tournament = Tournament(
        key="t",
        place=Place("p", "c"),
        organiser=None,
        format=form,
        setup=Setup(best_of=best_of),
        entrants=[Entrant(members=[Seat(name=str(number))]) for number in range(size)],
        fixtures=[] if form is Format.SWISS else getattr(schedule, form.value)(size),
        changed_at=0,
    )
    schedule.advance(tournament)
    return tournament


def play_out(tournament, chance, withdrawals=0.0):
    """In any order. Nobody is ever due in two fixtures of a knockout, nor in any after withdrawing."""
    while fixtures := [fixture for fixture in tournament.fixtures if fixture.is_open]:
        due = [side for fixture in fixtures for side in fixture.sides]
        assert tournament.format is Format.LEAGUE or len(due) == len(set(due))
        assert not any(tournament.entrants[side].withdrawn for side in due)
        fixture = chance.choice(fixtures)
        if chance.random() < withdrawals:
            tournament.entrants[chance.choice(fixture.sides)].withdrawn = True
        else:
            schedule.decide(tournament, fixture, chance.choice(fixture.sides), Decided.PLAYED)
        schedule.advance(tournament)
    assert all(fixture.decided for fixture in tournament.fixtures)


@pytest.mark.parametrize("size", SIZES)
def test_in_a_knockout_all_but_the_champion_lose_exactly_once(size):
    tournament = drawn(Format.KNOCKOUT, size)
    play_out(tournament, random.Random(size))
    losers = [side for each in tournament.real_fixtures for side in each.sides if side != each.winner]
    assert sorted([*losers, schedule.leader(tournament)]) == list(range(size))


@pytest.mark.parametrize("size", SIZES)
def test_byes_are_as_few_as_can_be_all_in_the_first_round_and_spread_evenly(size):
    fixtures = drawn(Format.KNOCKOUT, size).fixtures
    first = [fixture.decided is Decided.BYE for fixture in fixtures if fixture.round == 0]
    assert sum(first) == sum(fixture.decided is Decided.BYE for fixture in fixtures) < size
    assert size + sum(first) == 2 * len(first) == 2 ** (fixtures[-1].round + 1)
    assert abs(sum(first[: len(first) // 2]) - sum(first[len(first) // 2 :])) <= 1


@pytest.mark.parametrize("size", SIZES)
def test_in_a_league_all_meet_once_and_nobody_twice_in_a_round(size):
    fixtures = schedule.league(size)
    assert sorted(tuple(sorted(fixture.sides)) for fixture in fixtures) == list(combinations(range(size), 2))
    assert max(Counter((each.round, side) for each in fixtures for side in each.sides).values()) == 1
    assert fixtures[-1].round + 1 == size - 1 + size % 2


@pytest.mark.parametrize("form", [Format.KNOCKOUT, Format.LEAGUE])
@pytest.mark.parametrize("size", SIZES)
def test_it_ends_whoever_withdraws_and_one_who_has_is_never_the_champion(form, size):
    tournament = drawn(form, size)
    play_out(tournament, random.Random(size), withdrawals=0.3)
    best = schedule.leader(tournament)
    assert best is None or not tournament.entrants[best].withdrawn


@pytest.mark.parametrize("size", SIZES[2:])
def test_a_corrected_result_changes_who_goes_on(size):
    tournament = drawn(Format.KNOCKOUT, size)
    fixture = next(each for each in tournament.fixtures if each.is_open)
    for winner in (*fixture.sides, None):
        schedule.decide(tournament, fixture, winner, Decided.NOT_YET if winner is None else Decided.CORRECTED)
        schedule.advance(tournament)
        gone_on = {*schedule.following(tournament, fixture).entrants} & {*fixture.sides}
        assert gone_on == {winner} - {None}


def order_after(results):
    tournament = drawn(Format.LEAGUE, 4, best_of=3)
    for fixture in tournament.fixtures:
        for winner, loser, lost in results:
            if {winner, loser} == {*fixture.sides}:
                schedule.decide(tournament, fixture, winner, Decided.PLAYED)
                fixture.wins[fixture.sides.index(loser)] = lost
    return [row.entrant for row in schedule.standings(tournament)]


def test_ties_go_by_the_fixtures_among_the_tied_then_by_games_then_by_the_draw():
    assert order_after([(3, 2, 1), (3, 1, 1), (0, 3, 0), (2, 0, 0), (2, 1, 0), (1, 0, 1)]) == [3, 2, 1, 0]
    assert order_after([(1, 2, 1), (2, 3, 0), (3, 1, 1)]) == [2, 1, 3, 0]
    assert order_after([(1, 2, 0), (2, 3, 0), (3, 1, 0)]) == [1, 2, 3, 0]


@pytest.mark.parametrize("size", SIZES)
def test_swiss_rounds_repeat_no_fixture_and_no_bye_and_leave_at_most_one_unbeaten(size):
    tournament, chance = drawn(Format.SWISS, size), random.Random(size)
    for number in range(schedule.rounds(tournament)):
        tournament.round = number
        tournament.fixtures += schedule.swiss(tournament)
        for fixture in filter(lambda each: each.is_open, tournament.fixtures):
            schedule.decide(tournament, fixture, chance.choice(fixture.sides), Decided.PLAYED)
    fixtures, rounds = tournament.fixtures, schedule.rounds(tournament)
    assert len({frozenset(each.sides) for each in fixtures}) == len(fixtures) == rounds * ((size + 1) // 2)
    assert [*Counter(each.winner for each in fixtures).values()].count(rounds) <= 1
