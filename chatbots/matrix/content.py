"""A message as the content of Matrix events."""

import struct
from collections.abc import Sequence
from urllib.parse import quote

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Attachment, Choice, Message, Scene
from brloh.chatbots.matrix.client.crypto import RELATION
from brloh.chatbots.matrix.client.http import Json
from brloh.chatbots.text.catalogue import catalogue, nearest_language
from brloh.chatbots.text.markup import bold, plain, tagged, to_html

PLATFORM = "matrix"
MESSAGE = "m.room.message"
POLL = "org.matrix.msc3381.poll.start"
POLL_OPTIONS = 20
_TEXT = "org.matrix.msc1767.text"


def called(message: Message) -> list[str]:
    return [person.id for person in message.calls if person.platform == PLATFORM]


def text(message: Message, *, with_menu: bool) -> Json:
    """An ordinary message. Only one that calls somebody is `m.text`, since notices never notify."""
    calls = called(message)
    whole = _with_menu(message.full_text, message) if with_menu else message.full_text

    def link(person: Person) -> str | None:
        # Apps draw a link as a bright pill, so only the people who are called get one.
        return f"https://matrix.to/#/{quote(person.id, safe='@:')}" if person.id in calls else None

    return {
        "msgtype": "m.text" if calls else "m.notice",
        "body": plain(whole),
        "format": "org.matrix.custom.html",
        "formatted_body": to_html(whole, link).replace("\n", "<br>"),
        "m.mentions": _mentions(calls),
    }


def poll(message: Message, *, alone: bool) -> Json:
    """A poll that is the whole message, or a short one to follow it."""
    ask = message.question or catalogue(nearest_language(message.language))("matrix-poll-question")
    question = message.full_text if alone else ask
    answers = [
        {"id": choice.data, _TEXT: f"{number}. {_label(choice)}"}
        for number, choice in enumerate(message.menu, 1)
    ]
    fallback = plain(_with_menu(question, message))
    return {
        POLL: {
            "question": {_TEXT: plain(question)},
            "kind": "org.matrix.msc3381.poll.disclosed",
            "max_selections": 1,
            "answers": answers,
        },
        _TEXT: fallback,
        "body": fallback,
        "m.mentions": _mentions(called(message) if alone else ()),
    }


def edit(event_id: str, new: Json) -> Json:
    relation = {"rel_type": "m.replace", "event_id": event_id}
    fallback = {"msgtype": new["msgtype"], "body": f"* {new['body']}", "m.mentions": {}}
    return {**fallback, "m.new_content": new, RELATION: relation}


def picture(scene: Scene, png: bytes) -> Json:
    width, height = struct.unpack(">II", png[16:24])  # from the PNG's header
    return _media("m.image", f"{scene.kind}.png", mimetype="image/png", size=len(png), w=width, h=height)


def file(attachment: Attachment) -> Json:
    mimetype = "application/json" if attachment.name.endswith(".json") else "text/plain"
    return _media("m.file", attachment.name, mimetype=mimetype, size=len(attachment.text.encode()))


def _media(msgtype: str, name: str, **info: object) -> Json:
    return {"msgtype": msgtype, "body": name, "filename": name, "info": info, "m.mentions": {}}


def _with_menu(lead: str, message: Message) -> str:
    lines = [f"{bold(f'{number}.')} {_label(choice)}" for number, choice in enumerate(message.menu, 1)]
    if not lines:
        return lead
    hint = tagged("i", catalogue(nearest_language(message.language))("matrix-menu-hint"))
    return "\n".join((lead if message.question else f"{lead}\n", *lines, hint))


def _label(choice: Choice) -> str:
    return plain(choice.caption or choice.label)


def _mentions(users: Sequence[str]) -> Json:
    """Present even when empty, or a name such as "@room" would notify everyone."""
    return {"user_ids": list(users)} if users else {}
