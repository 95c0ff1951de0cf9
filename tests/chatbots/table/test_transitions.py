"""Only `changes` changes a table, and only `announce` what was told of it."""

import ast
from pathlib import Path

from brloh.chatbots import table as package
from brloh.chatbots.table.play import model

PARTS = (model.Table, model.Seat, model.Spot, model.Decision, model.Clock, model.Call, model.Told)
FIELDS = {name for part in PARTS for name in part.model_fields}


def fields_changed(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Attribute(value=owner, attr=name, ctx=ast.Store())
                | ast.Subscript(value=ast.Attribute(value=owner, attr=name), ctx=ast.Store() | ast.Del())
                | ast.Attribute(value=ast.Attribute(value=owner, attr=name), attr="append" | "remove" | "pop")
            ) if name in FIELDS and not ast.unparse(owner).endswith(("self", "chat", "step", "profile")):
                yield name


def test_only_changes_changes_a_table_and_announce_records_what_was_told():
    files = (file for file in Path(package.__file__).parent.rglob("*.py") if file.parent.name != "club")
    changed = {file: names for file in files if (names := set(fields_changed(file.read_text("utf-8"))))}
    elsewhere = {file.name: names for file, names in changed.items() if file.parent.name != "changes"}
    assert elsewhere == {"announce.py": {*model.Told.model_fields, "silent"}}
