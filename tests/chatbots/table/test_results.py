"""No way out of a loss, and numbers that mean what they say."""

import re

import pytest

from brloh.chatbots.table.commands import COMMANDS, LISTED
from brloh.chatbots.table.model import DAY, GAME_LIFE, Outcome, Stage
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
    assert "No rated game" in await alice.say("top")


async def test_a_partner_cannot_consent_for_the_other_pair(room):
    players = await room.start("smecka teams", "Alice", "Bob", "Cid", "Dan")
    first, rival, partner, _ = sorted(players, key=lambda player: player.seat)
    for player in (first, partner):
        await player.say("stop yes")
    assert room.table.stage is Stage.PLAYING
    await rival.say("stop yes")
    assert room.table.outcomes == [Outcome.VOID] * 4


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
    assert room.table.outcomes[0] is Outcome.LOST


@pytest.mark.parametrize("way_out", [["stop"], ["hint", "stop"], ["leave"], ["pause"], []])
async def test_a_game_against_the_ai_that_has_begun_cannot_be_left_for_free(chats, way_out):
    alice = chats.alone()
    await alice.say("new smecka")
    await alice.move()
    for command in way_out:
        await alice.say(command)
    await chats.wait(GAME_LIFE)
    assert await rating(alice) < 1000


@pytest.mark.parametrize("first", ["hint", None])
async def test_a_game_against_the_ai_is_free_to_stop_if_it_had_no_move_or_was_unrated_first(chats, first):
    alice = chats.alone()
    await alice.say("new smecka")
    if first:
        await alice.say(first)
        await alice.move()
    assert "no result" in await alice.say("stop")
    assert await rating(alice) == 1000


@pytest.mark.parametrize("setup", ["smecka 6", "smecka teams", "medved"])
async def test_a_rating_never_rises_on_a_loss_or_falls_on_a_win(chats, setup):
    room = chats.group()
    players = await room.start(setup)
    for game in range(1, 13):
        before = [await rating(player) for player in players]
        await room.play_until()
        for player, old in zip(players, before, strict=True):
            outcome, new = room.table.outcomes[player.seat], await rating(player)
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
    lines = re.findall(r"^\d\. [^:]+", await alice.say("top"), re.M)
    assert lines == ["1. Alice", "2. Ben (＠big)", "2. Ben (＠small)"]
    assert "Medvěd WRR: Ben (＠small)" in await alice.say("stats @small")


async def test_stats_top_and_history_heed_their_words(room):
    alice, bara = await room.start("medved", "Alice", "Bára")
    await alice.say("concede")
    await room.chats.wait(40 * DAY)
    for _ in range(2):
        await room.rematch()
        await bara.say("concede")
    assert "Alice against Bára: 2:1" in await alice.say("stats BARA")
    assert "Nobody of that name" in await alice.say("stats Zed")
    assert "1. Alice: won 2 of 2\n2. Bára: won 0 of 2" in await alice.say("top měsíc")
    assert "No rated game" in await alice.say("top smecka")
    assert "I don't know “year”" in await alice.say("top year")
    assert "3. 🐻 Medvěd WRR, 40 days ago: lost, with Bára" in await alice.say("history")
    assert len({await alice.say(f"record {number}") for number in (1, 2, 3)}) == 3
    assert "Review for Alice" in await alice.say("review 3")
    assert "no game with that number" in await alice.say("review 4")


@pytest.mark.parametrize("name", LISTED)
async def test_no_command_drops_a_word(chats, name):
    room = chats.group("words")
    alice, _ = await room.start("smecka")
    stored = chats.stored()
    said = await alice.say(f"{name} xyzzy", admin=True)
    assert chats.stored() == stored
    assert COMMANDS[name].takes_words or "don't understand the words" in said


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
        if file.stem not in ("table", "tournament")
    )
    assert not any("/stop" in file.read_text(encoding="utf-8") for file in others)  # They bypass `Audience`.


async def test_help_fits_one_screen_and_the_moment(room):
    alice = room.player("Alice")
    for command, listed, unlisted in [
        ("rules", "rematch", "pause"),
        ("new smecka", "deal", "pause"),
        ("deal", "pause", "deal"),
    ]:
        await alice.say(command)
        await alice.say("help")
        text = text_of(room.messages[-1])
        assert f"{listed} – " in text and f"{unlisted} – " not in text and len(text.splitlines()) <= 18
