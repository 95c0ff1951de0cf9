"""`review`: a finished game's chart for anyone, and for a player their own decisions too.

It is posted where it was asked for. The cards in it are no secret any more: `record` gives them all.
"""

from dataclasses import replace

from brloh.ai.review import Analysis
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table.commands.request import Request
from brloh.chatbots.table.levels import COACH_LEVEL
from brloh.chatbots.table.render.review import chart, for_player
from brloh.chatbots.table.step import Action, Job, Urgency, sending


def review(request: Request, number: str) -> None:
    config, blank = request.step.config, request.message("")
    # Copies, because the job runs on another thread, where the stored ones may be changing.
    table = request.finished_table(number).model_copy(deep=True)
    display = request.display(table)
    display = replace(display, audience=replace(display.audience, chat=request.chat.model_copy()))
    index = table.seat_of(request.sender.person)
    has_pictures = request.chat.shows_pictures or request.sender.page is not None

    def work() -> Action:
        analysis = Analysis(
            table.game.record(), config.opponent(table.setup.game, COACH_LEVEL, 0), config.search
        )
        first = chart(display, blank, analysis.chances())
        if index is None:
            return sending(first)
        judged = analysis.review(index, table.stand_ins)
        return sending(*for_player(display, first, judged, index, analysis.stride, has_pictures=has_pictures))

    request.step.answer = Answer(request.say("review-begun"))
    failed = sending(request.message(request.say("review-failed")))
    job = Job(table.key, f"review {table.key} {index} {hash(blank.to)}", work, slow=True, failed=failed)
    request.step.jobs.append(replace(job, urgency=Urgency.REVIEW, owner=request.sender.person))
