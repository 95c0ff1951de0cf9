"""A message as the content of Matrix events."""

import struct
from collections.abc import Sequence
from urllib.parse import quote

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Attachment, Choice, Message, Role, Scene
from brloh.chatbots.matrix.client.crypto import RELATION
from brloh.chatbots.matrix.client.http import Json
from brloh.chatbots.text.catalogue import catalogue, nearest_language
from brloh.chatbots.text.markup import bold, plain, tagged, to_html

PLATFORM = "matrix"
MESSAGE = "m.room.message"
POLL = "org.matrix.msc3381.poll.start"
STICKER, THREAD = "m.sticker", "m.thread"
POLL_OPTIONS = 20
_TEXT = "org.matrix.msc1767.text"


def called(message: Message) -> list[str]:
    return [person.id for person in message.calls if person.platform == PLATFORM]


def notifies(message: Message) -> bool:
    return bool(called(message)) and not message.amends


def text(message: Message, *, with_menu: bool, notify: bool) -> Json:
    """An ordinary message. By the default push rules `m.text` always notifies, and `m.notice` never."""
    calls = called(message)
    whole = _with_menu(message.full_text, message) if with_menu else message.full_text

    def link(person: Person) -> str | None:
        # Apps draw a link as a bright pill, so only the people who are called get one.
        return f"https://matrix.to/#/{quote(person.id, safe='@:')}" if person.id in calls else None

    return {
        "msgtype": "m.text" if notify else "m.notice",
        "body": plain(whole),
        "format": "org.matrix.custom.html",
        "formatted_body": to_html(whole, link).replace("\n", "<br>"),
        "m.mentions": _mentions(calls),
    }


def poll(message: Message) -> Json:
    """It follows the message's text. Element draws the question as one heading, so that is one line."""
    asks = message.question.partition("\n")[0] if message.turn and message.secret else ""
    question = plain(asks) or _say(message.language, "matrix-poll-question")
    answers = [
        {"id": choice.data, _TEXT: f"{number}. {_label(choice)}"}
        for number, choice in enumerate(message.menu, 1)
    ]
    fallback = plain(_with_menu(question, message))
    return {
        POLL: {
            "question": {_TEXT: question},
            "kind": "org.matrix.msc3381.poll.disclosed",
            "max_selections": 1,
            "answers": answers,
        },
        _TEXT: fallback,
        "body": fallback,
        "m.mentions": {},
    }


def no_keys_notice(language: str) -> Json:
    return {"msgtype": "m.text", "body": _say(language, "matrix-no-keys"), "m.mentions": {}}


def in_thread(root: str) -> Json:
    fallback = {"is_falling_back": True, "m.in_reply_to": {"event_id": root}}  # for apps without threads
    return {RELATION: {"rel_type": THREAD, "event_id": root, **fallback}}


def edit(event_id: str, new: Json) -> Json:
    relation = {"rel_type": "m.replace", "event_id": event_id}
    fallback = {"msgtype": new["msgtype"], "body": f"* {new['body']}", "m.mentions": {}}
    return {**fallback, "m.new_content": new, RELATION: relation}


def picture(message: Message, scene: Scene, png: bytes) -> tuple[str, Json]:
    """The event's type and content. An image notifies the whole room, and a sticker nobody.

    So a prompt's image does the notifying, and a table's other pictures are stickers.
    """
    width, height = struct.unpack(">II", png[16:24])  # from the PNG's header
    image = _media("m.image", f"{scene.kind}.png", mimetype="image/png", size=len(png), w=width, h=height)
    if notifies(message) and message.role is Role.BOARD:
        caption = plain(message.question).partition("\n")[0]  # It is what the notification shows.
        return MESSAGE, image | {"body": caption or image["body"], "m.mentions": _mentions(called(message))}
    if message.secret or message.role is not Role.NOTE:
        return STICKER, {"body": image["body"], "info": image["info"], "m.mentions": {}}
    return MESSAGE, image


def file(attachment: Attachment) -> Json:
    mimetype = "application/json" if attachment.name.endswith(".json") else "text/plain"
    return _media("m.file", attachment.name, mimetype=mimetype, size=len(attachment.text.encode()))


def _media(msgtype: str, name: str, **info: object) -> Json:
    return {"msgtype": msgtype, "body": name, "filename": name, "info": info, "m.mentions": {}}


def _with_menu(lead: str, message: Message) -> str:
    lines = [f"{bold(f'{number}.')} {_label(choice)}" for number, choice in enumerate(message.menu, 1)]
    if not lines:
        return lead
    hint = tagged("i", _say(message.language, "matrix-menu-hint"))
    return "\n".join(
        (lead if message.question and lead.endswith(message.question) else f"{lead}\n", *lines, hint)
    )


def _say(language: str, key: str) -> str:
    return catalogue(nearest_language(language))(key)


def _label(choice: Choice) -> str:
    return plain(choice.caption or choice.label)


def _mentions(users: Sequence[str]) -> Json:
    """Present even when empty, or a name such as "@room" would notify everyone."""
    return {"user_ids": list(users)} if users else {}
