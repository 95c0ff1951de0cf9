"""Ways to start a game. Each takes the game's name, and returns the `DealtGame`."""


async def telegram_group(deployment, name):
    return await deployment.deal(f"{name} 3", deployment.group("Anna", "Ben"))


async def telegram_alone(deployment, name):
    """The level `hard` moves in separate transactions, so the bot can be stopped while it thinks."""
    return await deployment.deal(f"{name} 3 hard", deployment.private_chat("Solo"))


async def encrypted_room(deployment, name):
    return await deployment.deal(f"{name} 3", await deployment.room("Cyril", "Dana", encrypted=True))


async def across_chats(deployment, name):
    setup = "smecka 4 teams" if name == "smecka" else "medved 4"
    return await deployment.deal(
        setup, deployment.group("Eva", "Filip"), await deployment.room("Gita", "Hugo")
    )
