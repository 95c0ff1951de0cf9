"""What is stored about a table."""

from brloh.chatbots.table.play.model.decision import Clock, Decision, Half
from brloh.chatbots.table.play.model.seat import Channel, Partner, Seat, Status, Told
from brloh.chatbots.table.play.model.setup import AUTO, SAME, Setup
from brloh.chatbots.table.play.model.spot import Showing, Spot
from brloh.chatbots.table.play.model.table import Call, Pause, Stage, Table
from brloh.chatbots.table.play.model.verdict import Ending, Outcome, Side, Verdict

__all__ = [
    "AUTO", "SAME", "Call", "Channel", "Clock", "Decision", "Ending", "Half", "Outcome", "Partner", "Pause",
    "Seat", "Setup", "Showing", "Side", "Spot", "Stage", "Status", "Table", "Told", "Verdict",
]  # fmt: skip
