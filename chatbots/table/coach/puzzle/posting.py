"""What happens by itself: the search for a day's puzzle, its post, and the end after a silent week."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from brloh.ai.puzzles import Found, puzzle_in
from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.coach.hint import COACH_LEVEL
from brloh.chatbots.table.coach.puzzle import render
from brloh.chatbots.table.coach.puzzle.commands import SwitchPuzzle
from brloh.chatbots.table.coach.puzzle.model import (
    Puzzle,
    Subscription,
    puzzle_key,
    puzzle_of,
    subscription_at,
    subscription_key,
    subscriptions_of,
)
from brloh.chatbots.table.coach.puzzle.render import PuzzleDisplay
from brloh.chatbots.table.core.documents import DAY, MINUTE, tag
from brloh.chatbots.table.core.step import Action, Job, Step, TableConfig, Urgency
from brloh.chatbots.table.people.audience import Audience, Secrets
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue

POSTING_HOUR = 9
SILENT_DAYS = 7
OPTIONS = 5
GAMES_SEARCHED = 1000  # at most, for one puzzle
RETRY_SECONDS = 10 * MINUTE  # if a search has failed, or a restart has cut it short
PUZZLE_LIFE = 30 * DAY


def tick(step: Step, subscription: Subscription) -> None:
    calendar = chat_at(step, subscription.place).calendar
    today = calendar.day(step.now).toordinal()
    if subscription.day and calendar.is_night(step.now):
        subscription.next_at = calendar.daytime(step.now)
    elif today <= subscription.day:  # The chat has moved to an earlier time zone.
        _schedule(step, subscription)
    elif today - subscription.answered_on > SILENT_DAYS:
        _stop(step, subscription)
    elif puzzle := puzzle_of(step, today):
        _post(step, subscription, puzzle)
    else:
        subscription.awaits, subscription.next_at = today, step.now + RETRY_SECONDS
        work = partial(_search, step.config, today, step.now + PUZZLE_LIFE)
        job = Job(subscription.key, puzzle_key(today), work, slow=True, failed=lambda step: None)
        step.jobs.append(replace(job, urgency=Urgency.REVIEW))


def expire(step: Step, puzzle: Puzzle) -> None:
    step.store.remove(puzzle)


def send_privately(step: Step, subscription: Subscription, puzzle: Puzzle, person: Person) -> None:
    display = PuzzleDisplay(step, puzzle, Audience(chat_at(step, subscription.place), private=True))
    step.send(replace(render.position(display, person), secret=True))


def erase(step: Step, person: Person) -> None:
    for subscription in subscriptions_of(step, person):
        _drop(step, subscription, person)


def left(step: Step, person: Person, place: Place) -> None:
    if subscription := subscription_at(step, place):
        _drop(step, subscription, person)


def readdress(step: Step, chat_key: str, rename: Callable[[Place], Place]) -> None:
    if subscription := step.store.get(Subscription, subscription_key(chat_key)):
        place = rename(subscription.place)
        step.store.remove(subscription)
        step.store.add(
            subscription.model_copy(update={"key": subscription_key(place.chat_key), "place": place})
        )


def _drop(step: Step, subscription: Subscription, person: Person) -> None:
    subscription.erase(person)
    if subscription.owner == person:
        step.store.remove(subscription)


def _search(config: TableConfig, day: int, expires_at: float) -> Action:
    """The games take turns by day. Each deal is a search of its own, so that a move waits for only one."""
    game = sorted(config.presenters)[day % len(config.presenters)]
    coach = config.opponent(game, COACH_LEVEL, day)
    for number in range(GAMES_SEARCHED):
        if found := config.search(puzzle_in, coach, game, day * GAMES_SEARCHED + number):
            return partial(_found, _as_puzzle(config, found, game, day, expires_at))
    raise LookupError(f"No puzzle in {GAMES_SEARCHED} games of {game}.")


def _as_puzzle(config: TableConfig, found: Found, game: str, day: int, expires_at: float) -> Puzzle:
    view, ranked, reason = render.awaited_view(found.record), list(found.chances), found.reason
    options = [move for move in map(str, view.moves) if move in ranked[:OPTIONS]]
    wordings = {language: render.wording_for(view, catalogue(language)) for language in LANGUAGES}
    return Puzzle(
        key=puzzle_key(day),
        day=day,
        game=game,
        record=found.record,
        options=options,
        best=options.index(ranked[0]),
        chance=found.chances[ranked[0]],
        next_chance=found.chances[ranked[1]],
        reasons={
            language: config.presenters[game].reason(reason.kind, reason.facts, wording)
            for language, wording in wordings.items()
        },
        expires_at=expires_at,
    )


def _found(puzzle: Puzzle, step: Step) -> None:
    step.store.add(puzzle)
    for subscription in step.store.find(Subscription, tag("awaits", puzzle.key)):
        tick(step, subscription)


def _post(step: Step, subscription: Subscription, puzzle: Puzzle) -> None:
    audience, news = _audience(step, subscription), _close(step, subscription)
    subscription.day = puzzle.day
    subscription.solvers = [each for each in subscription.solvers if puzzle.day - each.seen_on <= SILENT_DAYS]
    _schedule(step, subscription)
    step.send(render.position(PuzzleDisplay(step, puzzle, audience), subscription.place, news))
    for solver in subscription.solvers if audience.secrets is Secrets.BY_MESSAGE else ():
        if not finding.games_of(step, solver.person):  # Its numbers would take the place of their moves'.
            send_privately(step, subscription, puzzle, solver.person)


def _stop(step: Step, subscription: Subscription) -> None:
    audience, news = _audience(step, subscription), _close(step, subscription)
    again = audience.buttons([SwitchPuzzle().button(audience.say("button-puzzle-on"))])
    text = audience.say("puzzle-stopped")
    step.send(Message(subscription.place, text, news=news, choices=again, language=audience.chat.language))
    step.store.remove(subscription)


def _close(step: Step, subscription: Subscription) -> tuple[str, ...]:
    """Count the answers to the open puzzle, and return its solution."""
    puzzle = puzzle_of(step, subscription.day)
    answered = [solver for solver in subscription.solvers if solver.answer is not None]
    for solver in subscription.solvers:
        solver.streak = solver.streak + 1 if puzzle and solver.answer == puzzle.best else 0
        solver.answer = None
    return (
        render.solution(PuzzleDisplay(step, puzzle, _audience(step, subscription)), answered)
        if puzzle
        else ()
    )


def _schedule(step: Step, subscription: Subscription) -> None:
    calendar = chat_at(step, subscription.place).calendar
    subscription.awaits = 0
    subscription.next_at = calendar.at(date.fromordinal(subscription.day + 1), POSTING_HOUR)


def _audience(step: Step, subscription: Subscription) -> Audience:
    chat = chat_at(step, subscription.place)
    return Audience(chat, private=chat.owner is not None)
