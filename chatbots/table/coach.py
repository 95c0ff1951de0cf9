"""`hint`: the AI's advice, from the player's own view."""

from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.menus import view_for, wording_of
from brloh.chatbots.table.request import Refusal, Request

COACH = "normal"


def hint(request: Request, _: str) -> None:
    step, say, table = request.step, request.say, request.game_table()
    index = request.seat_at(table)
    if not table.allows_hints:
        raise Refusal("hint-not-alone")
    if table.seats[index].away:
        raise Refusal("seat-held")
    if index not in table.game.to_act:
        raise Refusal("not-your-turn-yet")
    if request.sender.style.buttons and not (request.tapped or request.sender.private):
        request.post(say("tap-to-see"), ((command_choice(say("button-hint"), "hint", table),),))
        return
    view = view_for(table, index)
    assessment = step.config.opponent(table.setup.game, COACH, table.decision).assess(view)
    move = step.presenter(table).describe(str(assessment.best), view, wording_of(table, say))
    request.whisper(say("hint", move=move, chance=percent(assessment.chance), first=int(not table.hinted)))
    table.hinted = True


def percent(chance: float) -> int:
    return round(100 * chance)
