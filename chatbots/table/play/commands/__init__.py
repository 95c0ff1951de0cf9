"""The commands about a table: their fields, their words, and the one check of whether each is possible now.

Help, buttons, the page and the command itself all ask that check.
"""

from brloh.chatbots.table.play.commands.after import Easier, Harder, Record, Rematch, Review, ShareReview
from brloh.chatbots.table.play.commands.base import TableCommand
from brloh.chatbots.table.play.commands.game import (
    Hand,
    Hint,
    Keyboard,
    More,
    Panel,
    Panels,
    Private,
    Rules,
    ShowTable,
    Undo,
    Web,
)  # fmt: skip
from brloh.chatbots.table.play.commands.lobby import (
    Deal,
    Invite,
    Join,
    JoinByCode,
    Level,
    New,
    SetClock,
    Unfold,
)
from brloh.chatbots.table.play.commands.presence import (
    Accept,
    Claim,
    Concede,
    Kick,
    Leave,
    Resume,
    Stop,
    TakeBreak,
)  # fmt: skip

__all__ = [
    "Accept",
    "Claim",
    "Concede",
    "Deal",
    "Easier",
    "Hand",
    "Harder",
    "Hint",
    "Invite",
    "Join",
    "JoinByCode",
    "Keyboard",
    "Kick",
    "Leave",
    "Level",
    "More",
    "New",
    "Panel",
    "Panels",
    "Private",
    "Record",
    "Rematch",
    "Resume",
    "Review",
    "Rules",
    "SetClock",
    "ShareReview",
    "ShowTable",
    "Stop",
    "TableCommand",
    "TakeBreak",
    "Undo",
    "Unfold",
    "Web",
]  # fmt: skip
