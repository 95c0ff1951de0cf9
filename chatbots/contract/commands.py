"""The chat commands. The catalogue describes each one as `command-NAME`."""

COMMANDS = (
    "new", "join", "leave", "deal", "hand", "table", "rules", "help",
    "stop", "kick", "rematch", "settings", "stats", "top", "hint", "forget",
    "invite", "review", "record",
)  # fmt: skip
