import re

import pytest

from brloh.chatbots.table.play.commands.base import TABLES_FOR_A_PERSON
from brloh.chatbots.table.play.model import Setup, Stage
from tests.support.table.chats import flat


def pairs(room):
    return {frozenset(room.names[index] for index in side) for side in room.table.game.sides}


@pytest.mark.parametrize(
    ("words", "setup"),
    [
        ("Smečka", Setup(game="smecka")),
        ("  SMECKA  ", Setup(game="smecka")),
        ("amarok 5", Setup(game="smecka", players=5)),
        ("medvěd", Setup(game="medved")),
        ("hard 3 wrr", Setup(game="medved", players=3, level="level8")),
        ("Medvěd WRR for 4 players", Setup(game="medved", players=4)),
        ("teams hard 4 smecka", Setup(game="smecka", players=4, teams=True, level="level8")),
        ("2v2v2", Setup(game="smecka", players=6, teams=True)),
        ("smečka ve dvojicích, lehká", Setup(game="smecka", teams=True, level="level2")),
        ("smecka best of 3", Setup(game="smecka", teams=True, best_of=3)),
    ],
)
async def test_new_takes_its_words_in_any_order_and_spelling(chats, words, setup):
    room = chats.group()
    await room.player("Alice").say(f"NEW {words}")
    assert room.table.setup == setup
    assert room.names == ["Alice"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("poker", "I don't know “poker”: name a game (medved or smecka)"),
        ("medved 5", "Medvěd WRR is for 2, 3 or 4 players"),
        ("smecka 0", "Smečka is for 3, 4, 5 or 6 players"),
        ("smecka 5 teams", "Smečka in pairs is for 4 or 6 players"),
        ("medved teams", "Medvěd WRR is not played in pairs"),
        ("9", "A table has 2, 3, 4, 5 or 6 seats"),
        ("medved smecka", "contradicts an earlier word"),
        ("smecka bo4", "best of 3 or best of 5"),
        ("x" * 300, "at most 200 characters"),
    ],
)
async def test_a_wrong_setup_gets_its_cause_and_stores_nothing(room, words, cause):
    assert cause in await room.player("Alice").say(f"new {words}")
    assert room.chats.stored() == []


async def test_the_host_picks_game_seats_and_level_with_buttons(chats):
    room = chats.group()
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say("new")
    await bob.tap("Join")
    assert "Only the host, Alice" in (await bob.tap("Medvěd")).text
    for label in ("Medvěd", "Options", "4 👤", "AI: auto"):
        await alice.tap(label)
    await alice.tap("3", room.messages[-1])
    assert "2 empty seats go to the AI (level 3)" in room.last
    await bob.tap("Deal")
    assert room.names == ["Alice", "Bob", "🤖 Bruno", "🤖 Luna"]


async def test_the_table_grows_with_its_people_until_the_game_is_full(room):
    players = [room.player(name) for name in "ABCDE"]
    await players[0].say("new medved")
    for player in players[1:]:
        said = await player.say("join")
    assert "Waiting for the next game: E" in said
    assert "too few seats for the 4 people" in await players[0].say("new 3")
    await players[0].say("deal")
    assert room.table.game.players == 4


async def test_partners_are_a_person_the_ai_or_anyone(room):
    a, b, c, d, e = (room.player(name) for name in ("Ann", "Bob", "Čeněk", "Dan", "Eva"))
    await a.say("new smecka 6 teams")
    await c.say("join")
    await b.say("join with cenek")
    assert "Bob has picked another partner" in await a.say("join with bob")
    await d.say("join with ai")
    await e.say("join random")
    assert "no seat left for an AI partner" in await e.say("join with ai")
    await a.say("deal")
    assert pairs(room) == {
        frozenset(pair) for pair in (("Bob", "Čeněk"), ("Dan", "🤖 Bruno"), ("Ann", "Eva"))
    }


async def test_a_partner_who_leaves_frees_the_other(room):
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say("new teams")
    await bob.say("join with alice")
    assert "Bob (host) 🤝 any partner" in await alice.say("leave")
    assert "table is closed" in await bob.say("leave")
    assert room.table is None


async def test_new_in_private_starts_at_once(chats):
    alice = chats.alone()
    await alice.say("new medved")
    assert alice.room.table.stage is Stage.PLAYING
    assert alice.room.board.secret


async def test_a_bare_new_in_private_is_one_tap_from_a_game(chats):
    alice = chats.alone()
    await alice.say("new hard")
    await alice.tap("Medvěd", alice.room.messages[-1])
    assert alice.room.table.setup == Setup(game="medved", level="level8")


