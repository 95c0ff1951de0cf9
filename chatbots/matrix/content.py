"""A message as the content of Matrix events."""

import mimetypes
import struct
from collections.abc import Mapping, Sequence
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
THREAD = "m.thread"
NO_ANSWER = "none"  # the id of the one option in a poll that was closed without an answer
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
    answers = {choice.data: f"{number}. {_label(choice)}" for number, choice in enumerate(message.menu, 1)}
    return _poll(question, answers, plain(_with_menu(question, message)))


def closed_poll(event_id: str, language: str, answer: Choice | None) -> Json:
    """An edit that leaves of a poll only its answer. Apps refuse a poll with no option."""
    question = _say(language, "matrix-poll-answered" if answer else "matrix-poll-closed")
    data, label = (answer.data, _label(answer)) if answer else (NO_ANSWER, "–")
    closed = _poll(question, {data: label}, f"{question}\n{label}")
    return {
        "m.new_content": closed,
        "m.mentions": {},
        RELATION: {"rel_type": "m.replace", "event_id": event_id},
    }


def _poll(question: str, answers: Mapping[str, str], fallback: str) -> Json:
    return {
        POLL: {
            "question": {_TEXT: question},
            "kind": "org.matrix.msc3381.poll.disclosed",
            "max_selections": 1,
            "answers": [{"id": data, _TEXT: label} for data, label in answers.items()],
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


def has_picture(message: Message) -> bool:
    """An image notifies the whole room, so of a game's many, only those go that notify or were asked for.

    A sticker would notify nobody, but Element X draws one too small to read.
    """
    follows_play = message.table and (message.turn or message.secret or message.role is Role.FINAL)
    return not follows_play or notifies(message) or message.asked_again


def picture(message: Message, scene: Scene, png: bytes) -> Json:
    width, height = struct.unpack(">II", png[16:24])  # from the PNG's header
    image = _media("m.image", f"{scene.kind}.png", mimetype="image/png", size=len(png), w=width, h=height)
    if not notifies(message) or message.role is Role.NOTE:
        return image
    is_result = message.role is Role.FINAL
    caption = _say(message.language, "matrix-result") if is_result else plain(message.question)
    body = caption.partition("\n")[0] or image["body"]  # It is what the notification shows.
    return image | {"body": body, "m.mentions": _mentions(called(message))}


def file(attachment: Attachment) -> Json:
    mimetype = mimetypes.guess_type(attachment.name)[0] or "text/plain"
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
