"""The live table in a browser. It knows no rule, and passes on what the table gives each viewer."""

from brloh.chatbots.web.server import check, open_site, serve

__all__ = ["check", "open_site", "serve"]
