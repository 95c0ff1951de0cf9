"""`puzzle`: shows today's, turns it on or off, and takes an answer."""

from dataclasses import replace

from brloh.chatbots.table.coach.puzzle import posting, render
from brloh.chatbots.table.coach.puzzle.commands import ShowPuzzle, Solve, SwitchPuzzle
from brloh.chatbots.table.coach.puzzle.model import (
    Subscription,
    puzzle_of,
    subscription_at,
    subscription_key,
    subscriptions_of,
)
from brloh.chatbots.table.coach.puzzle.render import PuzzleDisplay
from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.audience import Secrets
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request


def show(request: Request, _: ShowPuzzle, chat: Chat) -> None:
    step, audience = request.step, request.audience
    here = subscription_at(step, request.sender.place)
    subscription = here or (_newest(request) if request.sender.private else None)
    if subscription is None:
        raise _is_off(request)
    if (puzzle := puzzle_of(step, subscription.day)) is None:
        raise Refusal("puzzle-coming")
    if audience.secrets is Secrets.BY_MESSAGE:
        request.save()
        subscription.solver(request.person)
        posting.send_privately(step, subscription, puzzle, request.person)
        request.reply(request.say("puzzle-in-private", name=request.name))
        return
    blank = request.message("")
    message = render.position(PuzzleDisplay(step, puzzle, audience), blank.to)
    off = audience.buttons([SwitchPuzzle(off=True).button(request.say("button-puzzle-off"))] if here else [])
    step.send(replace(message, choices=message.choices + off, thread=blank.thread))


def switch(request: Request, command: SwitchPuzzle, chat: Chat) -> None:
    step, sender = request.step, request.sender
    if not (request.admin or sender.private):
        raise Refusal("admins-only")
    subscription = subscription_at(step, sender.place)
    if command.off:
        if subscription:
            step.store.remove(subscription)
        for each in subscriptions_of(step, sender.person) if sender.private else ():
            each.erase(sender.person)  # so that their groups' puzzles stop coming here too
        request.post(request.say("puzzle-turned-off"))
    elif subscription:
        raise Refusal("puzzle-is-on")
    elif not zones.ask_if_unknown(request, command):
        request.save()
        subscription = Subscription(
            key=subscription_key(chat.key),
            place=sender.place,
            owner=chat.owner,
            answered_on=chat.calendar.day(step.now).toordinal(),
            next_at=step.now,
        )
        step.store.add(subscription)
        request.post(request.say("puzzle-turned-on", hour=posting.POSTING_HOUR))
        posting.tick(step, subscription)


def solve(request: Request, command: Solve, chat: Chat) -> None:
    """It is the same puzzle everywhere, so one answer counts in all of the sender's chats."""
    if not (request.tapped or request.sender.private):
        raise Refusal("puzzle-not-secret")
    if (newest := _newest(request)) is None:
        raise Refusal("puzzle-closed") if command.day else _is_off(request)
    day = command.day or newest.day
    subscriptions, puzzle = [each for each in _own(request) if each.day == day], puzzle_of(request.step, day)
    if not (subscriptions and puzzle):
        raise Refusal("puzzle-closed" if day else "puzzle-coming")
    if not 1 <= command.number <= len(puzzle.options):
        raise Refusal("puzzle-no-option", count=len(puzzle.options))
    request.save()
    for subscription in subscriptions:
        subscription.solver(request.person).answer = command.number - 1
        subscription.answered_on = day
    move = PuzzleDisplay(request.step, puzzle, request.audience).options[command.number - 1].caption
    lines = [request.say("puzzle-noted", move=move), *request.audience.typing_help("puzzle-change")]
    request.reply_privately(" ".join(lines))


def _own(request: Request) -> list[Subscription]:
    """This chat's, and those in which the sender takes part."""
    here = subscription_at(request.step, request.sender.place)
    others = [each for each in subscriptions_of(request.step, request.person) if each is not here]
    return [here, *others] if here else others


def _newest(request: Request) -> Subscription | None:
    return max(_own(request), key=lambda each: each.day, default=None)


def _is_off(request: Request) -> Refusal:
    return Refusal(
        "puzzle-off", request.audience.buttons([SwitchPuzzle().button(request.say("button-puzzle-on"))])
    )
