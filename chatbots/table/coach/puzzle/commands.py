"""The commands of the daily puzzle."""

from brloh.chatbots.table.core.commands import EVERYWHERE, Command, Refusal, Words


class ShowPuzzle(Command, name="puzzle"):
    menus, in_help, admin_matters = EVERYWHERE, "never", True

    @classmethod
    def read(cls, words: Words) -> Command:
        if (number := words.text.rstrip(".)")).isdecimal():
            return Solve(int(number))
        if words.means("on", "off"):
            return SwitchPuzzle(off=words.means("off"))
        if words.text:
            raise Refusal("puzzle-how")
        return cls()


class SwitchPuzzle(Command, name="puzzles"):
    anonymous, admin_matters, opens_table = True, True, True
    off: bool = False


class Solve(Command, name="solve"):
    number: int = 0  # of the option, from 1
    day: int = 0  # A button names its puzzle, and a typed answer is to the newest.
