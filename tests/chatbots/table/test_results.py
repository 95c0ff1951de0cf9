"""Ways to end a game, and numbers that mean what they say."""

import re

import pytest

from brloh.chatbots.table.catalogue import LISTED
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.model import Outcome, Stage
from brloh.chatbots.table.play.model.table import GAME_LIFE, LOBBY_LIFE
from brloh.chatbots.text.catalogue import LANGUAGES, files_of
from brloh.chatbots.text.markup import spans
from tests.support.table.chats import text_of


async def rating(player):
    found = re.search(r"Rating (\d+)", await player.say("stats"))
    return int(found[1]) if found else 1000


async def test_stop_asks_first_and_calling_off_needs_the_other_side(room):
    alice, bob = await room.start("medved")
    assert "End this game?" in await alice.say("stop", admin=True)
    await alice.say("stop yes", admin=True)
    assert (room.table.stage, room.messages[-1].calls) == (Stage.PLAYING, (bob.person,))
    assert "Bob wants to play on" in await bob.say("stop no")
    await bob.say("stop yes")
    assert room.table.stage is Stage.PLAYING
    await alice.tap("Agree", room.messages[-1])
    assert "called off by agreement" in room.last
    assert "Nobody here has finished" in await alice.say("top")


async def test_a_partner_cannot_consent_for_the_other_pair(room):
    players = await room.start("smecka teams", "Alice", "Bob", "Cid", "Dan")
    first, rival, partner, _ = sorted(players, key=lambda player: player.seat)
    for player in (first, partner):
        await player.say("stop yes")
    assert room.table.stage is Stage.PLAYING
    await rival.say("stop yes")
    assert room.table.verdict.outcomes == [Outcome.VOID] * 4


async def test_an_old_offer_cannot_be_taken_up_when_the_game_has_turned(room):
    players = await room.start("smecka 3 clock off")
    mover = room.awaited[0]
    await mover.say("stop yes")
    await room.chats.wait(600)
    await mover.move()
    await next(player for player in players if player is not mover).say("stop yes")
    assert room.table.stage is Stage.PLAYING


async def test_an_admin_without_a_seat_can_stop_a_game_after_a_question(room):
    await room.start("medved")
    eve = room.player("Eve")
    assert "Only its players or a chat admin" in await eve.say("stop yes")
    assert "Stop it for all of them" in await eve.say("stop", admin=True)
    assert "Eve stopped the game" in await eve.say("stop yes", admin=True)


async def test_conceding_loses_the_game_and_its_point_in_the_match(room):
    alice, bob = await room.start("medved bo3")
    assert "Bob wins the game" in await alice.say("concede")
    assert await rating(alice) < 1000 < await rating(bob)
    await room.rematch()
    assert (room.table.stage, room.table.series) == (Stage.PLAYING, [0, 1])


async def test_the_others_play_on_after_a_concession(room):
    alice, _ = await room.start("smecka 4")
    await alice.say("concede")
    assert not await room.play_until()
    assert room.table.verdict.outcomes[0] is Outcome.LOST


@pytest.mark.parametrize("way_out", [["stop"], ["hint", "stop"], ["leave"], ["pause"], []])
async def test_a_game_against_the_ai_can_be_left_for_free(chats, way_out):
    alice = chats.alone()
    await alice.say("new smecka")
    await alice.move()
    for command in way_out:
        await alice.say(command)
    await chats.wait(GAME_LIFE)
    assert "no result" in await alice.say("history")
    assert "not finished a game" in await alice.say("stats")


@pytest.mark.parametrize("setup", ["smecka 6", "smecka teams", "medved"])
async def test_a_rating_never_rises_on_a_loss_or_falls_on_a_win(chats, setup):
    room = chats.group()
    players = await room.start(setup)
    for game in range(1, 13):
        before = [await rating(player) for player in players]
        await room.play_until()
        for player, old in zip(players, before, strict=True):
            outcome, new = room.table.verdict.outcomes[player.seat], await rating(player)
            assert {Outcome.WON: new >= old, Outcome.LOST: new <= old}.get(outcome, True)
            assert ("provisional" in room.last) == (game < 10)
        await room.rematch()


async def test_equal_ratings_share_a_place_and_namesakes_can_be_told_apart(chats):
    room = chats.group()
    alice, bens = room.player("Alice"), [room.player("Ben", id, handle=f"@{id}") for id in ("big", "small")]
    await alice.say("new medved")
    for ben in bens:
        await ben.say("join")
    await alice.say("deal")
    for ben in bens:
        await ben.say("concede")
    lines = re.findall(r"^• [^:]+", await alice.say("top"), re.M)
    assert lines == ["• Alice", "• Ben (＠big)", "• Ben (＠small)"]
    assert re.findall(r"^\d\.", await alice.say("top week"), re.M) == ["1.", "2.", "2."]
    assert "Medvěd WRR: Ben (＠small)" in await alice.say("stats @small")


async def test_stats_top_and_history_heed_their_words(room):
    alice, bara = await room.start("medved", "Alice", "Bára")
    await alice.say("concede")
    await room.chats.wait(40 * DAY)
    for _ in range(2):
        await room.rematch()
        await bara.say("concede")
    assert "Alice against Bára: 2:1" in await alice.say("stats BARA")
    assert "nobody of that name" in await alice.say("stats Zed")
    assert "1. Alice: won 2 of 2\n2. Bára: won 0 of 2" in await alice.say("top měsíc")
    assert "Nobody here has finished" in await alice.say("top smecka")
    assert "I don't know “year”" in await alice.say("top year")
    assert "3. 🐻 Medvěd WRR, 40 days ago: lost, with Bára" in await alice.say("history")
    assert len({await alice.say(f"record {number}") for number in (1, 2, 3)}) == 3
    assert "Review for Alice" in await alice.say("review share 3")
    assert "no game with that number" in await alice.say("review 4")


