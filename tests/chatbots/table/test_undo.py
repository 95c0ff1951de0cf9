"""Taking a move back."""

import pytest

from brloh.chatbots.contract.inputs import Chosen, Command
from brloh.chatbots.contract.live import Viewer
from brloh.chatbots.table import dispatch, transitions
from brloh.chatbots.table.model import Table
from brloh.chatbots.table.pages import Page
from brloh.chatbots.table.step import Step
from brloh.engine import Game, record_hash
from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats, flat, moves_in, text_of


def position(player):
    return player.table.game.record()


def can_play_edward(view):
    return any(move.verb == "edward" for move in view.moves)


@pytest.mark.parametrize("game", ["medved 3", "smecka teams"])
async def test_undo_goes_back_through_each_own_move_to_the_deal(room, game):
    (alice,) = await room.start(f"{game} unrated", "Alice")
    positions = []
    while len(positions) < 8:
        if not alice.table.seats[alice.seat].draft and position(alice) not in positions:
            positions.append(position(alice))
        await alice.move()
    for earlier in reversed([each for each in positions if each != position(alice)]):
        assert "Alice takes a move back" in await alice.say("undo")
        assert position(alice) == earlier
    assert "nothing to take back" in await alice.say("undo")
    assert alice.table.was_helped


async def test_the_news_after_an_undo_is_that_of_the_new_moves(chats):
    alice = chats.alone(platform="words")
    await alice.say("new smecka unrated")
    await alice.move("deck")
    first = alice.room.board.news
    await alice.say("zpět", addressed=True)
    assert len(alice.room.board.news) == 1
    await alice.move("deck")
    assert alice.room.board.news[0] == first[0]


async def test_a_double_tap_takes_back_one_move_and_old_moves_are_stale(chats):
    alice = chats.alone()
    await alice.say("new smecka unrated")
    assert not any("Undo" in choice.label for choice in flat(alice.room.board.choices))
    await alice.move()
    before, same_position = position(alice), alice.room.board
    await alice.move()
    last = alice.room.board
    assert "out of date" in (await alice.tap("Undo", same_position)).text
    await alice.tap("Undo", last)
    assert "out of date" in (await alice.tap("Undo", last)).text
    for board in (same_position, last):
        assert "out of date" in (await alice.choose(moves_in(board.choices)[0])).text
    assert position(alice) == before


async def test_an_ai_that_was_still_thinking_does_not_move_after_an_undo(chats):
    alice, hub = chats.alone(), chats.hub
    await alice.say("new smecka unrated")
    choice = moves_in(alice.room.board.choices)[-1]
    step = Step(hub.config, hub.store, hub.time.now)
    dispatch.run(step, lambda step: dispatch.handle(step, Chosen(alice.sender, choice.data)))
    (job,) = step.jobs
    dispatch.run(step, lambda step: dispatch.handle(step, Command(alice.sender, "undo")))
    (table,) = step.tables_of(alice.person)
    dispatch.run(step, lambda step: transitions.play(step, table, table.game.to_act[0], ["deck"]))
    played = table.game.moves_played
    assert table.ai_to_act
    dispatch.run(step, job.work())
    assert table.game.moves_played == played
    hub.store.discard()


async def test_edward_and_his_bears_are_one_move_and_a_draft_goes_first(chats):
    alice = chats.alone(platform="words")
    await alice.say("new medved unrated")
    await alice.room.reach(can_play_edward)
    before = position(alice)
    edward = next(str(move) for move in alice.view.moves if move.verb == "edward")
    await alice.move(edward)
    await alice.say("undo")
    assert (position(alice), alice.view.phase, alice.table.undos) == (before, "play", 0)
    await alice.move(edward)
    for _ in range(3):
        await alice.move(str(alice.view.moves[0]))
    await alice.say("undo")
    assert (position(alice), alice.table.undos) == (before, 1)


async def test_a_rated_match_has_no_undo_even_after_a_hint(chats):
    alice = chats.alone()
    await alice.say("new smecka bo3")
    await alice.say("hint yes")
    await alice.move()
    assert "unrated" in await alice.say("undo")
    assert alice.table.undos == 0


async def test_the_seals_fit_the_record_and_the_end_is_final(chats):
    alice = chats.alone()
    await alice.say("new smecka unrated")
    await alice.move()
    await alice.say("undo")
    await alice.room.play_until()
    record = alice.room.table.game.record()
    assert "1 move was taken back" in alice.room.last and record_hash(record) in alice.room.last
    assert Game.from_record(record).commitment() in text_of(alice.room.messages[0])
    assert "record is sealed" in await alice.say("undo")


async def test_undo_is_refused_with_the_way_to_a_table_that_has_it(chats):
    alice = chats.alone()
    await alice.say("new smecka")
    await alice.move()
    await alice.say("hint yes")  # A loss is still rated.
    bob, _ = await chats.group().start("smecka hints", "Bob", "Cyril")
    before = chats.stored()
    assert "in a rated game" in await alice.say("undo") and "/new unrated" in alice.room.last
    assert "of your own against the AI" in await bob.say("undo")
    assert "type it alone" in await alice.say("undo 2")
    assert chats.stored() == before
    assert "undo –" not in await alice.say("help")


async def test_a_hint_before_the_first_move_allows_undo_but_not_in_a_pause(chats):
    alice = chats.alone()
    await alice.say("new smecka")
    await alice.say("hint yes")
    await alice.move()
    assert "undo –" in await alice.say("help")
    await alice.say("pause")
    assert "paused" in await alice.say("undo")
    await alice.say("resume")
    assert "takes a move back" in await alice.say("undo")


async def test_a_page_starts_anew_even_if_as_many_moves_were_played_again(chats):
    alice, hub = chats.alone(), chats.hub
    await alice.say("new smecka unrated")
    key = alice.table.key
    await hub.apply(lambda step: transitions.watch_code(step, step.store.get(Table, key)))
    page = Page(Viewer(alice.table.watch_code, alice.person))
    await alice.move("deck")
    assert any("Undo" in choice["label"] for choice in (await hub.read(page.update))["more"])
    await alice.say("undo")
    await alice.move("deck")
    update = await hub.read(page.update)
    assert "log" in update and "frames" not in update


async def test_undo_works_after_a_restart(tmp_path):
    async with running_hub(tmp_path / "brloh.db") as hub:
        alice = FakeChats(hub).alone()
        await alice.say("new smecka unrated scripted")
        before = position(alice)
        await alice.move()
    async with running_hub(tmp_path / "brloh.db") as hub:
        alice = FakeChats(hub).alone()
        await alice.say("undo")
        assert position(alice) == before
