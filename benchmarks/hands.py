"""Fits the log-odds of `ai/games/medved/hands.py`, by telling real hands from evenly dealt ones.

python -m benchmarks.hands
"""

import numpy as np
import torch

from brloh.ai import load_opponent
from brloh.ai.games.medved import hands
from brloh.ai.tables import Tables
from brloh.engine.options import checked_options

LEVELS = ("normal", "normal", "normal", "scripted", "level4")
GAMES = 300  # for each number of players
DEALS = 31  # evenly dealt, beside each real one
SHARE_OF_POSITIONS = 0.03


def examples(players: int, rng: np.random.Generator) -> list[np.ndarray]:
    """For some positions, `[deal, trait]`, with the real deal first."""
    tables = Tables.dealt(checked_options("medved", players, False, None, None, 0), GAMES, rng)
    levels, found = rng.integers(len(LEVELS), size=GAMES), []
    seated = [load_opponent(level, seed).player("medved") for seed, level in enumerate(LEVELS)]
    while len(live := tables.live):
        decisions = tables.decisions(live)
        for row in np.flatnonzero(rng.random(len(live)) < SHARE_OF_POSITIONS):
            dealt = tables.copies(np.full(1 + DEALS, live[row]))
            dealt.seed(np.arange(1 + DEALS), rng)
            tables.spec.kernels.sample(decisions.knowledge[row], dealt.states[1:])
            found.append(hands.traits(dealt.states).sum(axis=1))
        for level, player in enumerate(seated):
            if len(rows := live[levels[live] == level]):
                tables.step(own := tables.decisions(rows), player.act(own))
    return found


def gain(traits: torch.Tensor, log_odds: torch.Tensor) -> torch.Tensor:
    """The mean log of how many times as likely the real deal is as under even dealing."""
    return (traits @ log_odds).log_softmax(1)[:, 0].mean() + float(np.log(1 + DEALS))


def main() -> None:
    torch.set_num_threads(1)
    rng = np.random.default_rng(0)
    fitted, tested = (
        torch.tensor(np.array([each for players in (2, 3, 4) for each in examples(players, rng)]))
        for _ in range(2)
    )
    log_odds = torch.zeros(len(hands.LOG_ODDS), requires_grad=True)
    optimiser = torch.optim.Adam([log_odds], 0.1)
    for _ in range(200):
        optimiser.zero_grad()
        (1e-4 * log_odds.square().sum() - gain(fitted, log_odds)).backward()
        optimiser.step()
    for name, value in zip(hands.LOG_ODDS, log_odds.tolist(), strict=True):
        print(f'    "{name}": {value:.1f},')
    for name, values in ("these", log_odds.detach()), ("today's", torch.tensor([*hands.LOG_ODDS.values()])):
        print(f"In other games, {name} make the real deal {gain(tested, values).exp():.2f} times as likely.")


if __name__ == "__main__":
    main()
