"""Results, ratings, series, the coach, the sealed deal, and `forget`."""

import json
import re

from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.table.scores.model import Leaderboard, leaderboard_key
from brloh.engine import Game, record_hash
from tests.support.table.chats import seals_in, text_of


def standings(room, game="smecka"):
    store = room.chats.hub.store
    leaderboard = store.get(Leaderboard, leaderboard_key(room.place.chat_key, game))
    store.keep()
    return {
        key.split()[1].title() if key.startswith(room.place.platform) else key: standing
        for key, standing in leaderboard.standings.items()
    }


async def test_winners_rise_and_losers_fall_with_the_ai_on_the_leaderboard(room):
    alice, _ = await room.start("smecka 4")
    await room.play_until()
    winner = room.names[room.table.game.winners[0]]
    rows = standings(room)
    assert set(rows) == {"Alice", "Bob", "ai level2"}
    for name in ("Alice", "Bob"):
        assert (rows[name].mu > 25) == (name == winner)
    assert (rows["ai level2"].played, rows["ai level2"].rated) == (1, 1)
    assert rows["ai level2"].won == winner.startswith("🤖")
    assert re.search(r"• 🤖 AI \(level 2\): \d+\? ", await alice.say("top"))


async def test_leaving_does_not_dodge_a_loss_or_earn_a_win(room):
    alice, _bob = await room.start("smecka 3")
    outcomes = set()
    while len(outcomes) < 2:
        before = standings(room)["Alice"].model_copy() if outcomes else None
        await alice.say("leave")
        await room.play_until()
        won, after = 0 in room.table.game.winners, standings(room)["Alice"]
        mu = before.mu if before else 25
        assert after.won == 0
        assert after.mu < mu
        outcomes.add(won)
        await room.rematch()


async def test_a_series_keeps_its_pairs_and_its_score(room):
    alice, _, _ = await room.start("smecka bo3", "Alice", "Bob", "Cid")
    names, wins = room.names, [0, 0]
    while max(wins) < 2:
        if any(wins):
            assert "first with 2 games" in room.last
            await room.rematch()
            assert any(f"Game {sum(wins) + 1} of a best of 3" in m.full_text for m in room.messages[-2:])
        await room.play_until()
        wins[room.table.game.winners[0]] += 1
        assert (room.table.series, room.names) == (wins, names)
    assert f"take the match, 2:{min(wins)}" in room.last
    assert re.search(rf"Best partnerships:\n🤝 .* won 2 of {sum(wins)}", await alice.say("top"))
    assert ("Matches: won 1 of 1" in await alice.say("stats")) == (wins[alice.seat % 2] == 2)
    await room.rematch()
    assert room.table.series == [0, 0]


async def test_a_hint_is_only_for_a_game_against_the_ai_which_is_never_rated(chats):
    alice, _ = await chats.group().start("smecka")
    assert "only for a game against the AI" in await alice.say("hint")
    alice = chats.alone()
    await alice.say("new smecka")
    assert re.search(r"would play: .+\nWhy: .+\n\d+% to win", await alice.say("hint yes"))
    await alice.room.play_until()
    assert (standings(alice.room)["Alice"].played, standings(alice.room)["Alice"].rated) == (1, 0)


async def test_a_hint_in_a_group_is_private(room):
    (alice,) = await room.start("medved unrated", "Alice")
    await alice.say("hint")
    assert "would play" not in room.transcript
    hint = (
        (await alice.tap("Hint")).text if alice.sender.style.buttons else text_of(alice.private_messages[-1])
    )
    assert "would play" in hint


async def test_the_record_fits_both_seals_and_comes_only_after_the_game(room):
    alice, _ = await room.start("medved")
    assert "until the game is over" in await alice.say("record")
    await room.play_until()
    deal, whole = seals_in(room.messages)
    await alice.say("record")
    record = json.loads(room.messages[-1].attachment.text)
    assert (Game.from_record(record).commitment(), record_hash(record)) == (deal, whole)
    assert room.messages[-1].attachment.name == f"medved-{whole[:8]}.json"


async def test_forget_erases_a_person_and_leaves_the_others_their_game(room):
    chats = room.chats
    alone = chats.alone("Zdenka", room.place.platform)
    await alone.say("new smecka")
    await alone.room.play_until()
    zdenka, bob = await room.start("smecka teams", "Zdenka", "Bob")
    await room.play_until()
    await room.rematch()
    port = chats.hub.port(room.place.platform)
    await port.write_note("room of zdenka", "secret")
    stored = chats.stored()
    assert "cannot be undone" in await zdenka.say("forget")
    assert chats.stored() == stored
    await zdenka.say("forget yes")
    assert "zdenka" not in "\n".join(chats.hub.store._db.iterdump()).lower()
    assert room.table.stage is Stage.PLAYING
    await room.play_until()
    assert "Played 2" in await bob.say("stats")


async def test_a_chat_starts_in_its_first_users_language_and_admins_change_it(room):
    await room.player("Alena", language="cs-CZ").say("new smecka")
    bob = room.player("Bob", language="en")
    assert "vede stůl" in await bob.say("join")
    await bob.say("settings language English", admin=True)
    assert "(host)" in await bob.say("table")


async def test_pictures_are_a_setting_and_leave_the_text_whole(room):
    alice, _ = await room.start("smecka")
    before = room.board
    await alice.say("settings pictures on", admin=True)
    await alice.say("table")
    assert (before.scene, room.board.scene.kind, room.board.text) == (None, "smecka", before.text)


async def test_rules_and_help_use_the_platforms_prefix(room):
    alice = room.player("Alice")
    prefix = alice.sender.style.prefix
    assert f"{prefix}new – " in await alice.say("help")
    assert f"{prefix}rules and a game" in await alice.say("rules")
    assert "Wolf" in await alice.say("rules AMAROK")
    assert "Pipp" in await alice.say("rules pipp")
    assert "no game or card called “ace”" in await alice.say("rules ace")


async def test_kicking_the_other_person_does_not_unlock_hints(room):
    alice, bob = await room.start("smecka")
    await bob.say("leave")
    await alice.say("kick bob")
    assert "only for a game against the AI" in await alice.say("hint")


async def test_stopping_one_game_of_a_match_keeps_its_score(room):
    players = await room.start("smecka bo5")
    await room.play_until()
    await room.rematch()
    for player in players:
        await player.say("stop yes")
    await room.rematch()
    assert (room.table.stage, sum(room.table.series)) == (Stage.PLAYING, 1)


async def test_forget_closes_a_table_where_nobody_else_sits(room):
    (alice,) = await room.start("smecka", "Alice")
    await alice.say("forget yes")
    assert ("table is closed" in text_of(room.board), room.table) == (True, None)
