"""The table's states, and the rule that only transitions change a table."""

import ast
from pathlib import Path

from brloh.chatbots import table as package
from brloh.chatbots.table.model import Seat, Spot, State, Table

FIELDS = {*Table.model_fields, *Seat.model_fields, *Spot.model_fields}
WHAT_WAS_TOLD = {"told", "notes", "tips", "awaited", "awaits_outcome", "shows_moves", "unnotified"}


def fields_changed(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Attribute(value=owner, attr=name, ctx=ast.Store())
                | ast.Subscript(value=ast.Attribute(value=owner, attr=name), ctx=ast.Store() | ast.Del())
                | ast.Attribute(value=ast.Attribute(value=owner, attr=name), attr="append" | "remove" | "pop")
            ) if name in FIELDS and ast.unparse(owner) not in ("self", "chat", "standing"):
                yield name


def test_only_transitions_change_a_table_and_announce_records_what_was_told():
    files = (file for file in Path(package.__file__).parent.rglob("*.py") if file.parent.name != "tournament")
    changed = {file.name: names for file in files if (names := set(fields_changed(file.read_text("utf-8"))))}
    assert changed.keys() == {"transitions.py", "lobbies.py", "spots.py", "announce.py"}
    assert not {"stage", "clock", "decision", "paused_by"} & (changed["lobbies.py"] | changed["spots.py"])
    assert changed["announce.py"] == WHAT_WAS_TOLD


async def test_a_table_goes_through_its_states(room):
    alice = room.player("Alice")
    states = []
    for command in ("new smecka", "deal", "leave", "join", "concede"):
        await alice.say(command)
        states.append(room.table.state)
    assert states == [State.LOBBY, State.AWAITING, State.PAUSED, State.AWAITING, State.OVER]
