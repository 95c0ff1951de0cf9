"""Which message, such as a lobby, can be edited instead of being posted again."""

from dataclasses import dataclass

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.matrix.client import Json

IN_SIGHT = 6  # events after which nobody would notice an edit


@dataclass(slots=True)
class _Shown:
    table: str
    event_id: str
    events_since: int = 0


class Edits:
    def __init__(self) -> None:
        self._shown: dict[str, _Shown] = {}

    def target(self, room_id: str, message: Message) -> str | None:
        shown = self._shown.get(room_id)
        if shown and shown.table == message.table and message.amends and _is_only_a_state(message):
            return shown.event_id
        return None

    def posted(self, room_id: str, message: Message, event_id: str) -> None:
        if _is_only_a_state(message):
            self._shown[room_id] = _Shown(message.table, event_id)
        else:
            self._shown.pop(room_id, None)

    def passed(self, room_id: str, event: Json) -> None:
        """Someone else's event has come, and may have deleted the message or pushed it out of sight."""
        if shown := self._shown.get(room_id):
            shown.events_since += 1
            if shown.events_since > IN_SIGHT or event["type"] == "m.room.redaction":
                del self._shown[room_id]


def _is_only_a_state(message: Message) -> bool:
    """An edit notifies nobody, wipes out what it replaces, and would renumber a menu under people."""
    return message.role is Role.BOARD and not (
        message.news or message.calls or message.choices or message.scene
    )
