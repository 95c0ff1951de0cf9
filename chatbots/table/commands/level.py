"""`level`, `easier` and `harder`: how well the AI plays the next game."""

from brloh.ai import LADDER
from brloh.chatbots.table import skills
from brloh.chatbots.table.commands import lobby
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.levels import STEPS, has_ai_rival, number_of, steps_offered
from brloh.chatbots.table.model import AUTO, Stage, Table
from brloh.chatbots.table.render.lobby import level_picker
from brloh.engine.words import fold


def level(request: Request, text: str) -> None:
    """With words it is `new`, so it changes a lobby or opens a table."""
    table = _own_lobby(request)
    if fold(text) in STEPS:
        _step(request, fold(text))
    elif text:
        lobby.new(request, f"level {text}")
    elif table is None:
        raise Refusal("level-how")
    else:
        request.post(*level_picker(request.display(table)))


def easier(request: Request, _: str) -> None:
    _step(request, "easier")


def harder(request: Request, _: str) -> None:
    _step(request, "harder")


def _step(request: Request, name: str) -> None:
    """In a lobby it changes the set-up, and after a game it asks for a rematch."""
    if not request.table_key and (table := _own_lobby(request)):
        now = table.setup.level
        if now == AUTO:
            now = skills.pick_level(request.step, table.setup, table.seats + table.invited)
        lobby.new(request, _beside(now, name))
        return
    key, request.table_key = request.table_key, ""
    if asking := lobby.asking_for_rematch(request, key):
        raise Refusal("level-fixed") if asking.lineup else Refusal("host-sets-up", host=asking.host_name)
    old = lobby.last_game(request, key)
    wanted = _beside(old.level, name)
    if name not in steps_offered(old):
        raise Refusal("level-fixed" if has_ai_rival(old) else "level-no-ai")
    if old.setup.level == AUTO:  # Harder must not be easier than a plain rematch.
        further = max if STEPS[name] > 0 else min
        wanted = further(wanted, skills.pick_level(request.step, old.setup, old.seats), key=number_of)
    lobby.open_rematch(request, old, wanted)


def _own_lobby(request: Request) -> Table | None:
    """The lobby that the sender hosts, if they sit at any table here."""
    if not (request.table_key or request.own_tables()):
        return None
    table = request.live_table()
    if table.stage is Stage.PLAYING:
        raise Refusal("level-in-game")
    if table.lineup:
        raise Refusal("level-fixed")
    if request.sender.person != table.host:
        raise Refusal("host-sets-up", host=table.host_name)
    return table


def _beside(level: str, name: str) -> str:
    if level not in LADDER:
        raise Refusal("level-how")
    if not 1 <= (number := number_of(level) + STEPS[name]) <= len(LADDER):
        raise Refusal(f"level-no-{name}")
    return LADDER[number - 1]
