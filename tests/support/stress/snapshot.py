"""Saves and restores the platforms' side of a deployment: Telegram's chats, Synapse, and people's devices.

The saved keys are a format of their own, so the rigs' classes can change while old snapshots still open.
"""

import sqlite3
from contextlib import closing

import nio
from nio.store import SqliteStore

from tests.support.matrix.people import Client, User
from tests.support.telegram import chats
from tests.support.telegram.members import Member
from tests.support.telegram.methods import Tap

STAND_IN_PHOTO = b"\x89PNG"


def save_chats(telegram):
    """Deleted messages are kept too, as they use up ids. Of a photo, only the fact is kept."""
    return {
        "next_update_id": telegram.next_update_id,
        "taps": list(telegram.api.taps),
        "chats": [
            {
                "id": chat.id,
                "kind": chat.kind,
                "members": [{"id": u.id, "name": u.name, "admin": u in chat.admins} for u in chat.members],
                "messages": [_save_message(message) for message in chat.messages],
            }
            for chat in telegram.api.chats.values()
        ],
    }


def _save_message(message):
    saved = {"sender": message.sender.id, "only_for": message.only_for and message.only_for.id}
    if message.deleted:
        return saved | {"deleted": True}
    return saved | {
        "text": message.text,
        "rows": [[[button.label, button.data] for button in row] for row in message.rows],
        "mentions": sorted(message.mentions),
        "photo": bool(message.photo),
    }


def restore_chats(telegram, saved):
    """Returns the members by name."""
    telegram.next_update_id = saved["next_update_id"]
    telegram.api.taps |= dict.fromkeys(saved["taps"], Tap(None, None, 0, answered=True))
    members = {}
    for stored in saved["chats"]:
        chat = telegram.api.chats[stored["id"]] = chats.Chat(stored["id"], stored["kind"])
        users = {chats.BOT.id: chats.BOT}
        for person in stored["members"]:
            user = users[person["id"]] = chats.User(person["id"], person["name"])
            chat.members.add(user)
            chat.admins |= {user} if person["admin"] else set()
            members[user.name] = Member(telegram, user, chat)
        for message in stored["messages"]:
            chat.add(
                users[message["sender"]],
                users.get(message["only_for"]),
                deleted=message.get("deleted", False),
                text=message.get("text", ""),
                rows=tuple(tuple(chats.Button(*pair) for pair in row) for row in message.get("rows", ())),
                mentions=frozenset(message.get("mentions", ())),
                photo=STAND_IN_PHOTO if message.get("photo") else None,
            )
    return members


def save_device(user, folder):
    """Writes a Matrix user's keys into `folder`, and returns their login."""
    client = user.client
    with closing(sqlite3.connect(folder / f"{user.name}.db")) as copy:
        client.store.database.connection().backup(copy)
    return {"id": user.id, "name": user.name, "device": client.device_id, "token": client.access_token}


class RestoredUser(User):
    """The device that `save_device` saved. Its first sync reads the rooms' past again."""

    def __init__(self, account, login, folder):
        super().__init__(account)
        config = nio.AsyncClientConfig(
            encryption_enabled=True, store=SqliteStore, store_name=f"{account.name}.db"
        )
        self.client = Client(account.url, account.id, store_path=str(folder), config=config)
        self.client.restore_login(account.id, login["device"], login["token"])
        self.client.store.database.pragma("synchronous", "off")
