"""Measures the AI's strength, for the figures of the model card.

python -m benchmarks.strength                      # the quick tables
python -m benchmarks.strength hard --games 500 --mode "Smečka 2v2"
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from brloh.ai import LADDER, LEVELS, load_opponent, warm_up
from brloh.ai.arena import Entrant, Result, run_arena
from brloh.ai.games import SPECS
from brloh.engine import GAMES, new_game
from brloh.engine.words import fold

SEED = 2026


class Mode(NamedTuple):
    game: str
    players: int
    teams: bool = False


class Match(NamedTuple):
    a: str
    b: str
    partner: str | None = None
    deck: str | None = None
    only: tuple[str, ...] = ()  # these modes


def label(mode: Mode) -> str:
    """Such as "Medvěd 3" or "Smečka 2v2"."""
    seats = "v".join("2" * (mode.players // 2)) if mode.teams else mode.players
    return f"{GAMES[mode.game].title.split()[0]} {seats}"


MODES = {label(Mode(game, *mode)): Mode(game, *mode) for game, spec in SPECS.items() for mode in spec.modes}


DECKS = {file.stem: file for file in sorted(Path(__file__).with_name("decks").glob("*.toml"))}
DUELS = ("Medvěd 2", "Smečka 2v2")

TABLES = {
    "random": [Match("scripted", "random"), Match("normal", "random")],
    "scripted": [Match("normal", "scripted")],
    "partner": [Match("normal", level, partner=level) for level in ("scripted", "level4")],
    "decks": [Match("normal", "scripted", deck=deck) for deck in DECKS],
    "level4": [Match("normal", "level4")],
    "hard": [Match("hard", "normal")],
    "hard-scripted": [Match("hard", "scripted")],
    "hard-level4": [Match("hard", "level4")],
    "ismcts": [Match("hard", "ISMCTS", only=DUELS)],
    # These need the networks that benchmarks/train.sh leaves in runs/.
    "strangers": [Match("normal", f"stranger{number}") for number in (1, 2)],
    "seeds": [Match("stranger2", "normal"), Match("normal", "normal", partner="stranger2")],
    "specialists": [Match("normal", f"specialist-{deck}", deck=deck) for deck in DECKS],
    "exploiters": [Match(f"exploiter{number}", "normal", only=DUELS) for number in (1, 2, 3)],
}
QUICK = ["random", "scripted", "partner", "decks"]


def title(match: Match) -> str:
    partner = f" with `{match.partner}`" if match.partner else ""
    return f"`{match.a}`{partner} against `{match.b}`" + (f", {match.deck}" if match.deck else "")


def entrant(name: str, game: str) -> Entrant:
    if name == "ISMCTS":
        from brloh.ai.rl.ismcts import Ismcts

        return Ismcts(1000, SEED)
    return name if name in (*LEVELS, *LADDER) else f"runs/{game}-{name}.safetensors"


def is_played(match: Match, name: str, mode: Mode) -> bool:
    if match.only:
        return name in match.only
    return (mode.teams or not match.partner) and (mode.game == "smecka" or not match.deck)


def win_rate(mode: Mode, match: Match, games: int) -> str:
    is_slow = "hard" in (match.a, match.b)
    sides = mode.players // (1 + mode.teams)
    result = run_arena(
        mode.game,
        entrant(match.a, mode.game),
        entrant(match.b, mode.game),
        players=mode.players,
        teams=mode.teams,
        games=games - games % sides * is_slow,
        adjust_for_luck=is_slow,
        seed=SEED,
        deck=DECKS.get(match.deck or ""),
        partner=match.partner and entrant(match.partner, mode.game),
    )
    return cell(result)


def cell(result: Result) -> str:
    rate, (low, high) = result.adjusted or (result.win_rate, result.ci95)
    share = rate / result.fair_share
    return f"{100 * rate:.1f} ({100 * low:.1f}–{100 * high:.1f}) {share:.2f}×"


def strength_rows(matches: list[Match], modes: dict[str, Mode], games: int) -> Iterator[list[str]]:
    yield [f"{games:,} games", *map(title, matches)]
    for name, mode in modes.items():
        if is_played(matches[-1], name, mode):
            yield [name, *(win_rate(mode, match, games) for match in matches)]


def time_rows(modes: dict[str, Mode], moves: int) -> Iterator[list[str]]:
    yield ["CPU ms, median / p99", "`normal` move", "`hard` move", "`chances_after`"]
    normal, hard = load_opponent("normal", SEED), load_opponent("hard", SEED)
    tasks: tuple[Callable[..., object], ...] = (normal.choose, hard.choose, normal.chances_after)
    for name, mode in modes.items():
        warm_up(mode.game)
        spent, game = np.zeros((moves, len(tasks))), None
        for move in range(moves):
            if game is None or game.over:
                game = new_game(mode.game, mode.players, teams=mode.teams, seed=move)
            view = game.view(game.to_act[0])
            for column, task in enumerate(tasks):
                started = time.process_time()
                task(view)
                spent[move, column] = 1000 * (time.process_time() - started)
            game.play(game.to_act[0], normal.choose(view))
        yield [
            name,
            *(f"{median:.1f} / {p99:.1f}" for median, p99 in np.percentile(spent, (50, 99), axis=0).T),
        ]


def show(rows: Iterator[list[str]]) -> None:
    heading = next(rows)
    print(f"\n| {' | '.join(heading)} |\n{'|---' * len(heading)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def add_mode_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mode", action="append", type=fold, choices=[*map(fold, MODES)], help="only these rows"
    )


def chosen_modes(names: list[str] | None) -> dict[str, Mode]:
    return {name: mode for name, mode in MODES.items() if not names or fold(name) in names}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", default=QUICK, help=f"any of {', '.join(TABLES)}, time")
    parser.add_argument("--games", type=int, default=4000, help="for each cell; for `time`, moves")
    add_mode_option(parser)
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - {*TABLES, "time"}:
        parser.error(f"no table {unknown.pop()!r}; use {', '.join(TABLES)} or time")
    modes = chosen_modes(arguments.mode)
    for table in arguments.tables:
        games = arguments.games
        show(time_rows(modes, games) if table == "time" else strength_rows(TABLES[table], modes, games))


if __name__ == "__main__":
    main()
