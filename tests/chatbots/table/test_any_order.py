"""People say anything in any order, and the platforms interfere. Nothing may fail, leak or be left behind."""

import logging
import random

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Gone, Left, Moved
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.model import Stage, Table
from tests.support.table.chats import flat

NAMES = ("Ann", "Ben", "Cyd", "Dan", "Eve")
COMMANDS = (
    *("new medved", "new medved 3 bo3", "new smecka bo3", "new another smecka", "invite smecka 2v2"),
    *("join", "deal", "rematch", "tournament ready", "tournament join", "concede") * 4,
    *("join with ai", "join with {name}", "accept", "leave", "kick {name}", "stop yes", "stop no"),
    *("claim", "pause", "resume", "private", "private off", "clock 30 s", "table", "hand", "forget yes"),
    *("stats {name}", "top month", "history", "record"),
    *("level", "level 5", "easier", "harder", "new smecka partner same"),
    *("new medved unrated", "undo", "learn", "learn smecka"),
    *("tournament smecka pairs", "tournament league medved", "tournament start", "tournament start"),
    *("tournament leave yes", "tournament sub ai for {name}", "tournament result 1 {name}"),
    *("tournament result 1 again", "tournament standings", "tournament remove {name}"),
    *("tournament swiss medved slow", "tournament extend 2", "settings zone Prague", "notify", "calendar"),
    *("when", "when 12:00, 20:00", "when by turns", "night medved 12:00 weekly", "night join", "night end"),
)


@pytest.mark.parametrize("platform", ["buttons", "words"])
@pytest.mark.parametrize("seed", range(3))
async def test_no_order_of_events_breaks_a_table(chats, caplog, platform, seed):
    rng = random.Random(seed)
    rooms = [chats.group(platform), chats.group(platform, topic="7"), chats.group(platform, "other")]

    def someone():
        name = rng.choice(NAMES)
        room = rng.choices([*rooms, None], [12, 1, 1, 3])[0]
        return room.player(name) if room else chats.alone(name, platform)

    def live_tables():
        keys = [key for kind, key, *_ in chats.stored() if kind == Table.kind]
        return [table for table in map(chats.table, keys) if table.stage is not Stage.OVER]

    for number in range(400):
        player, dice = someone(), rng.random()
        if dice < 0.75:
            text = rng.choice(COMMANDS).format(name=rng.choice(NAMES))
            await player.say(text, admin=rng.random() < 0.3)
            if text == "forget yes":
                assert f'"{player.person.id}"' not in str(chats.stored())
        elif dice < 0.88:
            shown = [each for message in player.room.messages[-4:] for each in flat(message.choices)]
            if choices := [each for each in shown if "review" not in each.data]:  # A review takes seconds.
                await player.choose(rng.choice(choices))
        elif dice < 0.92:
            if codes := [table.code for table in live_tables() if table.code]:
                await player.say(f"join {rng.choice(codes)}")
        elif dice < 0.96:
            await chats.wait(rng.choice([20, 70, 1000, 4000, 4000, 15 * DAY]))
        elif dice < 0.975:
            await chats.submit(Left(player.person, player.room.place))
        elif dice < 0.985:
            chats.broken ^= {player.person}
        elif dice < 0.995:
            await chats.submit(Gone(rooms[1].place))
        else:
            await chats.submit(Moved(platform, rooms[0].place.chat, f"group {number}"))
            rooms[:2] = [chats.group(platform, f"group {number}", topic) for topic in ("", "7")]
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR]

    for address, messages in chats.messages.items():
        if isinstance(address, Place) and not address.chat.startswith("with "):
            assert not any(message.secret for message in messages)
