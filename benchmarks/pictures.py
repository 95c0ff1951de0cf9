"""The time and size of pictures, over whole games. With --save FOLDER, the README's pictures instead."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from brloh.ai import load_opponent
from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import PRESENTERS, draw
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.engine import Game, new_game

NAMES = ("Anežka", "🤖 Bruno", "Přemysl", "Žofie", "🤖 Míša", "Ondřej")
MODES = {
    "medved": [(2, False), (3, False), (4, False)],
    "smecka": [(3, False), (4, False), (5, False), (6, False), (4, True), (6, True)],
}
PER_GAME = 30
WARM_PASSES = 3


def play(name: str, players: int, teams: bool = False, seed: int = 1) -> list[Game]:
    """A game between scripted players, at its deal and after each move."""
    game, ai = new_game(name, players, teams=teams, seed=seed), load_opponent("scripted", seed=seed)
    positions = [game.copy()]
    while not game.over:
        game.play(game.to_act[0], ai.choose(game.view(game.to_act[0])))
        positions.append(game.copy())
    return positions


def table(game: Game, audience: int | None, language: str = "en") -> Scene:
    events = game.events(audience, max(0, game.moves_played - 8))
    wording = Wording(catalogue(language), NAMES[: game.players])
    return Scene(game.name, language, PRESENTERS[game.name].scene(game.view(audience), events, wording))


def review(positions: list[Game]) -> Scene:
    """The chances as a spectator would judge them, with the three costliest decisions of seat 0."""
    judge, costs = load_opponent("normal", seed=1), {}
    for step, (_, played) in enumerate(positions[-1].record()["moves"]):
        if positions[step].to_act[0] == 0:
            after = {
                str(move): chance for move, chance in judge.chances_after(positions[step].view(0)).items()
            }
            costs[step] = max(after.values()) - after[played]
    data = {
        "sides": [" + ".join(NAMES[seat] for seat in side) for side in positions[0].sides],
        "chances": [list(judge.chances(game.view(None))) for game in positions],
        "marks": [{"step": step, "side": 0} for step in sorted(costs, key=lambda step: -costs[step])[:3]],
    }
    return Scene("chances", "en", data)


def measure() -> None:
    scenes: dict[str, list[Scene]] = {"medved": [], "smecka": [], "chances": []}
    for name, modes in MODES.items():
        for players, teams in modes:
            positions = play(name, players, teams)
            for index, step in enumerate(np.linspace(0, len(positions) - 1, PER_GAME, dtype=int)):
                audience = index % players if index % 3 else None
                scenes[name].append(table(positions[step], audience, LANGUAGES[index % len(LANGUAGES)]))
            scenes["chances"].append(review(positions))
    print("| Picture | Drawn | First, ms | Median, ms | Slowest, ms | Median, kB | Largest, kB |")
    print("|---|---|---|---|---|---|---|")
    for kind, group in scenes.items():
        cold, *warm = ([timed(one) for one in group] for _ in range(1 + WARM_PASSES))
        times, sizes = np.median(warm, axis=0).T
        figures = len(group), cold[0][0], np.median(times), max(times), np.median(sizes), max(sizes)
        print(f"| `{kind}` |", " | ".join(f"{figure:.0f}" for figure in figures), "|")


def timed(one: Scene) -> tuple[float, float]:
    """Milliseconds of CPU time, and kilobytes."""
    start = time.thread_time()
    png = draw(one)
    return (time.thread_time() - start) * 1000, len(png) / 1000


def save(folder: Path) -> None:
    """From a few games, the positions that show the most."""

    def tables(name: str, teams: bool) -> Iterator[Scene]:
        return (table(game, 0) for seed in range(8) for game in play(name, 4, teams, seed)[:-1])

    pictures = {
        "medved": max(tables("medved", False), key=lambda one: medved_variety(one.data)),
        "smecka": max(tables("smecka", True), key=lambda one: smecka_variety(one.data)),
        "review": review(play("smecka", 3)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        (folder / f"{name}.png").write_bytes(draw(picture))


def medved_variety(data: dict[str, Any]) -> int:
    hand, signs = set(data["seats"][0]["known"]), data["last"]["signs"] if data["last"] else []
    books = any(book["pages"] for book in data["books"]) + any(book["pirates_out"] for book in data["books"])
    parts = sum(len(seat["parts"]) for seat in data["seats"])
    return (
        2 * min(len(hand), 5) + len(set(data["newest_discards"])) + books + min(parts, 6) + min(len(signs), 4)
    )


def smecka_variety(data: dict[str, Any]) -> int:
    cards = [*data["river"], *(card for seat in data["seats"] for card in seat["hand"] + seat["laid"])]
    faces = [card for card in cards if card and "value" in card]
    symbols = {symbol for card in faces for symbol in card["symbols"]}
    marked = "to" in (data["last"] or {})
    backs = min(2, sum(1 for card in cards if card) - len(faces))
    return len(faces) + 2 * (len(symbols) + backs + marked + len({seat["wins"] for seat in data["seats"]}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FOLDER")
    folder = parser.parse_args().save
    if folder:
        save(folder)
    else:
        measure()
