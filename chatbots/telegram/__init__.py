"""Telegram, by long polling. It translates, keeps to Telegram's limits, and knows no game."""

from brloh.chatbots.telegram.adapter import check, serve

__all__ = ["check", "serve"]
