"""The Bot API methods that write to a chat."""

import re
from dataclasses import dataclass, field

from aiogram.types import ChatMemberAdministrator

from tests.support.telegram.chats import BOT, Chat, User
from tests.support.telegram.validation import Malformed, Refusal, button_rows, parsed, units

TAP_SECONDS = 15
TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"


@dataclass
class Tap:
    """A tap, and the bot's answer to it."""

    user: User
    chat: Chat
    at: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str = ""


@dataclass
class Methods:
    clock: object
    ephemeral: str = "supported"  # or "rejected", "ignored" as by an older server, or "lost" on the way
    chats: dict[int, Chat] = field(default_factory=dict)
    taps: dict[str, Tap] = field(default_factory=dict)
    # By kind and language; "" is the default language.
    menus: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    ephemeral_commands: set[str] = field(default_factory=set)
    descriptions: dict[tuple[str, str], str] = field(default_factory=dict)
    history: list[tuple[Chat, str]] = field(default_factory=list)

    def chat(self, request, writing=True):
        chat = self.chats.get(int(request.chat_id))
        if chat is None and int(request.chat_id) > 0:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if chat is None:
            raise Refusal(400, "Bad Request: chat not found")
        if chat.migrated_to:
            reason = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, reason, migrate_to_chat_id=chat.migrated_to.id)
        if not chat.has_bot:
            raise Refusal(403, "Forbidden: bot was kicked from the chat")
        if writing and not chat.bot_may_post:
            raise Refusal(400, "Bad Request: not enough rights to send text messages to the chat")
        return chat

    has_main_web_app = False

    def getMe(self, request, files):
        return BOT.json() | {"has_main_web_app": self.has_main_web_app}

    def setMyCommands(self, request, files):
        for entry in request.commands:
            if not re.fullmatch("[a-z0-9_]{1,32}", entry.command) or not 1 <= len(entry.description) <= 256:
                raise Malformed("BOT_COMMAND_INVALID")
        scope = request.scope.type if request.scope else "default"
        self.menus[scope, request.language_code or ""] = {c.command: c.description for c in request.commands}
        self.ephemeral_commands |= {c.command for c in request.commands if c.is_ephemeral}
        return True

    def getMyDescription(self, request, files):
        return {"description": self.descriptions.get(("long", request.language_code or ""), "")}

    def getMyShortDescription(self, request, files):
        return {"short_description": self.descriptions.get(("short", request.language_code or ""), "")}

    def setMyDescription(self, request, files):
        return self._describe("long", request, request.description, 512)

    def setMyShortDescription(self, request, files):
        return self._describe("short", request, request.short_description, 120)

    def _describe(self, kind, request, text, limit):
        if units(text) > limit:
            raise Malformed("the description is too long")
        self.descriptions[kind, request.language_code or ""] = text
        return True

    def getChatMember(self, request, files):
        """About others, it is promised only to a bot that is an admin."""
        if request.user_id != BOT.id:
            raise Refusal(400, "Bad Request: CHAT_ADMIN_REQUIRED")
        return {"user": BOT.json(), **bot_status(self.chat(request, writing=False).bot_is_admin)}

    def getChatAdministrators(self, request, files):
        admins = self.chat(request, writing=False).admins
        return [{"user": user.json(), "status": "creator", "is_anonymous": False} for user in admins]

    def answerCallbackQuery(self, request, files):
        tap = self._fresh_tap(request.callback_query_id)
        if tap.answered:
            raise Malformed("the tap was answered twice")
        if units(request.text or "") > 200:
            raise Malformed("MESSAGE_TOO_LONG")
        tap.answered, tap.text, tap.alert = True, request.text or "", bool(request.show_alert)
        tap.url = request.url or ""
        if tap.url and not tap.url.startswith(f"https://t.me/{BOT.username}?start="):
            raise Malformed("URL_INVALID")
        if tap.text:
            self.history.append((tap.chat, f"    {'alert' if tap.alert else 'toast'}: {tap.text!r}"))
        return True

    def sendMessage(self, request, files):
        return self._send(request, self._content(request.text, request, 4096))

    def sendPhoto(self, request, files):
        content = self._content(request.caption, request, 1024, may_be_empty=True)
        return self._send(request, content | {"photo": self._photo(request, files["photo"])})

    def sendDocument(self, request, files):
        if not self.chat(request).bot_may_post_media:
            raise Refusal(400, "Bad Request: not enough rights to send documents to the chat")
        content = self._content(request.caption, request, 1024, may_be_empty=True)
        return self._send(request, content | {"document": files["document"]})

    def editMessageText(self, request, files):
        return self._edit(request, self._content(request.text, request, 4096), needs_photo=False)

    def editMessageCaption(self, request, files):
        content = self._content(request.caption, request, 1024, may_be_empty=True)
        return self._edit(request, content, needs_photo=True)

    def editMessageMedia(self, request, files):
        media = request.media
        content = self._content(media.caption, request, 1024, may_be_empty=True, mode=media.parse_mode)
        photo = self._photo(request, files[media.media.removeprefix("attach://")])
        return self._edit(request, content | {"photo": photo})

    def editMessageReplyMarkup(self, request, files):
        return self._edit(request, {"rows": button_rows(request.reply_markup)})

    def deleteMessage(self, request, files):
        message = self._find(request, "delete")
        if message.is_old:
            raise Refusal(400, "Bad Request: message can't be deleted for everyone")
        message.deleted = True
        self.history.append((message.chat, f"{BOT.name} deletes {_name(message)}"))
        return True

    def editEphemeralMessageText(self, request, files):
        return self._edit(request, self._content(request.text, request, 1024), needs_photo=False)

    editEphemeralMessageCaption = editMessageCaption
    editEphemeralMessageMedia = editMessageMedia
    deleteEphemeralMessage = deleteMessage

    def _content(self, source, request, limit, may_be_empty=False, mode=None):
        text, mentions = parsed(source, mode or request.parse_mode, limit, may_be_empty)
        return {"text": text, "html": source, "mentions": mentions, "rows": button_rows(request.reply_markup)}

    def _photo(self, request, file):
        if not self.chat(request).bot_may_post_media:
            raise Refusal(400, "Bad Request: not enough rights to send photos to the chat")
        if not file[1].startswith(b"\x89PNG"):
            raise Malformed("IMAGE_PROCESS_FAILED")
        return file[1]

    def _fresh_tap(self, query_id):
        tap = self.taps.get(query_id)
        if tap is None or self.clock.now() > tap.at + TAP_SECONDS:
            raise Refusal(400, TOO_OLD)
        return tap

    def _send(self, request, content):
        chat, only_for = self.chat(request), None
        if request.message_thread_id and (not chat.forum or request.message_thread_id in chat.deleted_topics):
            raise Refusal(400, "Bad Request: message thread not found")
        if (request.message_thread_id or 0) in chat.closed_topics:
            raise Refusal(400, "Bad Request: TOPIC_CLOSED")
        if (private := request.ephemeral_message_parameters) and self.ephemeral != "ignored":
            if self.ephemeral == "rejected" or chat.kind == "private":
                raise Refusal(400, "Bad Request: ephemeral messages are not available")
            only_for = self._receiver(chat, private, request.reply_parameters)
        message = chat.add(BOT, only_for, topic=request.message_thread_id or 0, **content)
        message.deleted = bool(only_for) and self.ephemeral == "lost"
        message.has_sound = not (request.disable_notification or only_for)
        message.notified = frozenset() if request.disable_notification else message.mentions
        return self._shown(message, "")

    def _receiver(self, chat, private, reply):
        if private.callback_query_id:
            tap = self._fresh_tap(private.callback_query_id)
            if (tap.user.id, tap.chat) != (private.receiver_user_id, chat):
                raise Malformed("an ephemeral message for someone who did not tap")
            return tap.user
        user = next(user for user in chat.members if user.id == private.receiver_user_id)
        if reply:
            command = next(m for m in chat.messages if m.only_for and m.id == reply.ephemeral_message_id)
            if command.sender is not user:
                raise Malformed("an ephemeral answer to somebody else's command")
            if self.clock.date() > command.date + TAP_SECONDS:
                raise Refusal(400, "Bad Request: message to be replied not found")
        elif not chat.bot_is_admin:
            raise Refusal(400, "Bad Request: CHAT_ADMIN_REQUIRED")
        return user

    def _find(self, request, verb):
        chat = self.chat(request, writing=verb == "edit")
        if hasattr(request, "ephemeral_message_id"):
            wanted = request.ephemeral_message_id, request.receiver_user_id
        else:
            wanted = request.message_id, None
        for message in reversed(chat.messages):
            if (message.id, message.only_for and message.only_for.id) == wanted and (
                not message.deleted or (message.only_for and self.ephemeral == "lost")
            ):
                if message.sender is not BOT:
                    raise Malformed(f"message can't be {verb}ed: it is somebody else's")
                return message
        raise Refusal(400, f"Bad Request: message to {verb} not found")

    def _edit(self, request, content, needs_photo=None):
        message = self._find(request, "edit")
        if needs_photo not in (None, bool(message.photo)):
            raise Malformed("there is no such text or caption in the message to edit")
        if all(getattr(message, name) == value for name, value in content.items()):
            raise Refusal(400, "Bad Request: message is not modified")
        vars(message).update(content)
        shown = self._shown(message, "edited ")
        return True if message.only_for else shown

    def _shown(self, message, prefix):
        message.versions.append("\n".join([str(message), *(button.data for button in message.buttons)]))
        self.history.append((message.chat, f"{prefix}{message}"))
        return message.json()


def bot_status(is_admin):
    rights = {name: False for name in ChatMemberAdministrator.model_fields if name.startswith("can_")}
    return {"status": "administrator", "is_anonymous": False, **rights} if is_admin else {"status": "member"}


def _name(message):
    return f"#{message.id}" + (f" (only for {message.only_for.name})" if message.only_for else "")
