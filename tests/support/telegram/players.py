"""People who play by looking at their screens and tapping, and know nothing else."""

import random
import re

TROPHY = "🏆"
SHORT_GAME = ["set", "edward", "pay", "defend", "warren", "suppino"]  # people who only steal prolong Medvěd


def moves_on(message):
    buttons = message.buttons if message else []
    return [button for button in buttons if button.data.startswith("m:") and move_of(button) != "back"]


def move_of(button):
    return button.data.rpartition(":")[2]


def button_for(message, command):
    """The button that gives a command, whatever its label is in the chat's language."""
    buttons = message.buttons if message else []
    return next((button for button in buttons if button.data.endswith(f":{command}")), None)


def said(member, pattern):
    """How often the log on a member's screen says something."""
    return sum(len(re.findall(pattern, message.text)) for message in member.sees())


def live_boards(member):
    return [message for message in member.sees() if message.is_live and not message.only_for]


class Players:
    def __init__(self, *members, seed=1):
        self.peeking = False  # whether they open their cards even when the board has the moves
        self.members, self.telegram = list(members), members[0].telegram
        self.moves = []  # (member, notation), for each move that a person made
        self._chance = random.Random(seed)
        self._answered = set()
        self._results_before = set(members[0].sees())

    @property
    def result(self):
        fresh = (message for message in self.members[0].sees() if message not in self._results_before)
        return next((message for message in fresh if TROPHY in message.text), None)

    async def play(self, moves=None):
        """Play to the result, or for so many moves."""
        goal = moves and len(self.moves) + moves
        while len(self.moves) != goal and (member := await self.next_up()):
            await self.move(member)
        return self.result

    async def next_up(self):
        """Wait until somebody is asked to move, and return them. None once the game is over."""
        await self.telegram.until(lambda: self.result or self.called())
        return None if self.result else self.called()[0]

    def called(self):
        return [member for member in self.members if self._prompt(member)]

    async def reach(self, verb, prefer=()):
        """Play until somebody's menu offers a move that starts with `verb`, and return them."""
        while member := await self.next_up():
            if any(move_of(button).startswith(verb) for button in moves_on(await self.menu(member))):
                return member
            await self.move(member, prefer)
        raise AssertionError(f"The game ended before anyone could {verb}.")

    async def menu(self, member):
        """The message with a called member's moves: the board, or their panel, which this opens."""
        message = self._prompt(member)
        if message and (not moves_on(message) or (self.peeking and button_for(message, "hand"))):
            return await self._open_panel(member, message)
        return message

    async def move(self, member, prefer=()):
        """Make one move, by preference one whose notation starts with one of `prefer`."""
        message = await self.menu(member)
        if not message:
            return
        showing = self._answer(member, message)
        for button in sorted(moves_on(message), key=lambda button: self._preference(move_of(button), prefer)):
            tap = await member.press(message, button.data)
            # Only a board can offer a move that the hand does not allow, and it refuses with an alert.
            if message.only_for or not tap.alert or self._showing(member, message) != showing:
                break
        if self.moves[-1:] != [(member, "yield")] or move_of(button) != "yield":  # which asks twice
            self.moves.append((member, move_of(button)))

    async def _open_panel(self, member, board):
        showing = self._showing(member, board)  # now, since an edit may overtake the tap's answer
        tap = await member.press(board, (button_for(board, "panel") or button_for(board, "hand")).data)
        if "Tap again" in tap.text:
            await self.telegram.clock.sleep(5 if "again in" in tap.text else 0)
            return None
        self._answered.add(showing)
        return None if tap.alert else member.panel

    def _preference(self, move, prefer):
        rank = 0 if move.startswith(tuple(prefer)) else 1 if move.startswith("set") else 2 + (move == "pass")
        return rank, self._chance.random()

    def _prompt(self, member):
        """The panel or board that asks this member to move, unless they have answered it."""
        panel, board = member.panel, member.board
        if moves_on(panel) and self._showing(member, panel) not in self._answered:
            return panel
        if not board or self._showing(member, board) in self._answered:
            return None
        named = member.user.id in board.mentions or member.chat.kind == "private"
        return board if named and (moves_on(board) or button_for(board, "panel")) else None

    def _answer(self, member, message):
        showing = self._showing(member, message)
        self._answered.add(showing)
        return showing

    @staticmethod
    def _showing(member, message):
        return member.user, message, len(message.versions), message.deleted


async def sit_down(words, host, *others, seed=1):
    """Open a table, have the others join, and deal. Returns once somebody is asked to move."""
    players = Players(host, *others, seed=seed)
    await host.command(f"new {words}")
    lobby = await host.telegram.until(lambda: button_for(host.board, "deal") and host.board)
    for other in others:
        await other.press(lobby, button_for(lobby, "join").data)
    await host.press(lobby, button_for(lobby, "deal").data)
    await players.next_up()
    return players


async def sit_down_as_friends(words, host, *others, seed=1):
    """The same for people with no group, who follow the host's link. Each plays in their private chat."""
    host = host.in_private()
    await host.command(f"invite {words}")
    lobby = await host.reads("From another chat")
    players = Players(host, *[await other.follow(lobby) for other in others], seed=seed)
    await host.tap("Deal")
    await players.next_up()
    return players


async def sit_down_aside(words, host, *others, seed=1):
    """The same for a group's second table. Somebody else opens the first, and leaves it waiting."""
    await sit_down("smecka 3", host.telegram.member(host.chat, "Olga"))
    players = Players(*(member.in_private() for member in (host, *others)), seed=seed)
    await host.command(f"new {words}")
    lobby = await host.reads("played in private|in private")
    for other in others:
        await other.press(lobby, button_for(lobby, "join").data)
    await host.press(lobby, button_for(lobby, "deal").data)
    await players.next_up()
    return players
