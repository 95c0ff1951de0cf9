"""`hint`: who may have the AI's advice, what it costs them, and the search for it."""

from dataclasses import replace
from functools import partial

from brloh.ai.claims import percent
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table import outcomes, transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.levels import COACH_LEVEL
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.table.render import questions
from brloh.chatbots.table.step import Action, Job, Step, Urgency
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.engine.words import fold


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
    if cost and len(table.view(index).moves) == 1 and not request.needs_tap:
        request.reply_privately(request.say("hint-no-choice"))
    elif cost and (request.needs_tap or not has_agreed):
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
    """The search runs outside the step, so the decision may be over when it ends."""
    config, display, view = request.step.config, request.display(table), table.view(index)
    key, decision, draft = table.key, table.decision, list(table.seats[index].draft)
    presenter, wording, say = display.presenter, display.wording, display.audience.catalogue
    explain = config.opponent(table.setup.game, COACH_LEVEL, decision).explain
    # A page can be sent a message, and need not hold up its next tap.
    blank, is_alert = request.private_message(""), request.tapped and not request.sender.page

    def tell(text: str, step: Step) -> None:
        if is_alert:
            step.answer = Answer(plain(text), alert=True)
        else:
            step.send(replace(blank, text=text))

    def deliver(text: str, step: Step) -> None:
        now = step.store.get(Table, key)
        is_awaited = now and now.stage is Stage.PLAYING and index in now.game.to_act
        is_current = now and is_awaited and (now.decision, now.seats[index].draft) == (decision, draft)
        tell(text if is_current else say("hint-outdated"), step)

    def work() -> Action:
        advice = config.search(explain, view)
        move = presenter.describe(str(advice.move), view, wording)
        reason = presenter.reason(advice.reason, advice.facts, wording)
        return partial(deliver, say("hint", move=move, chance=percent(advice.chance), reason=reason))

    name = f"hint {key} {decision} {index} {hash((*draft, blank.to, is_alert))}"
    failed = partial(tell, say("hint-failed"))
    job = Job(key, name, work, slow=True, answers=is_alert, failed=failed)
    request.step.jobs.append(replace(job, urgency=Urgency.HINT, owner=request.sender.person))
