"""Which of a table's waiting messages become one, so that its queue stays short however slow the chat is."""

from dataclasses import replace

from brloh.chatbots.contract.outputs import Message, Role

MOST_LINES = 60  # of news or text that a message takes over from the one it replaces


def absorbs(newer: Message, older: Message) -> bool:
    if not newer.table or newer.table != older.table:
        return False
    if newer.role is Role.NOTE:
        if any(choice.copies for choice in older.menu):  # Nothing else would ever show what it holds.
            return False
        return older.role is Role.NOTE and not (newer.turn or older.turn)  # A reminder is never merged.
    return older.role is Role.BOARD or _is_outdated_reminder(older, newer)


def merged(older: Message, newer: Message) -> Message:
    if _is_outdated_reminder(older, newer):
        return newer
    if newer.role is Role.NOTE and not newer.secret:  # A secret note is a hand, and only the newest counts.
        text = "\n".join([*older.text.splitlines()[-MOST_LINES:], newer.text])
        newer = replace(newer, text=text, calls=tuple(dict.fromkeys(older.calls + newer.calls)))
    return replace(
        newer,
        news=(*older.news[-MOST_LINES:], *newer.news),
        amends=older.amends and newer.amends,
        asked_again=older.asked_again or newer.asked_again,
        secret=older.secret or newer.secret,
    )


def _is_outdated_reminder(older: Message, newer: Message) -> bool:
    if older.role is not Role.NOTE or older.turn is None:
        return False
    return newer.role is Role.FINAL or (newer.turn is not None and newer.turn.decision > older.turn.decision)
