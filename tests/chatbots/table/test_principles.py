"""The principles of who wins and loses, over random moves, silences, pauses, leavings and restarts.

The checks keep their own account of what people did, and do not trust a seat's status.
"""

import random
import re
from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from brloh.chatbots.table.core.documents import HOUR
from brloh.chatbots.table.play.model import Outcome, Stage
from brloh.chatbots.table.play.rules.readiness import READY_SECONDS
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats, text_of

SETUPS = [
    ("medved", 2),
    ("medved 4", 3),
    ("smecka", 1),
    ("smecka", 2),
    ("smecka", 3),
    ("smecka teams", 3),
    ("smecka teams", 4),
]
COMMANDS = ("pause", "resume", "resume", "join", "join", "leave", "claim", "claim", "kick {}", "clock 30 s")
ENDINGS = ("concede", "stop yes", "stop no")
SILENCES = (30, 60, 60, 60, 60, 60, 700, 8 * HOUR)
GAMES = 6


class Evening:
    """One game, and what its people have really done in it."""

    def __init__(self, room, players, rng):
        self.room, self.chats, self.players, self.rng = room, room.chats, players, rng
        self.now = self.chats.hub.time
        self.acted = dict.fromkeys(players, self.now())  # when each last did anything
        self.chose_to_go = set()
        self.idle = set()  # those who do nothing for now
        self.paused_at = 0

    async def run(self):
        for _ in range(400):
            before = self.room.table
            if before.stage is Stage.OVER:
                break
            before = before.model_copy(deep=True)
            actor = await self.something_happens()
            self.check_step(before, actor)
        else:
            await self.chats.wait(15 * 24 * HOUR)
            await self.chats.wait(15 * 24 * HOUR)
        await self.check_verdict()

    async def something_happens(self):
        rng, table, dice = self.rng, self.room.table, self.rng.random()
        if dice < 0.04:
            self.idle ^= {rng.choice(self.players)}
        awake = [player for player in self.players if player not in self.idle]
        movers = [player for player in self.room.awaited if player in awake and table.running]
        if dice < 0.8 and movers:
            await (actor := movers[0]).move()
        elif 0.8 < dice < 0.9 and awake:
            actor, command = rng.choice(awake), rng.choice(ENDINGS if dice > 0.893 else COMMANDS)
            await actor.say(command.format(rng.choice(self.players).name))
            self.chose_to_go |= {actor} if command in ("leave", "concede") else set()
        else:
            if dice > 0.99:
                self.chats.hub._up_since = self.now() + 30  # a restart
            await self.chats.wait(rng.choice(SILENCES))
            return None
        self.acted[actor] = self.now()
        return actor

    def check_step(self, before, actor):
        table = self.room.table
        assert table.clock_limit == before.clock_limit, "nobody is rushed"
        if before.running and table.pause and table.pause.by is not None:
            self.paused_at = self.now()
        for player in self.players:
            index = [seat.person for seat in table.seats].index(player.person)
            was, seat = before.seats[index], table.seats[index]
            if was.is_playing and actor not in (None, player):
                assert seat.in_game and not seat.has_given_up, "nobody is removed while they play"
            if table.running and before.pause and seat.active and table.is_timed:
                agreed_at = max(self.acted[player], self.paused_at)
                assert self.now() - agreed_at <= READY_SECONDS, "a clock runs only on those who have agreed"
            if (
                table.running
                and not seat.active
                and (player.sender.style.buttons or table.decision.number > before.decision.number)
            ):
                assert f"🤖 {player.name}" in self.room.board.text, "a stand-in is marked"
        if before.pause and actor is None and table.verdict is None:
            assert (table.decision, table.game.moves_played) == (before.decision, before.game.moves_played)

    async def check_verdict(self):
        table, result = self.room.table, text_of(self.room.board)
        verdict, people = (
            table.verdict,
            {each: [s.person for s in table.seats].index(each.person) for each in self.players},
        )
        assert ("wins the game" in result or "win the game" in result) == bool(verdict.winners)
        assert not verdict.rated or len({table.side_of(index) for index in people.values()}) > 1
        for player, index in people.items():
            outcome, side = verdict.outcomes[index], table.side_of(index)
            assert outcome is not Outcome.WON or side == verdict.winners
            assert side != verdict.winners or any(verdict.outcomes[each] is not Outcome.LOST for each in side)
            if outcome is Outcome.LOST and not table.seats[index].active and player not in self.chose_to_go:
                last_of_others = max(when for other, when in self.acted.items() if other is not player)
                assert last_of_others >= table.seats[index].seen_at, (
                    "absence loses only to somebody's presence"
                )
            if (
                not verdict.winners
                and Outcome.DRAWN not in verdict.outcomes
                and player not in self.chose_to_go
            ):
                assert outcome is Outcome.VOID or player.person in table.barred
            if player.person in table.people:
                word = {
                    Outcome.WON: "🏆 won",
                    Outcome.LOST: "lost",
                    Outcome.DRAWN: "a draw",
                    Outcome.VOID: "no result",
                }
                assert f": {word[outcome]}, with" in await player.say("history")
            rating = re.search(r"Rating (\d+)", await player.say("stats"))
            assert bool(rating) == (verdict.rated and outcome is not Outcome.VOID)
            assert not rating or f"{player.name}: {rating[1]} (" in result


@pytest.mark.parametrize(("setup", "count"), SETUPS)
@pytest.mark.parametrize("platform", ["buttons", "words"])
async def test_the_principles_hold_whatever_people_do(platform, setup, count, caplog):
    for seed in range(GAMES):
        config = replace(
            seeded_config(seed), opponent=lambda game, level, seed: load_opponent("scripted", seed)
        )
        async with running_hub(config=config) as hub:
            room = FakeChats(hub, seed).group(platform)
            players = await room.start(setup, *("Ann", "Ben", "Cyd", "Dan")[:count])
            await Evening(room, players, random.Random(f"{platform} {setup} {count} {seed}")).run()
    assert not caplog.records
