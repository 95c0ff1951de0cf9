"""A game in play, and a seat's view of it. They share a module because each can make the other."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from brloh.engine import records
from brloh.engine.catalogue import GAMES, find_game
from brloh.engine.errors import IllegalMove, InvalidInput, quoted
from brloh.engine.events import Event
from brloh.engine.files import FilePath
from brloh.engine.history import ROW_BYTES, History, read_event, split_events
from brloh.engine.info import BaseDeck
from brloh.engine.layout import NONE, SPECTATOR, copied
from brloh.engine.legality import action_for, no_such_seat
from brloh.engine.moves import Move
from brloh.engine.options import Options, checked_options, checked_seed, is_whole
from brloh.engine.view import BaseView

MAX_KNOWN_EVENTS = 16_384
LONGEST_KNOWN_EVENT = 8 * ROW_BYTES  # A longer one, such as a round's result, seldom recurs.
# The same events recur, and decoding one costs as much as a move. By a game's `_setup` and the event's rows.
_known_events: dict[tuple[bytes, bytes], Event] = {}


def new_game(
    name: str,
    players: int | None = None,
    *,
    teams: bool = False,
    seed: int | None = None,
    first_seat: int | None = None,
    deck: BaseDeck | FilePath | None = None,
) -> "Game":
    """Deal a game: by default with the fewest players, a secret seed, a random starter, the usual deck."""
    return Game._deal(checked_options(name, players, teams, first_seat, deck, seed))


class View(BaseView):
    """What one seat or a spectator knows at one moment. Each game subclasses it."""

    def sample(self, seed: int | None = None) -> "Game":
        """A game that fits this view, with the unknown cards dealt at random. It has no record."""
        rules = GAMES[self.game].rules
        state = rules.blank_state(checked_seed(seed))[0]
        rules.sample(self.knowledge, state)
        return Game.from_state(self.game, state)


class Game:
    """Holds every secret: give players and opponents a `view`. One thread at a time may use a game."""

    def __init__(self, name: str, state: np.void, options: Options | None, history: History) -> None:
        """Not for direct use: see `new_game`, `from_record` and `from_state`."""
        self.name = name
        self._rules = GAMES[name].rules
        self._state = copied(state)
        # Memory views of the fields that every move reads, since NumPy is slow to look a field up.
        self._to_act = self._state.base["public"]["to_act"].data
        self._log_size = self._state.base["log"]["size"].data
        self._log_rows: memoryview = self._state["log"]["rows"].data.cast("B")
        self._known_memory = bytearray(self._rules.knowledge.itemsize)  # scratch space, as is the mask
        self._known = np.frombuffer(self._known_memory, self._rules.knowledge)[0]
        self._mask = np.empty(self._rules.actions, np.bool_)
        self._options = options
        self._history = history
        self.players = int(self._state["public"]["players"])
        self._moves = [self._rules.moves(self.players, seat) for seat in range(self.players)]
        self._views: dict[int | None, View] = {}  # of this position
        self._refresh_views()
        self._first_view = self._awaited_view  # gives what never changes: the seats and the deck
        faces = self._state["public"]["faces"].tobytes() if GAMES[name].takes_deck else b""
        self._setup = f"{name} {self.players} {self.teams}".encode() + faces  # all that decoding depends on
        self._numberings = self._rules.numberings(self.players)

    @classmethod
    def _deal(cls, options: Options) -> Self:
        rules = options.game.rules
        state = rules.blank_state(options.seed)[0]
        if options.deck:
            state["public"]["faces"] = options.deck.faces
        rules.start(
            state, options.players, options.teams, NONE if options.first_seat is None else options.first_seat
        )
        game = cls(options.game.name, state, options, History())
        game._history.log += game._last_log()
        return game

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Replay a record. Raises InvalidInput, which counts moves from 1."""
        options, moves = records.parse(record)
        game = cls._deal(options)
        for number, (seat, notation) in enumerate(moves, 1):
            try:
                game._apply(seat, notation)
            except IllegalMove as error:
                raise InvalidInput(f"Move {number} of the record cannot be played: {error}") from error
        return game

    @classmethod
    def from_state(cls, name: str, state: np.void) -> Self:
        """A game that goes on from a copy of a kernel's state, which is trusted. It has no record."""
        game = find_game(name)
        if getattr(state, "dtype", None) != game.rules.state:
            raise InvalidInput(f"That is not a state of {game.title}; use one that its kernels dealt.")
        return cls(game.name, state, None, History())

    @property
    def state(self) -> np.void:
        """A copy of the kernels' state, secrets included."""
        state: np.void = copied(self._state)
        return state

    @property
    def teams(self) -> bool:
        return self._first_view.teams

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self._first_view.sides

    @property
    def to_act(self) -> tuple[int, ...]:
        """The awaited seats: several when they all choose at once, and none once the game is over."""
        return self._awaited_view.to_act

    @property
    def over(self) -> bool:
        return not self._awaited_view.to_act

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over, and after a draw."""
        return self._awaited_view.winners

    @property
    def moves_played(self) -> int:
        return len(self._history)

    def view(self, seat: int | None) -> View:
        """What a seat knows, or with None what a spectator knows."""
        if type(seat) is int and seat in self._views:
            return self._views[seat]
        self._check_audience(seat)
        return self._view(seat if seat is None else int(seat))

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move, or raise IllegalMove and change nothing. The events hold secrets: see `seen_by`."""
        return self._decoded(self._apply(seat, move))

    def events(self, seat: int | None, since: int | None = None) -> list[Event]:
        """What a seat or a spectator has seen happen from move number `since` on, or from the deal on.

        Moves count from 0, so an earlier `moves_played` gives all that has happened since then.
        """
        self._check_audience(seat)
        return [event.seen_by(seat) for event in self.open_events(since)]

    def open_events(self, since: int | None = None) -> list[Event]:
        """Like `events`, with every card open: for a review or a replay, never for a game in play."""
        if since is not None and not (is_whole(since) and since >= 0):
            raise InvalidInput(f"since is {quoted(since)}; use a move number from 0, or None.")
        return self._decoded(self._history.log_since(since))

    def copy(self) -> Self:
        """An independent game with the same history and the same future shuffles."""
        return type(self)(self.name, self._state, self._options, self._history.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.name, self._state, self._options, self._history)

    def record(self) -> dict[str, Any]:
        """JSON-ready. It holds the seed, so it shows every card."""
        moves = self._moves
        played = zip(self._history.seats, self._history.actions, strict=True)
        return self._header() | {"moves": [[seat, str(moves[seat][action])] for seat, action in played]}

    def commitment(self) -> str:
        """A hash that fixes the deal without showing it: that of the record without its moves."""
        return records.record_hash(self._header())

    def __repr__(self) -> str:
        return f"<Game {self.name} players={self.players} moves_played={self.moves_played}>"

    def _decoded(self, log: bytes) -> list[Event]:
        setup = self._setup
        return [_known_events.get((setup, rows)) or self._decode(rows) for rows in split_events(log)]

    def _decode(self, rows: bytes) -> Event:
        event = self._rules.event(read_event(rows), self._first_view)
        if len(rows) <= LONGEST_KNOWN_EVENT:
            if len(_known_events) >= MAX_KNOWN_EVENTS:
                _known_events.clear()
            _known_events[self._setup, rows] = event
        return event

    def _header(self) -> dict[str, Any]:
        if self._options is None:
            raise InvalidInput(
                "This game was not dealt from a seed, so it has no record; use new_game for one."
            )
        return records.header(self._options)

    def _apply(self, seat: int, move: Move | str) -> bytes:
        """Returns the move's rows of the log."""
        view = self._awaited_view
        is_plain = type(seat) is int and seat == view.seat and type(move) is Move
        action = self._numberings[seat].get(move) if is_plain else None  # type: ignore[arg-type]
        if action is None or not view.mask[action]:  # Anything but the awaited seat's legal `Move`.
            seat = self._checked_player(seat)
            action = action_for(self._view(seat), move)
        self._rules.step(self._state, seat, action)
        self._history.add_move(seat, action, log := self._last_log())
        self._refresh_views()
        return log

    def _last_log(self) -> bytes:
        return self._log_rows[: self._log_size[0] * ROW_BYTES].tobytes()

    def _refresh_views(self) -> None:
        rules, seat = self._rules, self._to_act[0]  # NONE at the end, which is SPECTATOR too
        rules.conceal(self._state, seat, self._known)
        rules.legal(self._known, self._mask)
        view: View = rules.view(bytes(self._known_memory), self._mask.tobytes(), self._moves[seat])
        self._awaited_view, self._views = view, {view.seat: view}

    def _view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._rules.conceal(self._state, SPECTATOR if seat is None else seat, self._known)
            self._views[seat] = self._rules.view(bytes(self._known_memory))
        return self._views[seat]

    def _checked_player(self, seat: int) -> int:
        if not self._has_seat(seat):
            refusal = no_such_seat(seat, self.players)
            message = f"{refusal.cause}; the seats are 0 to {self.players - 1}."
            raise IllegalMove(message, refusal.reason, refusal.details)
        return int(seat)

    def _has_seat(self, seat: Any) -> bool:
        return is_whole(seat) and 0 <= seat < self.players

    def _check_audience(self, seat: int | None) -> None:
        if seat is not None and not self._has_seat(seat):
            raise InvalidInput(
                f"There is no seat {quoted(seat)}; use 0 to {self.players - 1}, or None to watch."
            )
