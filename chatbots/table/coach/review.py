"""`review`: a finished game's chart for anyone, and for a player their own decisions too.

It is posted where it was asked for. The cards in it are no secret any more: `record` gives them all.
"""

from dataclasses import replace

from brloh.ai.review import Analysis
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table.coach.hint import COACH_LEVEL
from brloh.chatbots.table.coach.render_review import chart, for_player
from brloh.chatbots.table.core.step import Action, Job, Urgency, sending
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import Review
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.display import Display


def review(request: Request, _: Review, table: Table) -> None:
    config, blank = request.step.config, request.message("")
    display = Display.answering(request, table).detached()
    table = display.table
    index = table.seat_of(request.sender.person)
    has_pictures = request.chat.shows_pictures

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
