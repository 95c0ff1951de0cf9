"""Typed notes, in the very words that the first release stored."""

import pytest

from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.matrix.membership import Invite
from brloh.chatbots.matrix.prompts import Menu
from brloh.chatbots.telegram.boards import Board, StoredBoards
from tests.support.telegram.scripted_port import ScriptedPort


@pytest.mark.parametrize(
    ("kind", "value", "stored"),
    [
        (
            StoredBoards,
            StoredBoards(live=Board(7, ("Medvěd \ud83d",), True, 1.5, 2)),
            '{"format": 1, "live": {"id": 7, "log": ["Medv\\u011bd \\ud83d"], "has_photo": true, '
            '"sent_on": 1.5, "chatter": 2}}',
        ),
        (
            Menu,
            Menu(table="t", options=("a", "b")),
            '{"table": "t", "options": ["a", "b"], "board": false, "thread": ""}',
        ),
        (dict[str, Invite], {"!r": Invite("@a:b", True)}, '{"!r": {"host": "@a:b", "direct": true}}'),
    ],
)
async def test_a_note_is_written_read_and_erased(kind, value, stored):
    note = Note(port := ScriptedPort(), "key", kind)
    await note.write(value)
    assert port.notes == {"key": stored} and await note.read() == value
    await note.write(None)
    assert not port.notes and await note.read() is None


@pytest.mark.parametrize("stored", ["{", "[]", '{"live": {"id": "x"}}'])
async def test_a_damaged_note_counts_as_missing_and_is_logged(stored, caplog):
    port = ScriptedPort()
    port.notes["key"] = stored
    assert await Note(port, "key", StoredBoards).read() is None
    assert "'key', which is damaged" in caplog.text
