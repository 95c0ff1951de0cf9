"""Sets up positions, so that a test of a rule can read like the rulebook."""

import random
from pathlib import Path

import pytest

from brloh.engine import GAMES, IllegalMove, new_game
from brloh.engine.medved import positions as medved_positions
from brloh.engine.smecka import positions as smecka_positions

medved, smecka, name = medved_positions.position, smecka_positions.position, smecka_positions.name

FIXTURES = Path(__file__).parents[2] / "engine/fixtures"
# It has coloured backs, identical cards, negative values and several symbols on a card.
ODD_DECK = FIXTURES / "odd-deck.toml"

MODES = {
    f"{game.name}-{players}{'-pairs' if teams else ''}": {
        "name": game.name,
        "players": players,
        "teams": teams,
    }
    for game in GAMES.values()
    for teams in (False, True)
    for players in (game.team_sizes if teams else game.players)
} | {
    f"smecka-{players}-odd-deck": {"name": "smecka", "players": players, "deck": ODD_DECK}
    for players in (3, 6)
}
every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


def random_move(game, rng):
    seat = rng.choice(game.to_act)
    return seat, rng.choice(game.view(seat).moves)


def random_play(mode, seed):
    """Yields one game, at the deal and after each random move."""
    game, rng = new_game(**mode, seed=seed), random.Random(seed)
    yield game
    while not game.over:
        game.play(*random_move(game, rng))
        yield game


def play(game, *moves):
    """Make moves for whoever is awaited first, and give their events."""
    return [event for move in moves for event in game.play(game.to_act[0], move)]


def legal(game, seat=None):
    return [str(move) for move in game.view(game.to_act[0] if seat is None else seat).moves]


def refusal(game, move, seat=None):
    before = game.state.tobytes()
    with pytest.raises(IllegalMove) as caught:
        game.play(game.to_act[0] if seat is None else seat, move)
    assert game.state.tobytes() == before
    return caught.value.reason


def words(cards):
    return " ".join(cards)


def spelled(cards):
    return " ".join(map(name, cards))
