"""The commands that are about a person."""

from brloh.chatbots.table.core.commands import PRIVATE, Command, Words


class Forget(Command, name="forget"):
    menus = PRIVATE
    confirmed: bool = False

    @classmethod
    def read(cls, words: Words) -> "Forget":
        return cls(words.means("yes"))
