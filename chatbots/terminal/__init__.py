"""The terminal: one person in a private place, with numbered menus."""

from brloh.chatbots.terminal.adapter import PLATFORM, Terminal

__all__ = ["PLATFORM", "Terminal"]
