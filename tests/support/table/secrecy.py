"""Finds out whether anything that an audience can receive depends on what it cannot know."""

from dataclasses import replace

from pydantic_core import to_json

from brloh.ai.advice import Advice, reason_for
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Chosen, Command
from brloh.chatbots.contract.live import Viewer
from brloh.chatbots.table import dispatch
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page.pages import Page
from brloh.chatbots.table.page.routes import HOME, Route
from brloh.chatbots.table.play.commands import Hand, Hint, Keyboard, More, Panel
from brloh.chatbots.table.play.model import Stage, Table
from brloh.engine import GAMES
from tests.support.engine.twins import twin
from tests.support.table.choices import MoveData

PAGE = Place("web", "page")


class Copies:
    """A store of throw-away copies."""

    def __init__(self, store, table):
        self.store = store
        self.table = table.model_copy(update={"dealt": None}).model_copy(deep=True)
        self.table.dealt = table.game.copy()

    def get(self, kind, key):
        if kind is Table:
            return self.table if key == self.table.key else None
        return (found := self.store.get(kind, key)) and found.model_copy()

    def newest(self, kind, *tags):
        return iter([])

    def find(self, kind, tag):
        return [self.table] if kind is Table and tag in self.table.tags() else []


def advice_without_search(explain, view):
    """Quicker than `explain`, whose own secrecy the AI's tests hold."""
    why = reason_for(view, view.moves[-1], view.moves[:-1])
    return Advice(view.game, view.moves[-1], 0.5, why.kind, why.facts)


def receivable(chats, table, player):
    """All that a player, or an onlooker, is sent or can ask for at this decision."""
    hub, game, sender, seen, news = chats.hub, table.game, player.sender, [], []

    def collect(action):
        store = Copies(hub.store, table)
        step = Step(replace(hub.config, search=advice_without_search), store, hub.time.now)
        dispatch.run(step, lambda step: action(step, store.table))
        for job in step.jobs:
            if job.name.startswith("hint"):
                job.work()(step)
        hub.store.keep()
        seen.append((step.answer, [m for m in step.messages if m.to in (sender.person, sender.place, PAGE)]))
        news.extend([*step.remarks, *step.messages])

    def retell(step, table):
        table.announced, table.decision.continuing, table.teaching = -1, False, True
        for holder in (*table.spots, *table.seats):
            holder.told.moves = max(0, game.moves_played - 12) or None
        step.unsettled.append(table.key)

    def submit(event):
        collect(lambda step, _: dispatch.handle(step, event))

    collect(retell)
    for command in ("hand", "table", "hint", "help"):
        submit(Command(sender, command))
    for button in (Hand(), Panel(), Keyboard(), Hint(), More()):
        submit(Chosen(sender, button.data(table.key)))
    seat = table.seat_of(sender.person)
    legal = {*table.view(seat).moves, *game.view(seat).moves}
    refused = [
        move for move in GAMES[game.name].rules.moves(game.players, seat or 0) if move and move not in legal
    ]
    for move in refused[game.moves_played % 7 :: 7]:
        submit(Chosen(sender, str(MoveData(table.key, table.decision.number, None, str(move)))))
    submit(Chosen(replace(sender, page=PAGE), Hint().data(table.key)))
    return [*seen, page_bytes(hub, table, sender.person, news)]


def page_bytes(hub, table, person, news):
    """All that a page is sent on each screen that it may ask for, and for the last move. That names its art.

    The page is offered every message in `news`, whoever it is for.
    """
    store = Copies(hub.store, table)
    store.table.watch_code, store.table.teaching = "code", True
    step, page = Step(hub.config, store, hub.time.now), Page(Viewer("code", person), PAGE, {}, set())
    sent = [page.update(step, news)]
    if table.game.moves_played:
        sent += page._draw(page.visitor(step), page.route).story.frames(store.table.game)
    for page.route in (Route("replay", table.key, 0), HOME, Route("lesson")):
        sent.append(page.update(step, news))
    hub.store.keep()
    return to_json(sent)


def leaks(chats, table, player):
    index = table.seat_of(player.person)
    # Somebody else's draft is as secret as their cards.
    decision = table.decision.model_copy(
        update={"drafts": {index: table.decision.draft(index)} if index is not None else {}}
    )
    other = table.model_copy(
        update={"decision": decision, "dealt": twin(table.game, index, chats.rng.getrandbits(32))}
    )
    return receivable(chats, table, player) != receivable(chats, other, player)


async def audit(room, players, every=1):
    """Play to the end or the first leak. Returns how many audiences were checked, and how many found one."""
    chats, checked, leaky = room.chats, 0, 0
    audiences = [*players, room.player("Onlooker")] if not room.private else players
    while (table := room.table).stage is Stage.PLAYING and not leaky:
        if chats.rng.randrange(every) == 0:
            checked += len(audiences)
            leaky += sum(leaks(chats, table, player) for player in audiences)
        await room.awaited[0].move()
    return checked, leaky
