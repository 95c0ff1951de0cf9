"""Matrix. It translates, keeps to the homeserver's rate limit, and knows no game."""

from brloh.chatbots.matrix.adapter import check, serve

__all__ = ["check", "serve"]
