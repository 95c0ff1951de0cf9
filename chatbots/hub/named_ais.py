"""The host's own opponents. A class runs in a process of its own, so that its faults cost only a move."""

import logging
import re
import threading
import traceback
from collections.abc import Iterator, Mapping
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path

from brloh.ai import OpponentError, load_opponent, warm_up
from brloh.ai.batch import features_of
from brloh.ai.ladder import SEARCH_LEVEL, ladder_level
from brloh.ai.own import Own, class_name
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.table.core.step import NamedAI
from brloh.chatbots.table.play.commands.setup_words import is_setup_word
from brloh.engine import Move, View, new_game
from brloh.engine.errors import quoted
from brloh.engine.words import fold

MAX_NAMED = 6  # two rows of a lobby's buttons
SECONDS_TO_MOVE = 5
SECONDS_TO_LOAD = 120  # enough to import a large library, or to compile the kernels
_RESERVED = re.compile(r"auto|level\d+|bestof\w*")  # Later levels must not take a host's name away.

log = logging.getLogger("brloh")


def is_usable_name(name: str) -> bool:
    plain = name.isalnum() and re.fullmatch(r"[a-z][a-z0-9]{0,15}", fold(name))  # Button data is ASCII.
    return bool(plain) and not _RESERVED.fullmatch(fold(name)) and not is_setup_word(name)


def name_for_file(weights: Path) -> str:
    """Such as "MyBox" for my-box.safetensors, and "SmeckaFile" where the name alone would mean a game."""
    words = re.findall(r"[^\W_]+", weights.stem)
    name = "".join(word[0].upper() + word[1:] for word in words)
    return next(
        filter(is_usable_name, (name, f"{name}File", f"File{name}", name[:16], f"File{name}"[:16], "File"))
    )


def read_sources(setting: str) -> dict[str, str]:
    """Each name's class or weights file, from BRLOH_OPPONENTS."""
    sources: dict[str, str] = {}
    for entry in filter(str.strip, setting.split(",")):
        name, _, source = (part.strip() for part in entry.partition("="))
        if not source:
            raise SetupError(
                f"BRLOH_OPPONENTS has {quoted(entry.strip())}: write NAME=FILE.py:CLASS or NAME=WEIGHTS."
            )
        if not is_usable_name(name) or fold(name) in map(fold, sources):
            raise SetupError(
                f"BRLOH_OPPONENTS cannot name an AI {quoted(name)}: use one word of up to 16 letters and "
                "digits, which is no level, game or other AI."
            )
        sources[name] = source
    if len(sources) > MAX_NAMED:
        raise SetupError(f"BRLOH_OPPONENTS has {len(sources)} AIs: offer at most {MAX_NAMED}.")
    return sources


@contextmanager
def named_ais(sources: Mapping[str, str]) -> Iterator[dict[str, NamedAI]]:
    """Loads each now, so that one which cannot be loaded is refused at the start."""
    with ExitStack() as processes:
        yield {
            name: _Class(name, source, processes.enter_context(closing(SearchProcess())))
            if class_name(source)
            else _Weights(source)
            for name, source in sources.items()
        }


class _Weights:
    def __init__(self, source: str) -> None:
        self._opponent = load_opponent(source)
        self.games = self._opponent.games
        self.slow = ladder_level(self._opponent.level) == SEARCH_LEVEL

    def choose(self, view: View, seed: int) -> Move:
        return self._opponent.reseeded(seed).choose(view)


class _Class:
    slow = True

    def __init__(self, name: str, source: str, process: SearchProcess) -> None:
        self._name, self._source, self._process = name, source, process
        self._turn = threading.Lock()  # A move's time must not run while it waits for another's.
        try:
            self.games = process.run_once(SECONDS_TO_LOAD, _games, source)
        except (BrokenProcessPool, TimeoutError):
            raise SetupError(f"{source} cannot be loaded (it hangs or crashes); mend that first.") from None

    def choose(self, view: View, seed: int) -> Move | None:
        if len(view.moves) == 1:
            return view.moves[0]
        try:
            with self._turn:
                self._process.run_once(SECONDS_TO_LOAD, _prepare, self._source, view.game)
                action = self._process.run_once(SECONDS_TO_MOVE, _action, self._source, view)
            return view.moves[view.actions.index(action)]
        except TimeoutError:
            fault = f"It took more than {SECONDS_TO_MOVE} seconds."
        except BrokenProcessPool:
            fault = "Its process crashed."
        except OpponentError as error:
            fault = str(error)
        log.warning("%s lost a move, which `normal` made. %s", self._name, fault)
        return None


# The rest runs in the class's process.

_loaded = cache(Own.load)


def _games(source: str) -> tuple[str, ...]:
    return _loaded(source).games


@cache
def _prepare(source: str, game: str) -> None:
    """Load all that a move may need, before its time starts."""
    _loaded(source)
    warm_up(game)
    features_of(new_game(game).view(0))


def _action(source: str, view: View) -> int:
    """A fault's own message is left out: it may show the seat's cards, and a terminal's player reads it."""
    try:
        return _loaded(source).action(view)
    except OpponentError:
        raise OpponentError("It chose an illegal move; `brloh arena` shows more.") from None
    except BaseException as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"It raised {type(error).__name__} in line {where.lineno} of {where.filename}"
        raise OpponentError(f"{fault}; `brloh arena` shows more.") from None
