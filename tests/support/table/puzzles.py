"""A daily puzzle that needs no search."""

from brloh.ai.claims import claim
from brloh.ai.puzzles import Found
from brloh.engine import new_game


def planted(_, coach, name, seed):
    """In place of the search: a game's first position, in which the first move is called the best."""
    game = new_game(name, seed=seed)
    moves = game.view(game.to_act[0]).moves
    return Found(game.record(), {str(move): 0.6 - at / 20 for at, move in enumerate(moves)}, claim("search"))
