"""The Matrix adapter."""

from brloh.chatbots.matrix.bot import check, serve

__all__ = ["check", "serve"]