@pytest.mark.parametrize("name", [kind.name for kind in LISTED])
async def test_no_command_drops_a_word(chats, name):
    room = chats.group("words")
    alice, _ = await room.start("smecka")
    stored = chats.stored()
    said = room.chats.count()
    await alice.say(f"{name} xyzzy", admin=True)
    assert (chats.stored(), room.chats.count()) == (stored, said + 1)


async def test_stop_is_never_printed_so_that_a_tap_would_send_it(chats):
    room = chats.group()
    alice, _ = await room.start("smecka")
    for command in ("help", "help all", "new"):
        await alice.say(command)
        tags = [span.tags for span in spans(room.messages[-1].full_text) if "/stop" in span.text]
        assert tags and all("code" in each for each in tags)
    others = (
        file
        for language in LANGUAGES
        for file in files_of(language)
        if file.stem not in ("table", "tournament", "learn")
    )
    assert not any("/stop" in file.read_text(encoding="utf-8") for file in others)  # They bypass `Audience`.


async def test_help_fits_one_screen_and_the_moment(room):
    alice = room.player("Alice")
    for command, listed, unlisted in [
        ("rules", "stats", "rematch"),
        ("new smecka", "deal", "pause"),
        ("deal", "pause", "deal"),
    ]:
        await alice.say(command)
        await alice.say("help")
        text = text_of(room.messages[-1])
        assert f"{listed} – " in text and f"{unlisted} – " not in text and len(text.splitlines()) <= 18


@pytest.mark.parametrize("way_out", ["concede", "leave"])
async def test_a_friend_cannot_kick_a_loss_away(room, way_out):
    alice, bob, _ = await room.start("smecka 3", "Alice", "Bob", "Cid")
    await bob.say(way_out)
    await alice.say("kick bob")
    await room.play_until()
    assert await rating(bob) < 1000


async def test_a_player_cannot_kick_their_way_through_a_match(room):
    players = await room.start("smecka bo3", "Alice", "Bob", "Cid", "Dan")
    host = players[0]
    rival = next(player for player in players if (player.seat - host.seat) % 2)
    assert "Nobody can be removed" in await host.say(f"kick {rival.name}", admin=True)
    await room.play_until()
    await host.say("rematch")
    await rival.say("join")
    assert "Nobody can be removed" in await host.say(f"kick {rival.name}")


@pytest.mark.parametrize("command", ["clock 30 s", "settings clock 30 s"])
async def test_a_shorter_clock_begins_with_the_next_game(room, command):
    await room.player("Alice").say("settings clock 1 day", admin=True)
    alice, _ = await room.start("medved")
    assert "From the next one on: 30 s" in await alice.say(command, admin=True)
    assert room.table.clock_limit == DAY
    await alice.say("concede")
    await room.rematch()
    assert room.table.clock_limit == 30


async def test_a_match_cannot_be_forked_to_win_it_by_a_no_show(room):
    players = await room.start("smecka bo5", "Alice", "Bob", "Cid", "Dan")
    await room.play_until()
    await room.rematch()
    await players[0].say("concede")
    assert "That match has gone on" in await players[0].say("rematch")


async def test_the_wait_for_a_next_game_cannot_be_put_off(room):
    alice, bob = await room.start("medved bo3")
    await bob.say("concede")
    await alice.say("rematch")
    await room.chats.wait(LOBBY_LIFE - 60)
    await bob.say("table")
    await room.chats.wait(60)
    assert "takes the match" in await alice.say("claim")


async def test_staying_away_loses_a_match_that_has_an_ai_in_it_too(room):
    alice, _ = await room.start("smecka 3 bo3")
    await room.play_until()
    await alice.say("rematch")
    await room.chats.wait(LOBBY_LIFE)
    await alice.say("claim")
    assert "Matches: won 1 of 1" in await alice.say("stats")


async def test_one_absent_player_does_not_hold_up_a_match_of_three(room):
    alice, bob, _ = await room.start("smecka 3 bo3", "Alice", "Bob", "Cid")
    await room.play_until()
    await alice.say("rematch")
    await bob.say("join")
    assert "ready on the other side" in await alice.say("deal")
    await room.chats.wait(LOBBY_LIFE)
    await alice.say("deal")
    assert room.table.stage is Stage.LOBBY and bob.person in room.board.calls
    await bob.say("join")
    await bob.say("deal")
    assert room.table.stage is Stage.PLAYING


async def test_top_takes_several_games_but_one_period(room):
    alice, _ = await room.start("medved")
    await alice.say("concede")
    assert "• Bob" in await alice.say("top medved smecka")
    assert "one period" in await alice.say("top week month")


@pytest.mark.parametrize(
    ("command", "label"),
    [("new 3 bo3 hard 5 min", "another"), ("tournament league bo3 hard 5 min", "Smečka")],
)
async def test_a_question_about_the_set_up_keeps_its_other_words(chats, command, label):
    room = chats.group()
    await room.player("Bob").say("new")
    alice = room.player("Alice")
    await alice.say(command)
    await alice.tap(label, room.messages[-1])
    assert '"teams":false,"level":"level8","best_of":3,"clock":300' in str(chats.stored())


async def test_picking_a_game_in_private_keeps_the_match(chats):
    alice = chats.alone()
    await alice.say("new 3 bo3")
    await alice.tap("Smečka", alice.room.messages[-1])
    assert alice.table.setup.best_of == 3


async def test_a_kicked_player_is_not_told_that_they_conceded(room):
    alice, bob = await room.start("medved")
    await bob.say("leave")
    await alice.say("kick bob")
    assert "You were removed" in await bob.say("stop")
