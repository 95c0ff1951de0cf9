"""Reads lines, and prints what the table says."""

import os
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Chosen, Command, Sender
from brloh.chatbots.contract.outputs import Choice, Role
from brloh.chatbots.contract.port import Port
from brloh.chatbots.terminal.screen import Screen, show, styled
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, catalogue, spellings
from brloh.engine.words import fold

PLATFORM = "terminal"
STYLE = Style(prefix="/", buttons=False, has_other_people=False)


class Terminal:
    def __init__(
        self,
        port: Port,
        catch_up: Callable[[], Awaitable[None]],
        *,
        name: str,
        topic: str,
        game_title: Callable[[str], str | None],  # of the game that a line names, if any
    ) -> None:
        self._port, self._catch_up, self._game_title = port, catch_up, game_title
        self.language = DEFAULT_LANGUAGE
        self._console = Screen(highlight=False)
        self._menu: list[Choice] = []
        self._finished = False
        place = Place(PLATFORM, "local", topic)
        self.sender = Sender(Person(PLATFORM, "local"), name, place, STYLE, private=True)

    async def greet(self, keys: list[str]) -> None:
        while queued := await self._port.take(self.sender.place):  # The last run left these unshown.
            await self._port.delivered(queued)
        for key in keys:
            self.tell(key)

    def tell(self, key: str, /, **values: str | int) -> None:
        self._console.print(styled(catalogue(self.language)(key, **values)), soft_wrap=True)

    async def enter(self, line: str) -> None:
        """A menu number, a move or a command."""
        number = fold(line).rstrip(".)")
        if number.isdecimal() and len(number) < 10 and self._menu:
            if not 1 <= int(number) <= len(self._menu):
                self.tell("terminal-no-option", number=number, last=len(self._menu))
                return
            await self._port.submit(Chosen(self.sender, self._menu[int(number) - 1].data))
        elif choice := self._choice_of_game(line):
            await self._port.submit(Chosen(self.sender, choice.data))
        else:
            await self._port.submit(Command(self.sender, line.lstrip("/!"), addressed=True))
        await self._show_messages()

    def _choice_of_game(self, line: str) -> Choice | None:
        """Asked which game, people type its name."""
        title = self._game_title(line)
        return next((choice for choice in self._menu if title and title in choice.label), None)

    async def read_lines(self, *, until_result: bool) -> None:
        """Until the input ends or says quit. With `until_result`, also when a number follows the result."""
        while (line := _read_line()) is not None and fold(line).lstrip("/!") not in spellings("quit"):
            if until_result and self._finished and fold(line).isdecimal():
                return
            if fold(line):
                await self.enter(line.strip("\ufeff \t\r"))

    async def _show_messages(self) -> None:
        await self._catch_up()
        while queued := await self._port.take(self.sender.place):
            message = queued.message
            self.language = message.language or self.language
            menu = message.menu
            if menu or message.role is not Role.NOTE:
                self._menu = menu
            if message.role is not Role.NOTE:
                self._finished = message.role is Role.FINAL and not menu
            show(self._console, message, menu)
            if message.attachment:
                self._save(message.attachment.name, message.attachment.text.encode())
            if message.scene:
                self._save(
                    _unused(f"brloh-{message.scene.kind}", ".png"), await self._port.draw(message.scene)
                )
            await self._port.delivered(queued)

    def _save(self, name: str, content: bytes) -> None:
        try:
            Path(name).write_bytes(content)
        except OSError as error:
            self.tell("terminal-not-saved", file=name, cause=str(error.strerror))
        else:
            self.tell("terminal-saved", file=name)


def _unused(stem: str, suffix: str) -> str:
    names = (f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _read_line() -> str | None:
    """Blocks the loop, which has nothing else to do: one person plays, and no clock runs."""
    try:
        return input("> ")
    except EOFError:
        print()
        return None
