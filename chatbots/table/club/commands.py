"""`tournament`, the commands that follow it as a second word, and when each is possible."""

import re
from typing import ClassVar, Self

from brloh.chatbots.table.club import calls
from brloh.chatbots.table.club.model import MOST_PEOPLE, Format, Tournament
from brloh.chatbots.table.club.timing import When
from brloh.chatbots.table.core.commands import GROUPS, Command, Refusal, Who, Words
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands.presence import read_replacement
from brloh.chatbots.table.play.commands.setup_words import SetUp
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold

MOST_RESERVES = 8
LONGEST_ROUND = 31  # days


class TournamentCommand(Command):
    admin_matters, opens_table = True, True
    stages: ClassVar[tuple[Stage, ...]] = tuple(Stage)
    for_organiser: ClassVar[bool] = False

    def rank(self, request: Request, current: Tournament) -> tuple[bool, ...]:
        """Of a league and a cup, the lower is meant. Between equals the sender picks."""
        return ()

    def check(self, request: Request, current: Tournament) -> None:
        """Raises `Refusal`."""

    def refusal(self, request: Request, current: Tournament) -> Refusal | None:
        """None if the command is possible now."""
        if current.stage not in self.stages:
            return Refusal(f"tournament-is-{current.stage.value}")
        if self.for_organiser and not is_in_charge(request, current):
            return Refusal("tournament-organiser-only")
        try:
            self.check(request, current)
        except Refusal as refusal:
            return refusal
        return None


def is_in_charge(request: Request, current: Tournament) -> bool:
    return request.person == current.organiser or (request.admin and not request.sender.private)


class OpenTournament(SetUp, TournamentCommand, name="tournament"):
    """Opens one, or changes its set-up. Without words it shows the one that there is."""

    menus = GROUPS
    format: Format | None = None
    by_turns: bool | None = None
    round_days: int | None = None

    @classmethod
    def read(cls, words: Words) -> Command:
        first, rest = words.split()
        if kind := next((kind for kind in SECOND_WORDS if first.means(kind.name)), None):
            return kind.read(rest)
        if first.means("command-when"):
            return When.read(rest)
        typed = fold(words.text).split()
        named = {word: form for word in typed for form in Format if word in spellings(form.value)}
        text = " ".join(word for word in typed if word not in named)
        text, slow = re.subn(rf"\b(?:{'|'.join(spellings('by-turns'))})\b", "", text)
        length = re.search(
            rf"\b(?:{'|'.join(spellings('round'))}) (\d{{1,3}}) ?(?:{'|'.join(spellings('days'))})\b", text
        )
        others = {"by_turns": bool(slow) or None, "round_days": length and int(length[1])}
        try:
            text = text.replace(length[0], "") if length else text
            command = cls.of_words(text, words, format=next(iter(named.values()), None), **others)
        except Refusal as refusal:
            raise Refusal("tournament-how") if refusal.key == "setup-unknown" else refusal from None
        if len(set(named.values())) > 1 or (command.players and "2v2" not in typed):
            raise Refusal("tournament-seats" if command.players else "tournament-how")
        return command

    def rank(self, request: Request, current: Tournament) -> tuple[bool, ...]:
        is_other_kind = self.format is not None and (self.format is Format.KNOCKOUT) != (
            current.format is Format.KNOCKOUT
        )
        return is_other_kind, current.stage is not Stage.LOBBY, current.format is not Format.KNOCKOUT


class SignUp(TournamentCommand, name="tournament-join"):
    stages = (Stage.LOBBY, Stage.PLAYING)
    partner: Who | None = None  # someone who has signed up alone
    pair: str = ""  # the name to give the sender's pair, or of the pair to join
    page: int = 0

    def rank(self, request: Request, current: Tournament) -> tuple[bool, ...]:
        return (current.stage is not Stage.LOBBY,)

    @classmethod
    def read(cls, words: Words) -> "SignUp":
        first, rest = words.split()
        return cls(partner=rest.who) if words.has_mention or first.means("with") else cls(pair=words.text)

    def check(self, request: Request, current: Tournament) -> None:
        people = [seat.person for seat in current.members + current.reserves]
        is_open = current.stage is Stage.LOBBY
        if request.person in people and not (is_open and self != SignUp()):
            raise Refusal("tournament-entered")
        if request.person not in people and len([*filter(None, people)]) >= MOST_PEOPLE + MOST_RESERVES * (
            not is_open
        ):
            raise Refusal("tournament-full", most=MOST_PEOPLE)
        if not is_open and self != SignUp():
            raise Refusal("tournament-is-playing")


class _Confirmed(TournamentCommand):
    """It cannot be taken back, so it asks first."""

    stages = (Stage.LOBBY, Stage.PLAYING)
    confirmed: bool = False

    @classmethod
    def read(cls, words: Words) -> Self:
        if words.text and not words.means("yes"):
            raise Refusal("no-words", command=f"/{cls.name.replace('-', ' ')}")
        return cls(bool(words.text))


