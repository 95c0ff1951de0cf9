"""Single requests that send or edit a `Post`. The caller sees to the budget.

They are made raw, because the library's objects for a keyboard and for the reply are slow to build.
"""

from dataclasses import dataclass
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Attachment, Scene
from brloh.chatbots.contract.port import Port
from brloh.chatbots.telegram.client import call, log
from brloh.chatbots.telegram.layout import Post

HTML = "HTML"
NO_PREVIEW = {"is_disabled": True}  # a name may look like an address


@dataclass(frozen=True, slots=True)
class Sent:
    message_id: int
    ephemeral_message_id: int | None


async def draw(port: Port, scene: Scene | None) -> bytes | None:
    """None if there is no picture to be had. The text is always complete without one."""
    try:
        return await port.draw(scene) if scene else None
    except Exception:
        log.exception("Could not draw a picture.")
        return None


async def send(bot: Bot, place: Place, post: Post, **fields: object) -> Sent:
    fields |= {"reply_markup": post.buttons, "disable_notification": not post.notifies}
    if post.photo:
        return await _send(
            bot, "sendPhoto", place, fields | _caption(post) | {"photo": InputFile(post.photo)}
        )
    return await _send(bot, "sendMessage", place, fields | _text(post))


async def send_file(bot: Bot, place: Place, file: Attachment) -> Sent:
    document = InputFile(file.text.encode(), file.name)
    return await _send(bot, "sendDocument", place, {"document": document, "disable_notification": True})


async def edit(bot: Bot, chat_id: int, message_id: int, post: Post, *, has_photo: bool) -> None:
    what, fields = change_to(post, has_photo=has_photo)
    await call(bot, f"editMessage{what}", fields | {"chat_id": chat_id, "message_id": message_id})


def change_to(post: Post, *, has_photo: bool) -> tuple[str, dict[str, Any]]:
    """The end of an edit method's name, and its fields. A photo stays, unless `post` brings another."""
    buttons: dict[str, Any] = {"reply_markup": post.buttons}
    if post.photo:
        return "Media", buttons | {"media": InputMediaPhoto(post.photo, post.html, HTML)}
    return ("Caption", buttons | _caption(post)) if has_photo else ("Text", buttons | _text(post))


def _text(post: Post) -> dict[str, Any]:
    return {"text": post.html, "parse_mode": HTML, "link_preview_options": NO_PREVIEW}


def _caption(post: Post) -> dict[str, Any]:
    return {"caption": post.html or None, "parse_mode": HTML}


async def _send(bot: Bot, method: str, place: Place, fields: dict[str, Any]) -> Sent:
    where = {"chat_id": int(place.chat), "message_thread_id": int(place.topic) if place.topic else None}
    reply = await call(bot, method, fields | where)
    return Sent(int(reply["message_id"]), reply.get("ephemeral_message_id"))
