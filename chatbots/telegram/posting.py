"""Single requests that send or edit a `Post`. The caller sees to the budget."""

from typing import Any

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.constants import ParseMode

from brloh.chatbots.addresses import Place
from brloh.chatbots.outputs import Attachment, Scene
from brloh.chatbots.port import Port
from brloh.chatbots.telegram.client import log
from brloh.chatbots.telegram.layout import Post

HTML = ParseMode.HTML
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)  # a name may look like an address


async def draw(port: Port, scene: Scene | None) -> bytes | None:
    """None if there is no picture to be had. The text is always complete without one."""
    try:
        return await port.draw(scene) if scene else None
    except Exception:
        log.exception("Could not draw a picture.")
        return None


async def send(bot: Bot, place: Place, post: Post, **newer_fields: object) -> Message:
    """`newer_fields` are those that the library does not know yet."""
    common: dict[str, Any] = {
        "message_thread_id": _thread(place),
        "parse_mode": HTML,
        "reply_markup": post.buttons,
        "disable_notification": not post.notifies,
        "api_kwargs": newer_fields,
    }
    if post.photo:
        return await bot.send_photo(int(place.chat), post.photo, post.html or None, **common)
    return await bot.send_message(int(place.chat), post.html, link_preview_options=NO_PREVIEW, **common)


async def send_file(bot: Bot, place: Place, file: Attachment) -> Message:
    return await bot.send_document(
        int(place.chat),
        file.text.encode(),
        filename=file.name,
        message_thread_id=_thread(place),
        disable_notification=True,
    )


async def edit(bot: Bot, chat_id: int, message_id: int, post: Post, *, has_photo: bool) -> None:
    """A message that has a photo keeps it, unless `post` brings another."""
    common: dict[str, Any] = {"chat_id": chat_id, "message_id": message_id, "reply_markup": post.buttons}
    if post.photo:
        await bot.edit_message_media(InputMediaPhoto(post.photo, post.html, HTML), **common)
    elif has_photo:
        await bot.edit_message_caption(caption=post.html, parse_mode=HTML, **common)
    else:
        await bot.edit_message_text(post.html, parse_mode=HTML, link_preview_options=NO_PREVIEW, **common)


def _thread(place: Place) -> int | None:
    return int(place.topic) if place.topic else None
