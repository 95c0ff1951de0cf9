"""Typed commands: their names in each language, their buttons, and their one check."""

from collections import Counter

import pytest

from brloh.chatbots.contract.inputs import Added
from brloh.chatbots.table.catalogue import LISTED, TYPED
from brloh.chatbots.table.club.commands import Correct, OpenTournament, Substitute
from brloh.chatbots.table.club.model import Format
from brloh.chatbots.table.core.commands import Play, read_data
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.model import Setup, Stage
from brloh.chatbots.text.catalogue import catalogue, spellings
from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats, flat


@pytest.mark.parametrize(
    "command",
    [
        *(kind() for kind in TYPED),
        commands.New(game="smecka", players=0, teams=False, clock=0, another=True),
        commands.Join("person", 3),
        commands.Kick("Žofie, 50 %: a"),
        commands.Stop(False),
        OpenTournament(format=Format.LEAGUE, best_of=3),
        Substitute(old=4, ai=True),
        Correct(12, again=True),
        Play("take 1 0", 7, 0),
    ],
    ids=repr,
)
def test_a_button_gives_back_the_command_that_it_was_made_from(command):
    assert read_data(command.data("0123456789abcd")) == ("0123456789abcd", command)


@pytest.mark.parametrize(
    "words", ["new:chess", "new:medved,,,,,5", "new:medved,,,,,,1,1", "settings:xx", "learn:x"]
)
async def test_a_forged_button_is_refused_and_stores_nothing(chats, words):
    assert (await chats.alone().choose(f"b::{words}")).alert
    assert chats.stored() == []


def test_no_word_names_two_commands():
    words = Counter(word for kind in TYPED for word in spellings(f"command-{kind.name}"))
    assert max(words.values()) == 1


@pytest.mark.parametrize("kind", LISTED, ids=lambda kind: kind.name)
async def test_a_commands_czech_name_does_what_its_english_name_does(chats, kind):
    czech, answers = catalogue("cs")(f"words-command-{kind.name}").partition(",")[0], []
    for name in (kind.name, czech.upper()):
        room = chats.group("words", name)
        player = room.player("Alena", name)
        await player.say("new medved")
        await player.say(name)
        answers.append((len(room.messages), room.table and room.table.stage, room.last[:12]))
    assert czech != kind.name and answers[0][:2] == answers[1][:2] and answers[0][0] > 1


async def test_a_game_is_set_up_and_played_in_czech_alone(chats):
    room = chats.group("words")
    alena, bara = room.player("Alena"), room.player("Bára")
    await alena.say("nastavení jazyk čeština", admin=True)
    assert "!pause (pauza)" in await alena.say("nápověda pauza")
    await alena.say("nová smečka dvojice na 2 výhry podle pouček 5 minut")
    for player, words in ((bara, "hraju s Alena"), (alena, "rozdat"), (bara, "pauza"), (alena, "pokračovat")):
        await player.say(words)
    assert room.table.setup == Setup(game="smecka", teams=True, best_of=3, level="scripted", clock=300)
    assert room.table.running and len(room.table.side_of(alena.seat)) == 2
    for player in (alena, bara):
        await player.say("ukončit ano")
    assert room.table.stage is Stage.OVER


async def test_a_czech_word_for_a_move_and_a_command_is_the_move_only_when_that_is_legal(chats):
    alena = chats.alone("Alena", "words")
    await alena.say("new medved", language="cs")
    await alena.room.reach(lambda view: view.phase == "defend")
    for _ in range(2):
        await alena.say("vzdát")
    assert [alena.seat, "yield"] in alena.room.table.game.record()["moves"]
    await alena.room.reach(lambda view: view.phase == "play")
    assert "se vzdává" in await alena.say("vzdát")


async def test_the_greeting_offers_the_other_language_until_the_chat_has_played(room):
    alice = room.player("Alice")
    await room.chats.submit(Added(alice.sender))
    greeting = room.messages[-1]
    await alice.tap("Čeština", greeting)
    assert "Vítej" in room.last and "🌐 English" in [choice.label for choice in room.messages[-1].menu]
    czech = room.messages[-1]
    await room.start("medved")
    await alice.say("concede")
    await alice.tap("English", czech)
    assert "Čeština" in await alice.say("settings")


async def test_anything_unknown_in_private_gets_the_buttons_that_fit(chats):
    alice = chats.alone()
    await alice.type("ahoj")
    await alice.tap("Smečka", alice.room.messages[-1])
    await alice.say("pause")
    await alice.type("haló")
    labels = [choice.label for choice in flat(alice.room.messages[-1].choices)]
    assert "▶️ Play on" in labels and "💡 Hint" not in labels


async def test_forget_in_a_group_leaves_nothing_in_the_data_folder(tmp_path):
    async with running_hub(tmp_path / "brloh.db") as hub:
        chats = FakeChats(hub)
        for command in ("start", "settings pictures on", "learn medved"):
            await chats.alone("Zdenka").say(command)
        zdenka, bob = await chats.group().start("medved", "Zdenka", "Bob")
        await bob.say("concede")
        await zdenka.say("forget yes")
        await hub.tick()
        assert [file.name for file in tmp_path.iterdir() if b"zdenka" in file.read_bytes().lower()] == []
