"""The commands by which people come, go, take a break, and end a game early."""

import re
from dataclasses import replace

from brloh.chatbots.table.core.commands import ADMINS, EVERYWHERE, GROUPS, Refusal, Who, Words
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands.base import (
    LIVE,
    TableCommand,
    active_seat,
    check_free,
    check_host,
    for_the_host,
    is_in_charge,
    running_seat,
    seat_at,
    seat_in_game,
)
from brloh.chatbots.table.play.model import Stage, Status, Table
from brloh.chatbots.table.play.rules import judging, readiness, seating
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold

PAUSES_ALLOWED = 3  # for each player in a game, because a pause also restarts the clock


def read_replacement(words: Words) -> tuple[Who, Who]:
    """The two names of "NEW for OLD". Either may be missing."""
    new, *old = re.split(rf"(?:^|\s)(?:{'|'.join(spellings('instead'))})\s", fold(words.text), maxsplit=1)
    return replace(words, text=new).who, replace(words, text="".join(old)).who


class Leave(TableCommand, name="leave"):
    menus, stages = GROUPS, LIVE

    def check(self, request: Request, table: Table) -> None:
        if any(seat.person == request.person for seat in table.queue):
            return
        (active_seat if table.is_fixed else seat_at)(request, table)


class Kick(TableCommand, name="kick"):
    """In a game, only someone who is not playing can be removed."""

    menus, stages, anonymous, admin_matters = ADMINS, LIVE, True, True
    who: Who = ""

    @classmethod
    def read(cls, words: Words) -> "Kick":
        return cls(words.who)

    def check(self, request: Request, table: Table) -> None:
        if table.tournament or not is_in_charge(request, table):
            raise for_the_host(request, table, "host-only")
        others = [
            i for i, seat in enumerate(table.seats) if seat.person in set(table.people) - {request.person}
        ]
        named = seating.named_seat(request, table.seats, self.who)
        if named is not None and table.seats[named].person == request.person:
            raise Refusal("kick-self")
        if table.is_fixed and not any(_may_go(table, i) for i in ([named] if named in others else others)):
            raise Refusal("kick-playing")


def _may_go(table: Table, index: int) -> bool:
    """Being asked is no reason: a match or a paused game could be rid of a rival who has yet to answer."""
    seat = table.seats[index]
    return not seat.is_playing and (seat.status is not Status.ASKED or table.running)


class TakeBreak(TableCommand, name="pause"):
    menus = EVERYWHERE

    def check(self, request: Request, table: Table) -> None:
        if table.tournament and table.clock_limit >= readiness.BY_TURNS_CLOCK:
            raise Refusal("pause-by-turns")  # A rival could not resume it in time, so it would undo any loss.
        if table.seats[running_seat(request, table)].pauses >= PAUSES_ALLOWED and len(table.people) > 1:
            raise Refusal("pauses-used", limit=PAUSES_ALLOWED)


class Resume(TableCommand, name="resume"):
    """Takes the sender's seat back, and ends a pause. Said again, it goes on without those who were asked."""

    def check(self, request: Request, table: Table) -> None:
        step, index, pause = request.step, seat_in_game(request, table), table.pause
        if pause is None and table.seats[index].active:
            raise Refusal("not-paused")
        check_free(request, table)
        if pause and pause.asked_at is not None and readiness.hindrance(step, table, index) is None:
            needed = min(2, len(readiness.sides_expected(table)))
            if len(readiness.sides_present(step, table)) < needed:
                raise Refusal("resume-no-rival")
            if step.now < pause.asked_at + readiness.ANSWER_SECONDS:
                raise Refusal("resume-wait", time=request.audience.duration(readiness.ANSWER_SECONDS))


class Accept(TableCommand, name="accept"):
    """The host gives an AI's seat to someone in the queue. Both default to the first."""

    who: Who = ""
    ai: Who = ""  # as a number, the seat's own and not its ticket

    @classmethod
    def read(cls, words: Words) -> "Accept":
        return cls(*read_replacement(words))

    def check(self, request: Request, table: Table) -> None:
        check_host(request, table, "host-accepts")
        if all(seat.person for seat in table.seats):
            raise Refusal("accept-no-seat")
        if not table.queue:
            raise Refusal("accept-nobody")


class Concede(TableCommand, name="concede"):
    def check(self, request: Request, table: Table) -> None:
        seat_in_game(request, table)


class Claim(TableCommand, name="claim"):
    """Takes the win from rivals who have walked out, or have not come to a game that was called."""

    stages = LIVE

    def check(self, request: Request, table: Table) -> None:
        step, index = request.step, active_seat(request, table)
        if table.stage is Stage.PLAYING:
            is_due = not table.seats[index].is_guest and judging.can_claim(table, index)
        else:
            rivals = [side for side in readiness.sides_expected(table) if index not in side]
            is_due = bool(rivals) and rivals == readiness.no_shows(step, table)
        if not is_due:
            raise Refusal("claim-too-soon")


class Stop(TableCommand, name="stop"):
    """Calls a game off. An admin who has a seat gets no say beyond a player's, or they could dodge a loss."""

    menus, stages, anonymous, admin_matters = EVERYWHERE, LIVE, True, True
    answer: bool | None = None  # None has the question asked

    @classmethod
    def read(cls, words: Words) -> "Stop":
        if words.text and not words.means("yes", "off"):
            raise Refusal("no-words", command="/stop")
        return cls(words.means("yes") if words.text else None)

    def check(self, request: Request, table: Table) -> None:
        index, is_lobby = table.seat_of(request.person), table.stage is Stage.LOBBY
        if self.answer is False:
            if not table.offers or index is None or not table.seats[index].in_game:
                raise Refusal("nothing-changes")
        elif not is_lobby and index is not None and table.seats[index].in_game:
            if (
                self.answer
                and index in table.offers
                and judging.yet_to_agree(table, table.offers, request.step.now)
            ):
                raise Refusal("agreed-already")
        elif table.is_fixed and any(seat.person == request.person for seat in table.seats):
            was_kicked = request.person in table.barred
            raise Refusal("match-goes-on" if is_lobby else "was-kicked" if was_kicked else "has-conceded")
        elif is_lobby and not table.is_fixed and is_in_charge(request, table):
            return
        elif not (table.spot_at(request.sender.place) and (request.admin or request.sender.private)):
            raise for_the_host(request, table, "host-only") if is_lobby else Refusal("players-only")
