"""Sends random inputs, sound and damaged, to the real dispatch and storage.

It stands in for the hub, so that it can put off AI moves, put off or fail deliveries, and restart.
"""

import random
import re
import traceback
from collections import Counter
from dataclasses import replace
from functools import partial

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import (
    Added,
    Chosen,
    Command,
    Gone,
    Left,
    Moved,
    Reachable,
    Sender,
    Typed,
    Unreadable,
)
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.storage.database import open_database
from brloh.chatbots.storage.store import Store
from brloh.chatbots.table import dispatch
from brloh.chatbots.table.catalogue import LISTED
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Profile, Reach
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.lobby import spaced_code
from brloh.engine import GAMES
from tests.support.engine.fuzz import damaged_text
from tests.support.serving import seeded_config
from tests.support.table.chats import STYLES, flat
from tests.support.table.choices import MoveData

KINDS = ("commands", "callback data", "typed moves")
NAMES = ("Alice", "Bob", "alice", "<b>Žofie</b>", "")
ARGUMENTS = {
    "new": (
        "medved",
        "Smečka",
        "teams",
        "singles",
        "2",
        "4",
        "6",
        "bo3",
        "easy",
        "2v2",
        "another",
        "unrated",
        "40 s",
        "9" * 30,
    ),
    "join": ("with Alice", "with Bob", "with ai", "with random"),
    "kick": (*NAMES, "2"),
    "forget": ("yes",),
    "stop": ("yes", "yes", "no"),
    "private": ("off",),
    "when": ("20:00", "zítra v 8", "by turns", "31.2. 25:00"),
    "night": ("medved 12:00", "smecka pairs fri 19:00 weekly", "join", "leave", "end"),
    "tournament": (
        *(
            "knockout medved",
            "league smecka pairs bo3",
            "smecka",
            "join Wolves",
            "join with Bob",
            "standings",
        ),
        *(
            "leave yes",
            "end yes",
            "remove Bob",
            "result 1 Bob",
            "result 2 again",
            "sub ai for Bob",
            "sub",
            "more",
        ),
        *["join", "join", "join", "start", "ready", "ready"] * 3,
    ),
    "accept": ("Bob", "Alice for Luna"),
    "clock": ("40 s", "off"),
    "stats": NAMES,
    "top": ("month", "smecka"),
    "review": ("1", "2", "share"),
    "puzzle": ("on", "off", "1", "9"),
    "summary": ("on", "off"),
    "invite": ("smecka bo3", "medved"),
    "rules": ("pipp", "smecka", "river"),
    "settings": ("language cs", "language en", "clock 30 s", "clock off", "pictures on", "clock 1e9 d"),
}
WORDS = (
    *(kind.name for kind in LISTED),
    "start",
    "invite",
    "record",
    *["new", "join", "join", "deal", "resume", "rematch", *["tournament"] * 4] * 4,
)
WAITS = (1, 1, 20, 70, 70, 70, 70, 4000, 15 * DAY)
INPUTS_A_RUN = 500


def fuzz(inputs, seed=0):
    """At least so many inputs of each kind. Returns what happened, or raises one error of each kind."""
    tally, config, errors = Counter(), seeded_config(seed), {}
    while min(tally[kind] for kind in KINDS) < inputs:
        with open_database(None) as connection:
            try:
                RandomInputs(connection, config, seed, tally).run()
            except Exception as error:
                errors.setdefault(traceback.extract_tb(error.__traceback__)[-1].line, error)
        seed += 1
    if errors:
        raise ExceptionGroup(f"after {dict(tally)}", list(errors.values()))
    return tally


