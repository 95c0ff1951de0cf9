"""Measures the AI's strength, for the figures of the model card.

python -m benchmarks.strength                      # the quick tables
python -m benchmarks.strength hard --games 500 --mode "Smečka 2v2"
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from brloh.ai import load_opponent, warm_up
from brloh.ai.arena import run_arena
from brloh.ai.games import SPECS
from brloh.ai.own import Chooser
from brloh.engine import GAMES, Deck, new_game
from brloh.engine.smecka.deck import COLOURS, ForestCard, Symbol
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


def one_to_22(*, backs: bool = False, **marked: tuple[int, ...]) -> Deck:
    """Values 1 to 22, each symbol on the given values."""
    cards = (
        ForestCard(
            COLOURS[value > 11], value, tuple(each for each in Symbol if value in marked.get(each, ()))
        )
        for value in range(1, 23)
    )
    return Deck(tuple(cards), backs)


DECKS = {
    "1–22": one_to_22(heart=(9, 10, 13, 14), season=(5, 6, 17, 18), claw=(7, 8, 15, 16), trap=(1, 22)),
    "other counts": one_to_22(
        heart=(11, 12), season=(2, 4, 6, 8, 15, 17, 19), claw=(10,), trap=(1, 3, 9, 14, 20, 22), backs=True
    ),
    "two symbols": one_to_22(
        heart=(3, 8, 11, 15, 20), season=(1, 8, 13, 22), claw=(5, 11, 13, 18), trap=(3, 18, 21)
    ),
}

TABLES = {
    "random": [Match("scripted", "random"), Match("normal", "random")],
    "scripted": [Match("normal", "scripted")],
    "easy": [Match("easy", "random"), Match("easy", "normal")],
    "partner": [Match("normal", "scripted", partner="scripted")],
    "decks": [Match("normal", "scripted", deck=name) for name in DECKS],
    "hard": [Match("hard", "normal")],
    "hard-scripted": [Match("hard", "scripted")],
    "ismcts": [Match("hard", "ISMCTS", only=("Medvěd 2", "Smečka 2v2"))],
}
QUICK = ["random", "scripted", "easy", "partner", "decks"]


def title(match: Match) -> str:
    partner = f" with `{match.partner}`" if match.partner else ""
    return f"`{match.a}`{partner} against `{match.b}`" + (f", {match.deck}" if match.deck else "")


def ismcts() -> Chooser:
    from brloh.ai.rl.ismcts import Ismcts

    return Ismcts(1000, SEED)


def is_played(match: Match, name: str, mode: Mode) -> bool:
    if match.only:
        return name in match.only
    return (mode.teams or not match.partner) and (mode.game == "smecka" or not match.deck)


def win_rate(mode: Mode, match: Match, games: int) -> str:
    result = run_arena(
        mode.game,
        match.a,
        ismcts() if match.b == "ISMCTS" else match.b,
        players=mode.players,
        teams=mode.teams,
        games=games,
        seed=SEED,
        deck=DECKS.get(match.deck or ""),
        partner=match.partner,
    )
    low, high = result.ci95
    share = result.win_rate / result.fair_share
    return f"{100 * result.win_rate:.1f} ({100 * low:.1f}–{100 * high:.1f}) {share:.2f}×"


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "tables", nargs="*", default=QUICK, help=f"any of {', '.join(TABLES)}, stranger, time"
    )
    parser.add_argument("--games", type=int, default=4000, help="for each cell; for `time`, moves")
    parser.add_argument(
        "--mode", action="append", type=fold, choices=[*map(fold, MODES)], help="only these rows"
    )
    parser.add_argument("--stranger", help="Smečka weights from another training seed, for `stranger`")
    arguments = parser.parse_args()
    tables = dict(TABLES)
    if arguments.stranger:
        tables["stranger"] = [
            Match(arguments.stranger, "normal"),
            Match("normal", "normal", partner=arguments.stranger),
        ]
    if unknown := set(arguments.tables) - {*tables, "time"}:
        parser.error(
            f"no table {unknown.pop()!r}; use {', '.join(TABLES)}, time, or stranger with --stranger"
        )
    modes = {name: mode for name, mode in MODES.items() if not arguments.mode or fold(name) in arguments.mode}
    for table in arguments.tables:
        games = arguments.games
        show(time_rows(modes, games) if table == "time" else strength_rows(tables[table], modes, games))


if __name__ == "__main__":
    main()
