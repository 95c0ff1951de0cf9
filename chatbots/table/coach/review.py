"""`review`: a finished game's chart for anyone, and for a player their own decisions too.

A player's mistakes go to that player, who may share them with the group.
"""

from dataclasses import replace

from brloh.ai.review import Analysis
from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.table.coach.hint import COACH_LEVEL
from brloh.chatbots.table.coach.render_review import chart, for_player
from brloh.chatbots.table.core.step import Action, Job, Urgency, sending
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import Review, ShareReview
from brloh.chatbots.table.play.commands.base import seat_at
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.display import Display


def review(request: Request, command: Review, table: Table) -> None:
    display, sender = Display.answering(request, table), request.sender
    index = table.seat_of(sender.person)
    if index is None:
        _study(request, display, request.message(""))
    elif not sender.private and (
        link := request.audience.chat_button("button-review", f"review-{table.key}")
    ):
        # The bot cannot write first there, and the link opens the chat in which they will read it.
        if request.tapped:
            request.step.answer = Answer(url=link[0].url)
        else:
            request.post(request.say("review-link", name=request.name), (tuple(link),))
    else:
        offer = None if table.home_of(index).owner else ShareReview(command.number)
        _study(request, display, request.private_message(""), offer)
        if not sender.private:
            request.reply(request.say("review-in-private", name=request.name))


def share(request: Request, _: ShareReview, table: Table) -> None:
    spot = table.home_of(seat_at(request, table))
    display = Display.at(request.step, table, spot)
    _study(
        request, display, Message(spot.place, "", language=display.audience.chat.language, thread=spot.thread)
    )
    if request.sender.private:
        request.reply(request.say("review-shared"))


def _study(request: Request, display: Display, blank: Message, offer: ShareReview | None = None) -> None:
    """The review goes where `blank` does. It is seeded, so a shared one is what its player has read."""
    config, display = request.step.config, display.detached()
    table = display.table
    index = table.seat_of(request.sender.person)
    has_pictures = display.audience.chat.shows_pictures

    def work() -> Action:
        analysis = Analysis(
            table.game.record(), config.opponent(table.setup.game, COACH_LEVEL, 0), config.search
        )
        first = chart(display, blank, analysis.chances())
        if index is None:
            return sending(first)
        judged = analysis.review(index, table.stand_ins)
        *messages, last = for_player(
            display, first, judged, index, analysis.stride, has_pictures=has_pictures
        )
        return sending(*messages, _with_offer(display, last, offer) if offer else last)

    request.step.answer = Answer(request.say("review-begun"))
    failed = sending(request.message(request.say("review-failed")))
    job = Job(table.key, f"review {table.key} {index} {hash(blank.to)}", work, slow=True, failed=failed)
    request.step.jobs.append(replace(job, urgency=Urgency.REVIEW, owner=request.sender.person))


def _with_offer(display: Display, message: Message, offer: ShareReview) -> Message:
    how = display.audience.typing_help("review-share-how", number=offer.number)
    return replace(message, question="".join(how), choices=display.audience.buttons([display.button(offer)]))
