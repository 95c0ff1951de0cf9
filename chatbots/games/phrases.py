"""Small pieces of wording that the games share."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from brloh.chatbots.table.core.presenter import Wording

_LABEL_NAME = 12  # characters of a name on a button
_NAME_END = 3  # characters kept at the end, where "Bob (2)" differs from "Bob"


@dataclass
class Report:
    """Lines of news for one reader, whom they call "you"."""

    wording: Wording
    reader: int | None
    lines: list[str] = field(default_factory=list)

    def tell(self, key: str, actor: int, target: int | None = None, **values: str | int) -> str:
        """A sentence about `actor`, in the message's `.you` or `.target` form if the reader is concerned."""
        if self.reader is not None and self.reader in (actor, target):
            key += ".you" if self.reader == actor else ".target"
        victim = "" if target is None else self.wording.names[target]
        return self.wording.say(key, name=self.wording.names[actor], victim=victim, **values)

    def add(self, sentence: str, same_line: bool = False) -> None:
        if same_line and self.lines:
            self.lines[-1] += f" {sentence}"
        else:
            self.lines.append(sentence)


def paragraphs(*blocks: Sequence[str]) -> str:
    """Blocks of lines, with an empty line between those that have any."""
    return "\n\n".join("\n".join(lines) for lines in blocks if lines)


@lru_cache(maxsize=4096)
def short_name(name: str) -> str:
    """Shortens a name for a button. Unicode direction marks are kept, since they must stay in pairs."""
    letters = [at for at, letter in enumerate(name) if unicodedata.category(letter) != "Cf"]
    if len(letters) <= _LABEL_NAME:
        return name
    return f"{name[: letters[_LABEL_NAME - _NAME_END - 1]].rstrip()}…{name[letters[-_NAME_END] :].lstrip()}"
