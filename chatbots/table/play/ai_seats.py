"""The jobs that find the AI's moves. Each holds one seat's view, and nothing else of the game."""

import hashlib
from functools import partial

from brloh.ai.ladder import POLICY_LEVEL, SEARCH_LEVEL
from brloh.chatbots.table.core.step import Action, Job, Step, TableConfig
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.rules.levels import BUILT_IN, level_at
from brloh.engine import Move


def move_job(config: TableConfig, table: Table, index: int) -> Job:
    key, decision, setup, view = table.key, table.decision.number, table.setup, table.game.view(index)
    seed = int.from_bytes(hashlib.sha256(f"{table.ai_seed} {decision} {index}".encode()).digest()[:8])
    name = level_at(table, index)
    named = config.named_for(setup.game).get(name)
    # The policy moves for a named AI that has failed, or that the host has removed.
    level = name if name in BUILT_IN else POLICY_LEVEL
    searches = level == SEARCH_LEVEL

    def find_move() -> Action:
        move = named.choose(view, seed) if named else None
        if move is None:
            choose = config.opponent(setup.game, level, seed).choose
            move = config.search(choose, view) if searches else choose(view)
        return partial(_play, key, decision, index, move)

    slow, queue = (named.slow, name) if named else (searches, "")
    return Job(key, f"{key} {decision} {index}", find_move, slow, queue, owner=table.host)


def _play(key: str, decision: int, index: int, move: Move, step: Step) -> None:
    """Does nothing if the person was quicker, or the game has stopped meanwhile."""
    table = step.store.get(Table, key)
    if table and table.decision.number == decision and index in table.ai_to_act:
        turns.play_for_ai(step, table, index, move)
