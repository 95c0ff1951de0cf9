"""The record format: a game's options, seed and moves, from which it replays exactly."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any

from brloh.engine.catalogue import find_game
from brloh.engine.errors import InvalidInput, quoted
from brloh.engine.files import FilePath, read_text
from brloh.engine.nesting import check_nesting
from brloh.engine.options import Options, checked_options
from brloh.engine.words import coerced, fold

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 20_000  # about ten times as many as the longest games have

_OPTIONS = {"players": None, "teams": False, "first_seat": None}


def header(options: Options) -> dict[str, Any]:
    """A record without its moves."""
    return {
        "format": FORMAT,
        "game": options.game.name,
        "rules": options.game.rules_version,
        "options": {name: getattr(options, name) for name in _OPTIONS},
        "deck": options.deck.to_dict() if options.deck else None,
        "seed": f"{options.seed:032x}",
    }


def record_hash(record: Mapping[str, Any]) -> str:
    """The SHA-256, in hex, of a record's JSON with sorted keys and no spaces."""
    return hashlib.sha256(json.dumps(record, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def read_record(path: FilePath) -> dict[str, Any]:
    """Read a record's file. `Game.from_record` checks what it says."""
    text = read_text(path, "record", MAX_BYTES)
    check_nesting(text, str(path))
    try:
        record = json.loads(text.replace("\xa0", " "))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidInput(f"{path} is not valid JSON at {place}; use the record as it was saved.") from None
    except ValueError:  # a number with thousands of digits
        record = None
    if not isinstance(record, dict):
        raise InvalidInput(f"{path} is not a game record; use a file that Brloh saved.")
    return record


def parse(record: object) -> tuple[Options, list[tuple[Any, Any]]]:
    """A record's checked options, and its moves as pairs of a seat and a notation, not yet checked."""
    fields = _fields(record, "The record", ("format",))
    _check_version("format", coerced(fields["format"]), FORMAT)
    _fields(record, "The record", ("game", "rules", "options", "seed", "moves"))
    game = find_game(fields["game"])
    _check_version("rules version", coerced(fields["rules"]), game.rules_version)
    given = _fields(fields["options"], "The record's options field", ("players",))
    deck, seed = fields.get("deck"), fields["seed"]
    if given["players"] is None or (game.takes_deck and deck is None):
        missing = "player count" if given["players"] is None else "deck"
        raise InvalidInput(f"The record has no {missing}; use it as it was saved.")
    if not (
        isinstance(seed, str) and re.fullmatch(r"\s*(0x)?[0-9a-f]{1,32}\s*", seed, re.IGNORECASE | re.ASCII)
    ):
        raise InvalidInput(f"The record's seed is {quoted(seed)}; it must be text of up to 32 hex digits.")
    if game.deck_type and deck is not None:
        deck = game.deck_type.from_dict(deck)
    players, teams, first_seat = (coerced(given.get(name, default)) for name, default in _OPTIONS.items())
    options = checked_options(game.name, players, teams, first_seat, deck, int(seed, 16))
    return options, _moves(fields["moves"])


def _moves(moves: object) -> list[tuple[Any, Any]]:
    if not isinstance(moves, list | tuple):
        raise InvalidInput(f"The record's moves are {quoted(moves)}; they must be a list.")
    if len(moves) > MAX_MOVES:
        raise InvalidInput(f"The record has {len(moves):,} moves; the limit is {MAX_MOVES:,}.")
    for number, move in enumerate(moves, 1):
        if not (isinstance(move, list | tuple) and len(move) == 2):
            raise InvalidInput(f'Move {number} of the record is not a seat and a move, such as [0, "pass"].')
    return [(coerced(seat), notation) for seat, notation in moves]


def _fields(data: object, name: str, required: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidInput(f"{name} is {quoted(data)}; it must be a JSON object.")
    fields = {fold(key[:50]): value for key, value in data.items() if isinstance(key, str)}
    for key in required:
        if key not in fields:
            raise InvalidInput(f"{name} has no {key!r}; use a record as Brloh saved it.")
    return fields


def _check_version(name: str, found: object, known: int) -> None:
    if type(found) is int and found > known:
        raise InvalidInput(f"The record has {name} {quoted(found)}, from a newer Brloh; upgrade to open it.")
    if type(found) is not int or found != known:
        raise InvalidInput(f"The record has {name} {quoted(found)}; this Brloh reads {name} {known}.")
