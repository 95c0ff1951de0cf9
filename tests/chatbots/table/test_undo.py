"""Taking a move back."""

from functools import partial

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Chosen, Command
from brloh.chatbots.contract.live import PLATFORM, Viewer
from brloh.chatbots.table import dispatch
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page.pages import Page
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import Undo
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.rules.finding import tables_of
from brloh.engine import Game, record_hash
from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats, flat, moves_in, seals_in


def position(player):
    return player.table.game.record()


def can_play_edward(view):
    return any(move.verb == "edward" for move in view.moves)


@pytest.mark.parametrize("game", ["medved 3", "smecka teams"])
async def test_undo_goes_back_through_each_own_move_to_the_deal(room, game):
    (alice,) = await room.start(f"{game} unrated", "Alice")
    positions = []
    while len(positions) < 8:
        if not alice.table.decision.draft(alice.seat) and position(alice) not in positions:
            positions.append(position(alice))
        await alice.move()
    for earlier in reversed([each for each in positions if each != position(alice)]):
        assert "Alice takes a move back" in await alice.say("undo")
        assert position(alice) == earlier
    assert "nothing to take back" in await alice.say("undo")
    assert alice.table.undos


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
    (table,) = tables_of(step, alice.person)
    dispatch.run(step, lambda step: turns.play(step, table, table.game.to_act[0], ["deck"]))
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


async def test_the_seals_fit_the_record_and_the_end_is_final(chats):
    alice = chats.alone()
    await alice.say("new smecka unrated")
    await alice.move()
    await alice.say("undo")
    await alice.room.play_until()
    record = alice.room.table.game.record()
    assert "1 move was taken back" in alice.room.last
    assert seals_in(alice.room.messages) == [Game.from_record(record).commitment(), record_hash(record)]
    assert "record is sealed" in await alice.say("undo")


async def test_undo_is_refused_among_people(chats):
    bob, _ = await chats.group().start("smecka hints", "Bob", "Cyril")
    await bob.room.play_until(lambda table: table.game.moves_played > 3)
    before = chats.stored()
    assert "of your own against the AI" in await bob.say("undo")
    assert "type it alone" in await bob.say("undo 2")
    assert chats.stored() == before
    assert "undo –" not in await bob.say("help")


@pytest.mark.parametrize("way", ["typed", "button"])
async def test_undo_while_paying_edward_goes_back_only_to_before_edward(room, way):
    (alice,) = await room.start("medved", "Alice")
    await alice.move()
    await room.reach(can_play_edward)
    before = position(alice)
    await alice.move(next(str(move) for move in alice.view.moves if move.verb == "edward"))
    await alice.move(str(alice.view.moves[0]))
    await (
        alice.say("undo")
        if way == "typed"
        else alice.choose(Undo(alice.table.decision.number).data(alice.table.key))
    )
    assert (position(alice), alice.view.phase, alice.table.undos) == (before, "play", 0)


async def test_help_offers_undo_but_a_pause_refuses_it(chats):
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
    await hub.apply(lambda step: turns.watch_code(step, step.store.get(Table, key)))
    page = Page(Viewer(alice.table.watch_code, alice.person), Place(PLATFORM, "page"), {}, set())
    await alice.move("deck")
    assert (await hub.read(partial(page.update, news=[]))).screen.undo
    await alice.say("undo")
    await alice.move("deck")
    update = await hub.read(partial(page.update, news=[]))
    assert update.log is not None and not update.frames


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
