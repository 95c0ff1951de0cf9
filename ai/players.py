"""Players that answer many decisions at once."""

from abc import ABC, abstractmethod

import numpy as np

from brloh.ai.decisions import Decisions, draw, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.spec import Habit
from brloh.engine.layout import Mask

NORMAL_TEMPERATURE = 0.2  # picks the best move nearly always, and varies between equal ones


class StochasticPlayer(ABC):
    """A player that gives each action a probability, and draws one."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng

    @abstractmethod
    def probabilities(self, decisions: Decisions) -> Floats: ...

    def act(self, decisions: Decisions) -> Indices:
        return draw(self.probabilities(decisions), self.rng)


class Random(StochasticPlayer):
    def probabilities(self, decisions: Decisions) -> Floats:
        return uniform(decisions.masks)


class Scripted(StochasticPlayer):
    def probabilities(self, decisions: Decisions) -> Floats:
        return scripted_shares(decisions)


class Policy(StochasticPlayer):
    def __init__(
        self, rng: np.random.Generator, network: Network, temperature: float = NORMAL_TEMPERATURE
    ) -> None:
        super().__init__(rng)
        self.network = network
        self.temperature = temperature

    def probabilities(self, decisions: Decisions) -> Floats:
        return softmax(decisions.surest(self.network.scores(decisions)) / np.float32(self.temperature))


class Habitual(Policy):
    """The policy, bent by one of a game's habits."""

    def __init__(self, rng: np.random.Generator, network: Network, habit: Habit) -> None:
        super().__init__(rng, network)
        self.habit = habit

    def probabilities(self, decisions: Decisions) -> Floats:
        scores = self.habit(decisions.knowledge, self.network.scores(decisions))
        return softmax(decisions.surest(scores) / np.float32(self.temperature))


def scripted_shares(decisions: Decisions) -> Floats:
    scores = decisions.by_action(decisions.spec.script(decisions.candidates))
    return uniform(scores >= scores.max(axis=1, keepdims=True) - 1e-4)


def impulse_shares(decisions: Decisions) -> Floats:
    return softmax(decisions.by_action(decisions.spec.temptation(decisions.candidates)))


def uniform(chosen: Mask) -> Floats:
    shares: Floats = chosen / chosen.sum(axis=1, keepdims=True, dtype=np.float32)
    return shares
