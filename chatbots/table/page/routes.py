"""Which screen a page shows. Going to another changes nothing that is stored."""

import re
from dataclasses import dataclass
from typing import Literal, cast, get_args

from brloh.chatbots.contract.live import OPEN
from brloh.chatbots.contract.outputs import Choice
from brloh.chatbots.contract.screens import Button

Kind = Literal["home", "table", "replay", "tournament", "lesson"]


@dataclass(frozen=True)
class Route:
    kind: Kind
    key: str = ""  # of the table or the tournament
    step: int | None = None  # in a replay

    @classmethod
    def read(cls, data: str) -> "Route | None":
        found = re.fullmatch(rf"{OPEN}({'|'.join(get_args(Kind))}):(\w{{0,32}}):(\d{{0,5}})", data, re.ASCII)
        return found and cls(cast("Kind", found[1]), found[2], int(found[3]) if found[3] else None)

    @property
    def data(self) -> str:
        return f"{OPEN}{self.kind}:{self.key}:{'' if self.step is None else self.step}"

    def button(self, label: str) -> Button:
        return Button(label, self.data)


HOME = Route("home")


def buttons(*rows: list[Choice] | tuple[Choice, ...]) -> list[Button]:
    """A chat's choices as the page's. A link to the page itself is of no use there."""
    return [Button(choice.label, choice.data) for row in rows for choice in row if not choice.url]
