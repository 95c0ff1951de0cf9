"""Every command that people can type, every function that carries one out, and every kind of document.

A new command is a class, a line in `LISTED`, a function in `HANDLERS`, and in each language's catalogue its
description `command-NAME` and its spellings `words-command-NAME`.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, get_args, get_type_hints

from brloh.chatbots.contract.port import CommandScope
from brloh.chatbots.table import forget, welcome
from brloh.chatbots.table.club import agreeing, changes, entrants, hosting, nights, organiser
from brloh.chatbots.table.club.commands import OpenTournament
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.club.night import GameNight
from brloh.chatbots.table.club.timing import CalendarFile, Night, When
from brloh.chatbots.table.coach import hint, learn, review
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.coach.puzzle import handlers as puzzle
from brloh.chatbots.table.coach.puzzle import posting
from brloh.chatbots.table.coach.puzzle.commands import ShowPuzzle
from brloh.chatbots.table.coach.puzzle.model import Puzzle, Subscription
from brloh.chatbots.table.core.commands import EVERYWHERE, Command, Refusal, Words
from brloh.chatbots.table.core.documents import Document
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page import commands as page
from brloh.chatbots.table.page.access import PersonalLink
from brloh.chatbots.table.people.commands import Forget
from brloh.chatbots.table.people.model import Chat, Profile
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import commands as play
from brloh.chatbots.table.play.changes import clocks
from brloh.chatbots.table.play.handlers import ending, info, joining, lobby, moves, notify, seats, settings
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.scores import handlers as scores
from brloh.chatbots.table.scores import summary
from brloh.chatbots.table.scores.model import Leaderboard
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine.words import fold

Handler = Callable[[Request, Any, Any], None]  # Its annotations say which commands it takes, at which target.


class Help(Command, name="help"):
    menus, anonymous, in_help = EVERYWHERE, True, "never"
    about: str = ""  # a command's name, or "all"

    @classmethod
    def read(cls, words: Words) -> "Help":
        kind = command_named(words.text.lstrip("/!"))
        if words.text and kind not in LISTED and not words.means("all"):
            raise Refusal("help-unknown", word=safe_text(words.text))
        return cls(kind.name if kind else "all" if words.text else "")


LISTED: tuple[type[Command], ...] = (  # in the order of `help`
    play.New, play.Join, play.Deal, play.Invite, play.Hand, play.ShowTable, play.Rules, Learn, play.Hint,
    play.Undo, play.TakeBreak, play.Resume, play.Private, play.Web, play.SetClock, play.Accept, play.Leave,
    play.Claim, play.Concede, play.Stop, play.Kick, play.Rematch, play.Level, play.Easier, play.Harder,
    OpenTournament, When, CalendarFile, Night, notify.Notify,
    play.Review, play.Record, scores.History, scores.Stats, scores.Top, settings.Settings,
    ShowPuzzle, summary.Summary, Forget, Help,
)  # fmt: skip
TYPED: tuple[type[Command], ...] = (*LISTED, welcome.Start)
MENUS = {scope: [kind.name for kind in LISTED if scope in kind.menus] for scope in CommandScope}

DOCUMENTS: tuple[type[Document], ...] = (
    Profile, Chat, Table, Leaderboard, Course, Tournament, GameNight, PersonalLink, Puzzle, Subscription,
    summary.Week,
)  # fmt: skip
TICKS: dict[type[Document], Callable[[Step, Any], None]] = {
    Table: clocks.tick,
    Tournament: changes.tick,
    GameNight: nights.tick,
    Puzzle: posting.expire,
    Subscription: posting.tick,
    summary.Week: summary.tick,
}  # for those with a `due_at`

HANDLERS: list[Handler] = [
    lobby.new, lobby.set_up, lobby.invite, lobby.invite_to_new, lobby.deal, lobby.rematch, lobby.offer_levels,
    lobby.step_level, joining.join, joining.join_by_code, joining.accept, moves.play, moves.undo, seats.leave,
    seats.kick, seats.pause, seats.resume, seats.private, seats.clock, seats.more, ending.concede,
    ending.claim, ending.stop, ending.stop_in_other_topics, info.hand, info.show_table, info.rules,
    info.rules_at_table, info.record, settings.settings, settings.set_zone, settings.switch_keyboard,
    seats.unfold, review.share, puzzle.show, puzzle.switch, puzzle.solve, summary.summary,
    scores.stats, scores.top, scores.history,
    hint.hint, review.review, learn.learn, learn.play, learn.next_lesson, learn.stop, learn.rules, learn.hint,
    learn.start_again, learn.show,
    entrants.open_tournament, entrants.show_or_set_up, entrants.sign_up, entrants.withdraw, entrants.ready,
    entrants.next_game, entrants.standings, entrants.rules, entrants.winners, entrants.options,
    organiser.begin, organiser.end, organiser.remove, organiser.correct, organiser.substitute,
    organiser.extend, entrants.export, agreeing.in_chat, agreeing.at_plan, hosting.plan, hosting.change,
    notify.notify,
    page.web, page.web_home, page.open_lobby, page.speak, welcome.greet_in, forget.forget,
]  # fmt: skip


def by_types(handlers: list[Handler]) -> dict[tuple[type[Command], type[Document]], Handler]:
    found: dict[tuple[type[Command], type[Document]], Handler] = {}
    for handler in handlers:
        _, commands, target, *_ = get_type_hints(handler).values()
        found |= dict.fromkeys(
            product(get_args(commands) or [commands], get_args(target) or [target]), handler
        )
    return found


def command_named(word: str) -> type[Command] | None:
    """By any of its names, in any language."""
    return _by_spelling().get(fold(word))


@cache
def _by_spelling() -> dict[str, type[Command]]:
    return {word: kind for kind in TYPED for word in spellings(f"command-{kind.name}")}
