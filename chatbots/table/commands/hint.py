"""`hint`: who may have the AI's advice, and what it costs them."""

from brloh.chatbots.table import outcomes, transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Table
from brloh.chatbots.table.render import questions
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold

LEVEL = "normal"


def hint(request: Request, text: str) -> None:
    answer = fold(text)
    if answer in spellings("off"):
        raise Refusal("nothing-changes")
    if answer and answer not in spellings("yes") and not request.chosen:
        raise Refusal("no-words", command="/hint")
    table = request.game_table()
    index, cost = request.seat_at(table), _cost(table)
    if not table.allows_hints:
        raise Refusal("hint-not-alone")
    if table.seats[index].away:
        raise Refusal("seat-held")
    if index not in table.game.to_act:
        raise Refusal("not-your-turn-yet")
    # The warning's button names the cost, so that an old one cannot agree to another.
    has_agreed = answer == cost or answer in spellings("yes")
    if cost and (request.needs_tap or not has_agreed):
        request.post(*questions.confirm_hint(request.display(table), cost))
    elif request.needs_tap:
        request.ask_for_tap(table, "hint")
    else:
        transitions.use_hint(table)
        _advise(request, table, index)


def _cost(table: Table) -> str:
    """What a hint would leave unrated: the "game", only a "win", or nothing more."""
    if not table.setup.rated or table.hinted:
        return ""
    return "win" if outcomes.has_begun(table) else "game"


def _advise(request: Request, table: Table, index: int) -> None:
    view, display = table.view(index), request.display(table)
    advice = request.step.config.opponent(table.setup.game, LEVEL, table.decision).assess(view)
    move = display.presenter.describe(str(advice.best), view, display.wording)
    request.reply_privately(request.say("hint", move=move, chance=round(100 * advice.chance)))