class RandomInputs:
    def __init__(self, connection, config, seed, tally):
        self.connection, self.tally, self.rng = connection, tally, random.Random(seed)
        self.config = replace(config, rng=random.Random(seed), deal_seed=partial(self.rng.getrandbits, 64))
        self.now = 1e9
        self.groups = {platform: ["a", "b"] for platform in STYLES}
        self.offered = [""]  # every choice's data, the newest last
        self.boards = {}  # the last one for each table and address; None if it was not delivered
        self.history = [f"seed {seed}"]
        self.restart()

    def run(self):
        inputs = (self.command, self.callback, self.typed)
        events = (self.catch_up, self.work, self.deliver, self.wait, self.platform_event, self.restart)
        try:
            for act in self.rng.choices(inputs + events, (30, 30, 30, 6, 3, 3, 1, 2, 0.3), k=INPUTS_A_RUN):
                act()
            self.catch_up()
        except Exception as error:
            steps = "\n".join(map(str, [self.history[0], *self.history[-25:]]))
            error.add_note(re.sub(r", style=.*?age=0.0|\w+=(?=['A-Z])", "", steps))
            raise
        for table in self.tables():
            self.tally["tables"] += 1
            self.tally["results"] += bool(table.dealt and table.game.over)
            self.tally["moves"] += table.game.moves_played if table.dealt else 0

    # Inputs

    def command(self):
        word, rng = self.rng.choice(WORDS), self.rng
        codes = (
            [spaced_code(table.code) for table in self.tables(live=True) if table.code]
            if word == "join"
            else []
        )
        arguments = [*ARGUMENTS.get(word, ()), *codes * 3]
        count = rng.randint(0, 3 if word == "new" else 1) if arguments else 0
        text = self.damaged(" ".join([word, *rng.sample(arguments, count)]))
        self.submit("commands", Command(self.anyone(), text, rng.random() < 0.5))

    def callback(self):
        sender, table, move = self.mover()
        data = self.rng.choice(self.offered[-30:] if self.rng.random() < 0.8 else self.offered)
        if table and self.rng.random() < 0.7:
            data = str(MoveData(table.key, table.decision.number, self.rng.choice([None, None, 0, 1]), move))
        self.submit(
            "callback data",
            Chosen(sender, self.damaged(data), sender.style.buttons and self.rng.random() < 0.5),
        )

    def typed(self):
        sender, _, move = self.mover()
        words = [
            self.rng.choice([word, word, *NAMES[:2], "1"]) if word.isdigit() else word
            for word in move.split()
        ]
        self.submit("typed moves", Typed(sender, self.damaged(" ".join(words))))

    def platform_event(self):
        sender = self.anyone()
        groups, index = self.groups[sender.place.platform], self.rng.randrange(2)
        moved = Moved(sender.place.platform, groups[index], f"{groups[index]}+")
        event = self.rng.choice(
            [
                Left(sender.person, sender.place),
                Reachable(sender.person),
                Unreadable(sender),
                moved,
                Added(sender),
                Reachable(sender.place),
                Gone(sender.place),
            ]
        )
        if event is moved:
            groups[index] = moved.new_chat
            self.boards = {
                key: board
                for key, board in self.boards.items()
                if key[1] != Place(moved.platform, moved.old_chat)
            }
        self.submit("other inputs", event)

    def anyone(self):
        platform, number = self.rng.choice(list(STYLES)), self.rng.randrange(len(NAMES))
        chat = self.rng.choice([*self.groups[platform] * 3, f"with {number}"])
        return self.sender(Person(platform, str(number)), Place(platform, chat))

    def sender(self, person, place):
        private = place.chat == f"with {person.id}"
        return Sender(person, NAMES[int(person.id)], place, STYLES[place.platform], private=private)

    def mover(self):
        """Mostly an awaited person with a legal move, so that games get on. Else anyone, with any move."""
        rng, sender = self.rng, self.anyone()
        games = [table for table in self.tables(live=True) if table.running]
        table = rng.choice(games) if games else None
        move = rng.choice(["back", *GAMES[table.setup.game if table else "medved"].rules.notation])
        if table:
            index = rng.choice(table.game.to_act)
            seat = table.seats[index]
            if seat.person and rng.random() < 0.7:
                own = Place(seat.person.platform, f"with {seat.person.id}")
                sender = self.sender(seat.person, own if table.spot_of(index).is_personal else seat.place)
            if rng.random() < 0.7:
                move = str(rng.choice(table.view(index).moves))
        return sender, table, move

    def damaged(self, text):
        if self.rng.random() < 0.7:
            return text
        return self.rng.choice([damaged_text(text, self.rng)] * 8 + [text.upper(), text * 40])

    def submit(self, kind, event):
        self.tally[kind] += 1
        admin = self.rng.random() < 0.3
        self.history.append((event, admin))
        games = [(table, table.game.moves_played) for table in self.tables(live=True) if table.running]
        self.apply(partial(dispatch.handle, event=event, admin=admin))
        for table, before in games:
            if table.game.moves_played > before:
                mover, _ = table.game.record()["moves"][before]
                assert table.seats[mover].person == event.sender.person, "a move for another seat"

    # The hub's part

    def apply(self, action):
        step = Step(self.config, self.store, self.now, self.up_since)
        with self.store.transaction():
            dispatch.run(step, action)
            for message in step.messages:
                assert all(len(choice.data.encode()) <= 64 for choice in message.menu)
                assert not message.secret or isinstance(message.to, Person) or "with" in message.to.chat
                self.store.outbox.put(message)
        self.jobs |= {
            job.name: job for job in step.jobs if not job.name.startswith(("review", "hint", "puzzle"))
        }
        self.offered += (
            [choice.data for choice in flat(step.answer.panel.choices)] if step.answer.panel else []
        )

    def restart(self):
        self.history.append("restart")
        self.store, self.jobs, self.up_since = Store(self.connection, lambda _: None), {}, self.now

    def wait(self):
        self.now += self.rng.choice(WAITS)
        self.history.append(f"now {self.now}")
        self.tick()

    def tick(self):
        for key in self.store.due(self.now, 100):
            self.apply(partial(dispatch.tick, key=key))

    def work(self):
        if self.jobs:
            self.history.append(f"job {(name := self.rng.choice(list(self.jobs)))}")
            self.apply(self.jobs.pop(name).work())

    def waiting(self):
        return [address for platform in STYLES for address in self.store.outbox.waiting(platform)]

    def deliver(self):
        for address in self.waiting():
            queued, fails = self.store.outbox.take(address), self.rng.random() < 0.02
            message = queued.message
            self.history += [f"failed {address} {message.role} {message.table}"] * fails
            self.offered += [choice.data for choice in flat(message.choices)]
            if message.role is Role.BOARD:
                self.boards[message.table, address] = None if fails else message

            def close(step, queued=queued, fails=fails):
                self.store.outbox.remove(queued)
                if fails:
                    dispatch.undeliverable(step, queued.message, no_key=False)
                else:
                    dispatch.delivered(step, queued.message)

            self.apply(close)

    def catch_up(self):
        """Let the bot finish. Then every awaited person must have a way to move, and a running clock."""
        self.tick()
        while self.jobs or self.waiting():
            self.work()
            self.deliver()
        for table in self.tables(live=True):
            for index in table.game.to_act if table.running else ():
                seat, clock = table.seats[index], table.decision.clocks[index]
                assert seat.active and (clock.started is not None) == seat.is_playing, (
                    table.key,
                    seat,
                    clock,
                )
                assert self.is_prompted(table, index), (table.key, index, table.seats[index], "no prompt")
                self.tally["prompts checked"] += 1

    def is_prompted(self, table, index):
        seat = table.seats[index]
        last = [self.boards.get((table.key, address), False) for address in (seat.place, seat.person)]
        if (
            None in last
            or self.store.get(Profile, seat.person.key).reach != Reach.ARRIVED
            or table.spot_of(index).muted
        ):
            return True  # The bot has tried.
        offers = [choice.data for board in last if board for choice in flat(board.choices)]
        return any(
            data.startswith(f"m:{table.key}:{table.decision.number}:") or data.endswith(":panel")
            for data in offers
        )

    def tables(self, live=False):
        query = "SELECT key FROM documents WHERE kind = 'table'" + " AND due_at IS NOT NULL" * live
        tables = [self.store.get(Table, key) for (key,) in self.connection.execute(query).fetchall()]
        self.store.keep()
        assert None not in tables, "a stored table does not open"
        return tables
