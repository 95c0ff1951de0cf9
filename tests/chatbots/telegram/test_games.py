"""Whole games against the real `brloh serve` process, through messages and taps alone."""

import asyncio
import json
import re
from collections import defaultdict

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import Game
from tests.support.serving import Served
from tests.support.telegram.bot_api import TOKEN
from tests.support.telegram.players import SHORT_GAME, TROPHY, Players, button_for, sit_down

PAGE_NUMBER = re.compile(r"\n\d+/\d+( · .*)?$")


@pytest.fixture
async def bot(telegram, tmp_path):
    async with Served(tmp_path, telegram_token=TOKEN, telegram_api_url=telegram.url) as served:
        yield served
    assert "Traceback" not in served.log and TOKEN not in served.log


class WatchedGroup:
    """A group with players and an onlooker, who all keep peeking."""

    def __init__(self, telegram, *names):
        self.telegram, group = telegram, telegram.group()
        self.players = [telegram.member(group, name, admin=name == names[0]) for name in names]
        self.onlooker = telegram.member(group, "Olga")
        self.peeks = defaultdict(set)

    async def play(self, players, moves=None):
        while moves != 0 and (member := await players.next_up()):
            if len(players.moves) % 3 == 0 and not member.panel:
                for reader in (*self.players, self.onlooker):
                    if reader in players.called():
                        continue  # Their tap opens a panel, which is checked as such.
                    cards = button_for(member.board, "hand") or button_for(member.board, "panel")
                    peek = await reader.press(member.board, cards.data)
                    self.peeks[reader].add(PAGE_NUMBER.sub("", peek.text))
            await players.move(member, SHORT_GAME)
            moves = moves and moves - 1

    async def check(self, players):
        """Replay the record, and hold all that each person was shown against what their seat knew."""
        onlooker, opening = self.onlooker, self.onlooker.ever_read()
        await onlooker.command("record")
        file = await self.telegram.until(lambda: onlooker.sees()[-1].document)
        record = json.loads(file[1])
        names = self._seat_names(opening, Game.from_record(record))
        boards, hands, peeks = _all_that_was_known(record, names)

        assert players.moves and [TROPHY in message.text for message in onlooker.sees()].count(True) == 1
        assert [message for message in onlooker.sees() if message.is_live] == [players.result]
        for player in self.players:
            seat = names.index(player.user.name)
            assert self.peeks[player]
            assert all(any(page in peek for peek in peeks[seat]) for page in self.peeks[player])
            for panel in (m for m in player.chat.messages if m.only_for is player.user):
                shown = [_unindented(version) for version in panel.versions if "One moment" not in version]
                assert all(any(hand in version for hand in hands[seat]) for version in shown)
        public = "\n".join(boards)
        lines = {
            line for texts in (*hands.values(), *peeks.values()) for t in texts for line in t.splitlines()
        }
        secrets = {line for line in lines if line not in public}
        seen = {line.strip() for text in onlooker.ever_read() for line in text.splitlines()}
        assert secrets and not secrets & seen
        return names

    def _seat_names(self, texts, game):
        """From the line that opens a game, which lists the sides."""
        line = next(found[1] for text in texts if (found := re.search(r"(?:WRR|Smečka): (.*)\.\n", text)))
        listed = re.split(", | and | against | & ", line)
        seats = [seat for side in game.sides for seat in side]
        return tuple(name for _, name in sorted(zip(seats, listed, strict=True)))


def _all_that_was_known(record, names):
    game, wording = Game.from_record(record | {"moves": []}), Wording(catalogue("en"), names)
    presenter = PRESENTERS[game.name]
    boards, hands, peeks = set(), defaultdict(set), defaultdict(set)
    for mover, move in record["moves"]:
        boards.add(plain(presenter.board(game.view(None), wording)))
        for seat in range(game.players):
            hands[seat].add(plain(presenter.hand(game.view(seat), wording)))
            peeks[seat].add(plain(presenter.peek(game.view(seat), wording)))
        game.play(mover, move)
    return boards, hands, peeks


def _unindented(version):
    return version.replace("\n    ", "\n")


async def test_medved_with_two_people_and_one_ai_through_a_restart(telegram, bot):
    group = WatchedGroup(telegram, "Anna", "Ben")
    anna, ben = group.players
    players = await sit_down("medvěd 3", anna, ben)
    await group.play(players, moves=6)
    assert anna.board.photo
    await anna.command("settings pictures off")  # drawing a long game would take most of the test's time
    settings = await anna.reads("Pictures: off")
    settings.deleted = True  # its buttons are not the board's
    await players.menu(await players.next_up())  # the panel that is open now must work afterwards
    await bot.restart()
    await group.play(players)
    assert sum("🤖" in name for name in await group.check(players)) == 1


async def test_smecka_with_two_people_and_three_ais_through_a_crash(telegram, bot):
    group = WatchedGroup(telegram, "Anna", "Ben")
    players = await sit_down("SMECKA 5", *group.players)
    await group.play(players, moves=2)
    member = await players.next_up()
    await member.command("rules")  # once this has come, the board before it is known to be delivered
    await member.reads("For one card")
    await bot.stop(kill=True)
    await asyncio.gather(players.move(member), bot.start())  # a tap while the bot is down still counts
    assert list(telegram.api.taps.values())[-1].text.startswith("✓")
    await group.play(players)
    assert sum("🤖" in name for name in await group.check(players)) == 3


async def test_smecka_in_pairs_a_person_and_an_ai_against_two_people(telegram, bot):
    group = WatchedGroup(telegram, "Anna", "Ben", "Cyril")
    anna, ben, cyril = group.players
    players = Players(anna, ben, cyril)
    await anna.command("new")
    for label in ("Smečka", "Options", "Pairs", "With the AI"):
        await anna.tap(label)
    await ben.tap("🙋")
    await cyril.tap("With Ben")
    await anna.tap("Deal")
    await group.play(players)
    names = await group.check(players)
    assert "🤖" in names[names.index("Anna") - 2] and names[names.index("Ben") - 2] == "Cyril"


async def test_a_bad_token_ends_the_process_with_one_sentence(telegram, tmp_path):
    bot = Served(tmp_path, telegram_token="7000:revoked", telegram_api_url=telegram.url)
    await bot.start(wait=False)
    assert await bot.ended() != 0
    assert "rejected BRLOH_TELEGRAM_TOKEN" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log and "revoked" not in bot.log
