"""The jobs that find the AI's moves. Each holds one seat's view, and nothing else of the game."""

import hashlib
from functools import partial

from brloh.chatbots.table import transitions
from brloh.chatbots.table.model import Table
from brloh.chatbots.table.step import Action, Job, Step, TableConfig
from brloh.engine import Move

SEARCHING_LEVEL = "hard"


def move_job(config: TableConfig, table: Table, index: int) -> Job:
    key, decision, setup, view = table.key, table.decision, table.setup, table.game.view(index)
    seed = int.from_bytes(hashlib.sha256(f"{table.ai_seed} {decision} {index}".encode()).digest()[:8])
    slow = setup.level == SEARCHING_LEVEL

    def find_move() -> Action:
        choose = config.opponent(setup.game, setup.level, seed).choose
        return partial(_play, key, decision, index, config.search(choose, view) if slow else choose(view))

    return Job(key, f"{key} {decision} {index}", find_move, slow)


def _play(key: str, decision: int, index: int, move: Move, step: Step) -> None:
    """Does nothing if the person was quicker, or the game has stopped meanwhile."""
    table = step.store.get(Table, key)
    if table and table.decision == decision and index in table.ai_to_act:
        transitions.play_for_ai(step, table, index, move)
