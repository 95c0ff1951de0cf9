import random
from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from brloh.chatbots.table.core.commands import Refusal, Words, read_data
from brloh.chatbots.table.people.model import Profile
from brloh.chatbots.table.people.skills import Skill, chances, fitting_level
from brloh.chatbots.table.play.commands import New
from brloh.chatbots.table.play.model import Setup, Stage
from brloh.chatbots.text.catalogue import catalogue
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats, flat


def read(text):
    """As it is typed, and carried by a button."""
    _, command = read_data(New.read(Words(text, catalogue("en"), {})).data())
    return command.applied(Setup(), catalogue("en"), {})


def skills_of(player):
    store = player.chats.hub.store
    profile = store.get(Profile, player.person.key)
    store.keep()
    return profile.skills if profile else {}


def labels(message):
    return " ".join(choice.label for choice in flat(message.choices))


@pytest.fixture
async def recorded():
    """Chats whose `levels` has the levels at which the AI has moved in each seat."""
    levels = {}

    class Recorder:
        def __init__(self, game, level, seed):
            self.level, self.opponent = level, load_opponent("scripted", seed)

        def choose(self, view):
            levels.setdefault(view.seat, set()).add(self.level)
            return self.opponent.choose(view)

    async with running_hub(config=replace(seeded_config(), opponent=Recorder)) as hub:
        chats = FakeChats(hub)
        chats.levels = levels
        yield chats


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("", {"level": "auto"}),
        ("Level 3 4", {"level": "level3", "players": 4}),
        ("4 level3", {"level": "level3", "players": 4}),
        ("ÚROVEŇ  5", {"level": "level5"}),
        ("level hard", {"level": "level8"}),
        ("easy level 2", {"level": "level2"}),
        ("automaticky", {"level": "auto"}),
        ("easy partner level 4", {"level": "level2", "partner": "level4", "teams": True, "game": "smecka"}),
        ("spoluhráč stejný 6", {"partner": "same", "players": 6, "teams": True, "game": "smecka"}),
        ("partner 3", {"partner": "level3", "teams": True, "game": "smecka"}),
    ],
)
def test_levels_are_read_as_people_type_them(text, wishes):
    assert read(text) == Setup(**wishes)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((text, "setup-level") for text in ("level 9", "level0", "level")),
        *((text, "setup-partner") for text in ("partner", "partner auto", "partner bob")),
        ("hard level 3", "setup-twice"),
        ("medved partner 3", "setup-no-pairs"),
    ],
)
def test_a_wrong_level_is_refused_with_its_cause(text, key):
    with pytest.raises(Refusal, match=key):
        read(text)


@pytest.mark.parametrize(
    ("words", "partner", "rivals"),
    [
        ("", "level8", "level2"),
        ("level 4 partner same", "level4", "level4"),
        ("partner 5", "level5", "level2"),
    ],
)
async def test_a_partner_plays_its_best_unless_asked(recorded, words, partner, rivals):
    alice = recorded.alone()
    await alice.say(f"new smecka teams {words}")
    await alice.room.play_until()
    around = [recorded.levels[(alice.seat + away) % 4] for away in (1, 2, 3)]
    assert around == [{rivals}, {partner}, {rivals}]
    assert f"AI partner: level {partner[-1]}" in alice.room.transcript


async def test_a_move_for_someone_out_of_time_is_at_their_own_level(recorded):
    room = recorded.group()
    await room.start("medved hard")
    late = room.awaited[0].seat
    for _ in range(2):
        await recorded.wait(61)
    assert recorded.levels == {late: {"level2"}}


@pytest.mark.parametrize("way", ["leave", "stay away", "tournament sub ai for Ben"])
async def test_a_pairs_weaker_half_is_not_replaced_by_the_best_level(recorded, way):
    room = recorded.group()
    ann, ben, *rivals = players = [room.player(name) for name in ("Ann", "Ben", "Cid", "Dan")]
    await ann.say("tournament smecka pairs")
    for player, pair in zip(players, "AABB", strict=True):
        await player.say(f"tournament join {pair}")
    await ann.say("tournament start")
    if "sub" in way:
        await ann.say(way)
    for player in (ann, *rivals, *[ben] * (way == "leave")):
        await player.say("tournament ready")
    await (ben.say(way) if way == "leave" else ann.say("deal"))
    await room.play_until(lambda table: table.game.moves_played > 8)
    assert recorded.levels == {(ann.seat + 2) % 4: {"level2"}}
    assert "sub" in way or (
        "🤖 Ben" in room.board.text and "Ben" not in room.board.text.replace("🤖 Ben", "")
    )


async def test_auto_starts_gently_says_so_and_follows_the_results_to_other_chats(chats):
    alice = chats.alone()
    await alice.say("new medved")
    assert "level 2 of 8 (auto" in alice.room.transcript
    await alice.say("concede")
    for game, level in (("medved", 1), ("smecka", 2)):
        room = chats.group(chat=game)
        await room.start(game, "Alice")
        assert f"level {level} of 8 (auto" in room.transcript


