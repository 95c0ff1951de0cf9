"""Which message shows each table. It is kept in notes, so that a board can be retired after a restart."""

from dataclasses import dataclass

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note


@dataclass(frozen=True, slots=True)
class Board:
    id: int
    log: tuple[str, ...]  # the news that it shows, which no other message does
    has_photo: bool
    sent_on: float = 0.0  # as a Unix time
    chatter: int = 0  # by how much the ids of messages jumped just before it


@dataclass(frozen=True, slots=True)
class Log:
    """The text message that takes the news for which the board has no more room."""

    id: int
    text: str
    sent_on: float


@dataclass(frozen=True, slots=True)
class StoredBoards:
    format: int = 1
    live: Board | None = None
    retiring: Board | None = None  # the board before it, in case a crash came before that was retired
    log: Log | None = None
    shown: str | None = None  # the last message's id, in case a crash came before it was reported delivered


def note_key(place: Place, table: str) -> str:
    return f"board {place.chat} {place.topic} {table}"


async def find_topic(port: Port, chat_id: int, message_id: int) -> str:
    """The topic of the live board with this id, or "" if there is none."""
    for key in await port.read_notes(f"board {chat_id} "):
        stored = await Note(port, key, StoredBoards).read()
        if stored and stored.live and stored.live.id == message_id:
            return key.split(" ")[2]
    return ""


async def erase_boards(port: Port, place: Place) -> None:
    await port.write_notes(dict.fromkeys(await port.read_notes(note_key(place, table=""))))
