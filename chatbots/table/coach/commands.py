"""The commands of the lessons."""

from brloh.chatbots.table.core.commands import EVERYWHERE, Command, Refusal, Words
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import GAMES, InvalidInput, find_game


class Learn(Command, name="learn"):
    """Goes on where the person left off, unless it names another game or a lesson's number."""

    menus, in_help = EVERYWHERE, "always"
    game: str = ""
    number: int | None = None

    @classmethod
    def read(cls, words: Words) -> "Learn":
        *name, number = words.text.rstrip(".").split() or [""]
        name += [] if number.isdecimal() or not number else [number]
        try:
            return cls(
                find_game(" ".join(name)).name if name else "", int(number) if number.isdecimal() else None
            )
        except InvalidInput:
            raise cls.no_game(words.say) from None

    @staticmethod
    def no_game(say: Catalogue) -> Refusal:
        return Refusal("learn-no-game", commands=say.listed([f"/learn {name}" for name in GAMES], "or"))


class NextLesson(Command):
    name = "next"
