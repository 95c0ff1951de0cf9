"""`hint`: the AI's advice, searched for from what the player may know."""

from dataclasses import replace
from functools import partial

from brloh.ai.claims import percent
from brloh.chatbots.contract.outputs import Answer, Choice, Rows
from brloh.chatbots.table.core.commands import Play
from brloh.chatbots.table.core.step import Action, Job, Step, Urgency
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import Hint
from brloh.chatbots.table.play.commands.base import seat_at
from brloh.chatbots.table.play.handlers.info import ask_for_tap
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.markup import plain

COACH_LEVEL = "normal"  # whose network hints and reviews search with


def hint(request: Request, command: Hint, table: Table) -> None:
    index = seat_at(request, table)
    if request.needs_tap:
        ask_for_tap(request, table, command)
        return
    if len(table.view(index).moves) > 1:  # Naming the only move is no help.
        turns.count_hint(table)
    _advise(request, table, index)


def _advise(request: Request, table: Table, index: int) -> None:
    """The search runs outside the step, so the decision may be over when it ends."""
    config, display, view = request.step.config, Display.answering(request, table), table.view(index)
    key, decision, draft = table.key, table.decision.number, list(table.decision.draft(index))
    presenter, wording, say = display.presenter, display.wording, display.audience.catalogue
    explain = config.opponent(table.setup.game, COACH_LEVEL, decision).explain
    # A page can be sent a message, and need not hold up its next tap.
    is_page = request.sender.page is not None
    blank, is_alert = request.private_message(""), request.tapped and not is_page

    def tell(text: str, step: Step, choices: Rows = ()) -> None:
        if is_alert:
            step.answer = Answer(plain(text), alert=True)
        else:
            step.send(replace(blank, text=text, choices=choices))

    def deliver(text: str, move: Choice, step: Step) -> None:
        now = step.store.get(Table, key)
        is_awaited = now and now.stage is Stage.PLAYING and index in now.game.to_act
        is_current = (
            now and is_awaited and (now.decision.number, now.decision.draft(index)) == (decision, draft)
        )
        # A page marks the move that the hint offers.
        tell(text if is_current else say("hint-outdated"), step, ((move,),) if is_current and is_page else ())

    def work() -> Action:
        advice = config.search(explain, view)
        move = presenter.describe(str(advice.move), view, wording)
        reason = presenter.reason(advice.reason, advice.facts, wording)
        lines = [say("hint", move=move, chance=percent(advice.chance), reason=reason)]
        if advice.is_close:
            lines.append(say("hint-close", move=presenter.describe(str(advice.runner_up), view, wording)))
        advised = Choice(move, Play(str(advice.move), decision, len(draft)).data(key))
        return partial(deliver, "\n".join(lines), advised)

    name = f"hint {key} {decision} {index} {hash((*draft, blank.to, is_alert))}"
    failed = partial(tell, say("hint-failed"))
    job = Job(key, name, work, slow=True, answers=is_alert, failed=failed)
    request.step.jobs.append(replace(job, urgency=Urgency.HINT, owner=request.sender.person))
