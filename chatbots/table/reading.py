"""Reads a typed line, or a button's data, as a typed command."""

import re

from brloh.chatbots.contract import inputs
from brloh.chatbots.table import targets
from brloh.chatbots.table.catalogue import command_named
from brloh.chatbots.table.club.timing import When
from brloh.chatbots.table.coach import learn
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.core.commands import LONGEST_DATA, Command, Refusal, Words, read_data
from brloh.chatbots.table.core.presenter import Unclear
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.handlers import moves
from brloh.engine.words import fold

LONGEST_LINE = 200
# Chatter that begins with one of these cannot harm a game, unlike "stop the clock".
_SAFE_WITH_WORDS = (commands.Hint, Learn, commands.Level, commands.Review, commands.Rules, When)

Read = tuple[str, Command]  # with the key of its target, if that is known


def read_line(request: Request, event: inputs.Command | inputs.Typed) -> Read | None:
    """None for chatter, and for what is probably another bot's command. May raise `Refusal` or `Unclear`."""
    name, *words = event.text[: LONGEST_LINE + 1].split() or [""]
    kind, has_prefix = command_named(name), isinstance(event, inputs.Command)
    is_certain = has_prefix and kind is not None and kind.name == fold(name)
    if len(event.text) > LONGEST_LINE:
        if is_certain:
            raise Refusal("too-long", limit=LONGEST_LINE)
        return None
    if not (has_prefix or (request.sender.private and (not words or kind in _SAFE_WITH_WORDS))):
        kind = None
    # A word can be both, as the Czech for `concede` and for Medvěd's `yield` is. Then a legal move wins.
    if not is_certain and (move := _read_move(request, event, legal_only=kind is not None)):
        return move
    try:
        return None if kind is None else ("", kind.read(_words(request, " ".join(words))))
    except Refusal:
        if is_certain or request.sender.private or (isinstance(event, inputs.Command) and event.addressed):
            raise
        return None


def read_button(request: Request, data: str) -> Read:
    if len(data) <= LONGEST_DATA and (read := read_data(data) or _read_released_button(request, data)):
        return read
    raise Refusal("stale")


def _read_move(request: Request, event: inputs.Command | inputs.Typed, *, legal_only: bool) -> Read | None:
    for target in targets.move_targets(request, event.table if isinstance(event, inputs.Typed) else ""):
        try:
            if isinstance(target, Course):
                read = learn.read_move(request, event.text, target)
            else:
                read = moves.read_move(request, event.text, target)
        except Unclear:
            if legal_only:
                continue
            raise
        if read and (read[1] or not legal_only):
            return target.key, read[0]
    return None


def _read_released_button(request: Request, data: str) -> Read | None:
    """Buttons that version 0.1 left in chats hold a line of text. A few held words that nobody can type."""
    if not (found := re.fullmatch(r"c:(\w*):([a-z]+) ?([ -~]{0,60})", data)):
        return None
    key, name, text = found.groups()
    if name == "undo" and text.isdecimal():
        return key, commands.Undo(int(text))
    if name == "hint":
        return key, commands.Stop(False) if text == "no" else commands.Hint()
    if kind := command_named(name):
        return key, kind.read(_words(request, text.replace(" #", " for #") if name == "accept" else text))
    return read_data(f"b:{key}:{name}")


def _words(request: Request, text: str) -> Words:
    return Words(text, request.audience.catalogue, request.step.config.named, bool(request.mentions))
