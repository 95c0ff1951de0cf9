"""The commands that show a table, or help a player with their move."""

from brloh.chatbots.table.core.commands import EVERYWHERE, GROUPS, PRIVATE, Refusal, Words
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands.base import LIVE, TableCommand, active_seat, running_seat, seat_at
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules import finding


def _own_games(request: Request) -> list[Table]:
    """In private, a person may ask about their games in any chat."""
    return finding.games_of(request.step, request.person) if request.sender.private else []


def allows_undo(table: Table) -> bool:
    """The cards stay as they were dealt, so whoever takes a move back knows what is coming."""
    return sum(seat.person is not None for seat in table.seats) == 1 and not table.tournament


class Hand(TableCommand, name="hand"):
    menus, several = EVERYWHERE, "each"

    def candidates(self, request: Request) -> list[Table]:
        return _own_games(request) or super().candidates(request)

    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)


class Panel(Hand, name="panel"):
    """`Hand` from a board that has no moves, because they are secret."""


class Keyboard(TableCommand, name="keyboard"):
    """Puts every move on the public board, for one game only, since the trouble with panels may pass."""

    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)


class Panels(Keyboard, name="panels"):
    """Takes them off it again."""


class More(TableCommand, name="more"):
    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)


class ShowTable(TableCommand, name="table"):
    menus, stages, several, anonymous = EVERYWHERE, LIVE, "each", True

    def candidates(self, request: Request) -> list[Table]:
        return finding.live_tables(request) or _own_games(request)


class Web(TableCommand, name="web"):
    menus, stages, several, in_help = GROUPS, LIVE, "first", "never"

    def candidates(self, request: Request) -> list[Table]:
        if not request.step.config.web_url:
            raise Refusal("web-off")
        return super().candidates(request) or _own_games(request)

    def check(self, request: Request, table: Table) -> None:
        self.candidates(request)


class Rules(TableCommand, name="rules"):
    menus, stages, several, anonymous, in_help = EVERYWHERE, LIVE, "first", True, "always"
    topic: str = ""

    @classmethod
    def read(cls, words: Words) -> "Rules":
        return cls(words.text)


class Private(TableCommand, name="private"):
    """Plays a table from the private chat, or with `off` from the group again."""

    stages = LIVE
    off: bool = False

    @classmethod
    def read(cls, words: Words) -> "Private":
        if words.text and not words.means("on", "off"):
            raise Refusal("private-how")
        return cls(words.means("off"))

    def check(self, request: Request, table: Table) -> None:
        if table.home_of(active_seat(request, table)).owner:
            raise Refusal("private-already")


class Hint(TableCommand, name="hint"):
    menus = EVERYWHERE

    @classmethod
    def read(cls, words: Words) -> "Hint":
        if words.text and not words.means("yes"):
            raise Refusal("no-words", command="/hint")
        return cls()

    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)
        if table.is_between_people and not table.setup.hints:
            raise Refusal("hint-not-alone")
        if running_seat(request, table) not in table.game.to_act:
            raise Refusal("not-your-turn-yet")


class Undo(TableCommand, name="undo"):
    """Drops the sender's draft if they have one, and otherwise takes their last move back."""

    menus, stages = PRIVATE, (Stage.PLAYING, Stage.OVER)
    decision: int | None = None  # A button names it, so that a double tap does not take back two moves.

    def candidates(self, request: Request) -> list[Table]:
        return super().candidates(request) or finding.last_game(request)

    def check(self, request: Request, table: Table) -> None:
        if table.verdict:
            raise Refusal("undo-over")
        index = running_seat(request, table)
        if self.decision not in (None, table.decision.number):
            raise Refusal("stale")
        if table.decision.draft(index) and request.sender.private and self.decision is None:
            return  # Only here, since neither a group's answer nor a board's buttons may tell of a draft.
        if not allows_undo(table):
            raise Refusal("undo-not-alone")
        if not table.undo_points:
            raise Refusal("nothing-to-undo")
