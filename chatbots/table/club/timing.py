"""The commands that plan something for a time."""

import re
from typing import Literal

from brloh.chatbots.table.core.commands import EVERYWHERE, GROUPS, Command, Words
from brloh.chatbots.table.play.commands.setup_words import SetUp, is_setup_word
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold


class When(Command, name="when"):
    """Shows a meeting, offers times for it, or says whether one suits."""

    menus, in_help, admin_matters = EVERYWHERE, "never", True
    number: int = 0  # a fixture's
    time: int | None = None
    suits: bool | None = None  # None turns the sender's tick over, for a message that several people share.
    day: int | None = None  # 0 offers days to pick from, and a date's ordinal offers its hours.
    text: str = ""  # times as they were typed, which only the chat's calendar can read

    @classmethod
    def read(cls, words: Words) -> "When":
        return cls(time=0, suits=True) if words.means("by-turns") else cls(text=words.text)


class CalendarFile(Command, name="calendar"):
    in_help = "never"
    number: int = 0


class Night(SetUp, name="night"):
    """Plans a game night, changes it, or says that the sender is there. Without words it shows it."""

    menus, admin_matters, opens_table = GROUPS, True, True
    weekly: bool | None = None
    action: Literal["", "join", "leave", "end"] = ""
    times: str = ""  # as they were typed

    @classmethod
    def read(cls, words: Words) -> "Night":
        if words.means("coming", "not-coming"):
            return cls(action="join" if words.means("coming") else "leave")
        if words.means("tournament-end", "off"):
            return cls(action="end")
        typed = fold(words.text).split()
        weekly = {
            word in spellings("weekly") for word in typed if word in spellings("weekly") | spellings("once")
        }
        typed = [word for word in typed if word not in spellings("weekly") | spellings("once")]
        set_up = [
            word
            for word in typed
            if word.isalpha() and word not in spellings("filler") and is_setup_word(word)
        ]
        times = " ".join(word for word in typed if word not in set_up)
        # A filler is left over where it belonged to the set-up, as in "in pairs".
        times = re.sub(rf"(?:(?:^| )(?:{'|'.join(spellings('filler'))}))+$", "", times)
        return cls.of_words(" ".join(set_up), words, weekly=next(iter(weekly), None), times=times)