async def test_auto_rises_after_a_win_but_never_during_a_game(recorded):
    alice, room = recorded.alone(), recorded.group()
    await room.start("smecka", "Alice")
    await alice.say("new smecka level 5")
    for _ in range(30):
        await alice.room.play_until()
        if 0 in alice.room.table.verdict.winners:
            break
        await alice.say("rematch")
    assert skills_of(alice)["smecka"].beaten == 5
    recorded.levels.clear()
    await room.play_until()
    assert recorded.levels == {1: {"level2"}, 2: {"level2"}}
    level = fitting_level([skills_of(alice)["smecka"]])
    await room.rematch()
    assert (room.table.setup.level, room.table.level) == ("auto", f"level{level}")


@pytest.mark.parametrize(
    ("setup", "command", "counts"),
    [
        ("unrated", "table", True),
        ("unrated", "hint", False),
        ("unrated", "undo", False),
        ("random", "table", False),
    ],
)
async def test_only_an_unhelped_game_against_the_ladder_feeds_auto(chats, setup, command, counts):
    alice = chats.alone()
    await alice.say(f"new smecka {setup}")
    await alice.move()
    await alice.say(command)
    await alice.room.play_until()
    assert bool(skills_of(alice)) == counts


async def test_forget_erases_what_auto_knows(chats):
    alice = chats.alone()
    for command in ("new medved", "concede"):
        await alice.say(command)
    assert skills_of(alice)
    await alice.say("forget yes")
    assert "alice" not in str(chats.stored()).lower()


@pytest.mark.parametrize("sides", [2, 4])
def test_auto_finds_the_level_of_simulated_people(sides):
    rng = random.Random(0)

    def settled_level(own):
        skill = Skill()
        for _ in range(15):
            rivals = [level := fitting_level([skill])] * (sides - 1)
            won = rng.random() < chances([own, *rivals])[0]
            skill.count(level, chances([skill.estimate, *rivals])[0], won=won)
        return fitting_level([skill])

    for own in (2, 4, 6):
        assert sum(settled_level(own) for _ in range(100)) / 100 == pytest.approx(own, abs=0.6)


def test_one_lucky_win_raises_the_level_by_at_most_two():
    skill = Skill()
    skill.count(2, 0.1, won=True)
    assert fitting_level([skill]) == 4


async def test_the_lobbys_button_picks_a_level_and_a_partner(chats):
    room = chats.group()
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say("new smecka teams")
    await alice.tap("Options")
    assert "Only the host" in (await bob.tap("AI: auto")).text
    await alice.tap("AI: auto")
    picker = room.messages[-1]
    for label in ("5", "Like the rivals"):
        await alice.tap(label, picker)
    assert (room.table.setup.level, room.table.setup.partner) == ("level5", "same")
    assert "AI: level 5" in labels(room.board)
    await alice.tap("Deal")
    await alice.tap("auto", picker)
    assert room.table.level == "level5"


async def test_a_lobbys_level_can_be_typed(room):
    alice = room.player("Alice")
    await alice.say("new medved")
    for command, level in (
        ("harder", "level3"),
        ("level 7", "level7"),
        ("easier", "level6"),
        ("level auto", "auto"),
    ):
        await alice.say(command)
        assert room.table.setup.level == level


async def test_a_result_offers_easier_and_harder_within_the_ladder(room):
    [alice] = await room.start("medved easy", "Alice")
    assert "does not change during a game" in await alice.say("harder")
    await alice.say("concede")
    offered = (labels(room.board) + room.last).lower()
    assert "easier" in offered and "harder" in offered
    await (alice.tap("Easier") if alice.sender.style.buttons else alice.say("lehčí", addressed=True))
    assert (room.table.stage, room.table.level) == (Stage.PLAYING, "level1")
    await alice.say("concede")
    assert "easier" not in (labels(room.board) + room.last).lower()
    assert "Level 1 is the easiest" in await alice.say("easier")
    await alice.say("harder")
    assert room.table.level == "level2"


async def test_harder_asks_the_other_players_like_a_rematch(chats):
    room = chats.group()
    alice, bob = await room.start("smecka level 4")
    await room.play_until()
    result = room.board
    await bob.tap("Harder", result)
    assert (room.table.stage, room.table.setup.level) == (Stage.LOBBY, "level5")
    assert "Only the host, Bob" in (await alice.tap("Easier", result)).text
    await alice.tap("Rematch", result)
    assert (room.table.stage, room.table.level) == (Stage.PLAYING, "level5")


@pytest.mark.parametrize(
    ("setup", "why"), [("medved 2", "not your rival"), ("medved 3 bo3", "keeps its set-up")]
)
async def test_no_other_level_follows_a_game_without_the_ai_or_within_a_match(chats, setup, why):
    room = chats.group()
    alice, bob = await room.start(setup)
    for player in (alice, bob):
        await player.say("concede")
    assert "Harder" not in labels(room.board)
    assert why in await alice.say("harder")


async def test_level_takes_easier_and_harder_as_its_word(room):
    alice = room.player("Alice")
    await alice.say("new medved level 4")
    await alice.say("level Harder")
    assert room.table.setup.level == "level5"
