import pytest

from brloh.chatbots.table.play.model import Table
from tests.support.table.secrecy import audit


@pytest.mark.parametrize("setup", ["medved 3", "smecka 4", "smecka 4 teams"])
async def test_nothing_receivable_in_a_group_depends_on_a_hidden_card(room, setup):
    await room.player("Admin").say("settings pictures on", admin=True)
    checked, leaky = await audit(room, await room.start(setup), every=8)
    assert checked > 0 == leaky


@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_nor_does_anything_in_a_private_game_hints_included(chats, game):
    alice = chats.alone()
    await alice.say(f"new {game} 3")
    checked, leaky = await audit(alice.room, [alice], every=4)
    assert checked > 0 == leaky


@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_a_planted_leak_is_caught(room, game, monkeypatch):
    players = await room.start(f"{game} 3")
    honest = Table.view
    monkeypatch.setattr(Table, "view", lambda table, seat: honest(table, 2 if seat is None else seat))
    _, leaky = await audit(room, players, every=4)
    assert leaky > 0