async def test_a_person_has_one_table_in_a_place_and_may_have_others_elsewhere(chats):
    first, second = chats.group(topic="1"), chats.group(topic="2")
    alice, _ = await first.start("smecka")
    await second.start("medved 1 day")
    assert "already have a table here" in await alice.say("new medved")
    await first.play_until()
    assert second.table.stage is Stage.PLAYING


async def test_a_person_has_a_limit_of_tables(chats):
    for number in range(TABLES_FOR_A_PERSON + 1):
        said = await chats.group(chat=str(number)).player("Alice").say("new")
    assert f"You sit at {TABLES_FOR_A_PERSON} tables" in said


async def test_names_stay_text_and_stay_apart(chats):
    room = chats.group()
    names = ["🤖 Bruno", "bruno", "\u3164\u200b", "@room /stop \x02b\x1a🏆", "שלום\u202e"]
    players = [room.player(name, id=str(number)) for number, name in enumerate(names)]
    await players[0].say("new smecka 6")
    for player in players[1:]:
        await player.say("join")
    await players[0].say("deal")
    assert room.names == [
        "Bruno", "bruno (2)", "Player", "＠room ∕stop b", "\u2068שלום\u2069", "🤖 Luna",
    ]  # fmt: skip


async def test_an_anonymous_admin_may_stop_a_game_but_not_sit_down(room):
    ghost = room.player("Group", anonymous=True)
    assert "write anonymously" in await ghost.say("new", admin=True)
    await room.start("smecka")
    assert "stopped the game" in await ghost.say("stop yes", admin=True)


async def test_a_code_shows_one_table_in_three_places(chats):
    home, away = chats.group("buttons"), chats.group("words", "room")
    alice, bob, cid = home.player("Alice"), away.player("Bob"), chats.alone("Cid")
    await alice.say("new smecka 4")
    code = re.search(r"/join (\S+)", await alice.say("invite"))[1]
    assert "No open table has that code" in await bob.say("join 2222-2222-2222-2222")
    await bob.say(f"join {code.lower().replace('-', ' ')}")
    await cid.say(f"join {code}")
    await bob.say("deal")
    assert "No open table has that code" in await chats.alone("Dan").say(f"join {code}")
    await home.play_until()
    assert all("🏆" in room.last for room in (home, away, cid.room))
    assert not any(message.secret for message in home.messages + away.messages)
    await bob.say("rematch")
    assert cid.room.table.key == home.table.key
    await home.rematch()
    assert home.table.stage is Stage.PLAYING


async def test_a_lobby_button_does_nothing_at_the_next_table(chats):
    room = chats.group()
    alice = room.player("Alice")
    await alice.say("new smecka")
    old = room.board
    await alice.say("stop")
    await alice.say("new medved")
    before = chats.stored()
    for choice in flat(old.choices):
        assert "out of date" in (await alice.choose(choice)).text
    assert chats.stored() == before


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_guest_chat_can_step_out_and_is_free_again(chats, dealt):
    home, bob = chats.group(), chats.group(chat="guests").player("Bob")
    alice = home.player("Alice")
    await alice.say("new smecka")
    await bob.say("join " + re.search(r"/join (\S+)", await alice.say("invite"))[1])
    if dealt:
        await alice.say("deal")
    assert "This chat has left the table" in await (
        bob.room.player("Admin").say("stop yes", admin=True) if dealt else bob.say("leave")
    )
    await bob.say("new medved")
    await alice.say("deal")
    await home.play_until()
    await alice.say("rematch")
    assert (bob.room.table.setup.game, len(home.table.spots)) == ("medved", 1)


async def test_the_longest_set_up_fits_a_button(chats):
    room, bob = chats.group(), chats.group().player("Bob")
    await room.player("Alice").say("new smecka")
    await bob.say("new smecka 6 pairs bo3 scripted partner scripted 86400s hints")
    await bob.tap("another", room.messages[-1])
    assert (bob.table.setup.partner, bob.table.clock_limit, bob.table.setup.hints) == (
        "scripted",
        86400,
        True,
    )


async def test_a_lobby_shows_five_buttons_and_unfolds_the_rest_in_place(chats):
    room = chats.group()
    alice = room.player("Alice")
    await alice.say("new smecka")
    few = [choice.label for choice in room.board.menu]
    assert few == ["🙋 Join", "Leave", "▶️ Deal", "🔧 Options", "📜 Rules"]
    await room.player("Onlooker").tap("Options")
    assert len(room.board.menu) == len(few)
    await alice.tap("Options")
    await alice.tap("Pairs")
    assert room.board.amends and any("With the AI" in choice.label for choice in room.board.menu)
    await alice.tap("Fewer")
    assert {choice.label for choice in room.board.menu} == {*few, "🤝 With Alice"}
