"""A catalogue, with commands written the way that they are typed in one place."""

import re

from brloh.chatbots.contract.addresses import Style
from brloh.chatbots.contract.commands import COMMANDS
from brloh.chatbots.text.catalogue import catalogue

_COMMAND = re.compile(rf"(?<![\w/])/({'|'.join(COMMANDS)})\b")


class Speaker:
    def __init__(self, language: str, style: Style, *, private: bool) -> None:
        self.catalogue = catalogue(language)
        self.style = style
        self._suffix = "" if private else style.suffix

    def __call__(self, key: str, /, **values: str | float) -> str:
        """Catalogues write every command as /name."""
        text = self.catalogue(key, **values)
        if "/" not in text:
            return text
        return _COMMAND.sub(lambda command: f"{self.style.prefix}{command[1]}{self._suffix}", text)

    def duration(self, seconds: int) -> str:
        for unit, size in (("hours", 3600), ("minutes", 60)):
            if seconds % size == 0:
                return self(f"duration-{unit}", count=seconds // size)
        return self("duration-seconds", count=seconds)