class Withdraw(_Confirmed, name="tournament-leave"):
    def check(self, request: Request, current: Tournament) -> None:
        index = current.entrant_of(request.person)
        is_reserve = any(s.person == request.person for s in current.reserves)
        if not is_reserve and (index is None or current.entrants[index].withdrawn):
            raise Refusal("tournament-not-entered")


class End(_Confirmed, name="tournament-end"):
    for_organiser = True


class _Naming(TournamentCommand):
    who: Who = ""
    page: int = 0  # of the choices, if it has to ask

    @classmethod
    def read(cls, words: Words) -> Self:
        return cls(words.who)


class Ready(_Naming, name="tournament-ready"):
    """Answers a call, or else calls the next opponent."""

    stages = (Stage.PLAYING,)

    def rank(self, request: Request, current: Tournament) -> tuple[bool, ...]:
        fixtures = current.open_fixtures(current.entrant_of(request.person) or 0)
        is_called = any(calls.live_table(request.step, fixture) for fixture in fixtures)
        return not is_called, not fixtures, current.format is not Format.KNOCKOUT

    def check(self, request: Request, current: Tournament) -> None:
        if current.entrant_of(request.person) is None:
            raise Refusal("tournament-not-entered")


class Remove(_Naming, name="tournament-remove"):
    stages, for_organiser = (Stage.LOBBY, Stage.PLAYING), True


class Standings(TournamentCommand, name="tournament-standings"):
    def check(self, request: Request, current: Tournament) -> None:
        if not current.fixtures:
            raise Refusal("tournament-is-lobby")


class ShowRules(TournamentCommand, name="tournament-rules"):
    pass


class Winners(TournamentCommand, name="tournament-winners"):
    page: int = 0

    def rank(self, request: Request, current: Tournament) -> tuple[bool, ...]:
        return (current.format is Format.KNOCKOUT,)  # The list is the chat's, so either will do.


class Export(Standings, name="tournament-export"):
    pass


class Extend(TournamentCommand, name="tournament-extend"):
    stages, for_organiser = (Stage.PLAYING,), True
    days: int = 0  # 0 offers some

    @classmethod
    def read(cls, words: Words) -> "Extend":
        first, rest = words.split()
        number, unit = rest.split() if first.means("by") else (first, rest)
        if number.means("weekly") and not unit.text:
            return cls(7)
        if words.text and not (number.text.isdecimal() and (unit.means("days") or not unit.text)):
            raise Refusal("tournament-days", most=LONGEST_ROUND)
        return cls(int(number.text or 0))

    def check(self, request: Request, current: Tournament) -> None:
        if current.format is Format.KNOCKOUT:
            raise Refusal("tournament-no-rounds")
        if not 0 <= self.days <= LONGEST_ROUND:
            raise Refusal("tournament-days", most=LONGEST_ROUND)


class Options(TournamentCommand, name="tournament-more"):
    pass


class Begin(TournamentCommand, name="tournament-start"):
    stages, for_organiser = (Stage.LOBBY,), True

    def check(self, request: Request, current: Tournament) -> None:
        if len(current.members) < (3 if current.setup.teams else 2):
            raise Refusal("tournament-too-few", teams=int(current.setup.teams))


class Substitute(TournamentCommand, name="tournament-sub"):
    """The new one is a reserve, or the AI. The entrant's own players may do it too."""

    stages = (Stage.PLAYING,)
    new: Who = ""
    old: Who = ""
    ai: bool = False
    page: int = 0

    @classmethod
    def read(cls, words: Words) -> "Substitute":
        new, old = read_replacement(words)
        return cls("", old, ai=True) if new in spellings("ai") else cls(new, old)

    def check(self, request: Request, current: Tournament) -> None:
        own = current.entrant_of(request.person)
        if not is_in_charge(request, current) and (own is None or current.entrants[own].withdrawn):
            raise Refusal("tournament-organiser-only")


class Correct(TournamentCommand, name="tournament-result"):
    stages, for_organiser = (Stage.PLAYING, Stage.OVER), True
    number: int = 0
    winner: Who = ""
    again: bool = False
    page: int = 0

    @classmethod
    def read(cls, words: Words) -> "Correct":
        first, rest = words.split()
        number = int(digits) if (digits := first.text.strip("#.")).isdecimal() else 0
        return cls(number, again=True) if rest.means("tournament-again") else cls(number, rest.who)


SECOND_WORDS = (
    SignUp,
    Withdraw,
    Ready,
    Standings,
    ShowRules,
    Winners,
    Options,
    Begin,
    Substitute,
    Correct,
    Remove,
    Extend,
    Export,
    End,
)
