"""Ratings, the ladder, and totals."""

import re

from brloh.chatbots.table.play.model import Ending, Outcome, Table, Verdict
from brloh.chatbots.table.scores import ratings


async def test_one_win_does_not_put_a_newcomer_above_a_settled_player(room):
    alice, bob = await room.start("medved")
    for game in range(12):
        await (bob if game % 12 in (0, 2, 4, 6, 8, 9, 10) else alice).say("concede")
        await room.rematch()
    await alice.say("stop yes")
    await bob.say("stop yes")
    cid, _ = await room.start("medved", "Cid", "Bob")
    result = await bob.say("concede")
    assert re.search(r"🏅 Cid: 1\d{3} \(\+\d+\)\n🏅 Bob: \d+ \(−\d+\)", result)
    assert re.search(r"1\. Alice.*\n2\. Bob.*\nProvisional.*\n• Cid", await cid.say("top"))


async def test_top_month_counts_every_one_of_5000_games(chats):
    room = chats.group()
    alice, _, cid = await room.start("medved", "Alice", "Bob", "Cid")
    key = room.table.key

    def play(step):
        for winner in [2] * 1700 + [1] * 1500 + [0] * 1800:
            outcomes = [Outcome.WON if seat == winner else Outcome.LOST for seat in range(3)]
            verdict = Verdict(ending=Ending.PLAYED, winners=(winner,), outcomes=outcomes)
            ratings.record(step, step.store.get(Table, key), verdict)

    await chats.hub.apply(play)
    assert "1. Alice: won 1,800 of 5,000\n2. Cid: won 1,700 of 5,000" in await alice.say("top month")
    assert "Cid against Alice: 1,700:1,800" in await cid.say("stats alice")


async def test_against_the_ai_a_person_climbs_the_ladder_and_has_no_rating(chats):
    alice = chats.alone()
    for level, helped in ((3, False), (6, True)):
        await alice.say(f"new smecka level {level}")
        while True:
            if helped:
                await alice.move()
                await alice.say("undo")
            await alice.room.play_until()
            if alice.room.table.verdict.winners == (0,):
                break
            await alice.say("rematch")
        assert ("does not count on the ladder" in alice.room.last) == helped
    stats = await alice.say("stats")
    assert "Highest level beaten: 3" in stats and "Rating" not in stats
    assert "beaten:\n1. Alice: 3" in await alice.say("top")


async def test_a_new_name_shows_at_once_at_the_table_and_in_the_scores(room):
    await room.start("medved")
    renamed = room.player("Robert", "bob")
    assert "Robert" in await renamed.say("table") and "Bob" not in room.last
    await renamed.say("concede")
    assert "Robert" in await renamed.say("top")
