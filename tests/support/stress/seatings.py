"""Ways to sit down to a game. Each returns the `Sitting`, dealt."""


async def telegram_group(deployment, game):
    return await deployment.deal(f"{game} 3", deployment.group("Anna", "Ben"))


async def telegram_alone(deployment, game):
    """The level `hard` moves in steps of its own, between which the bot can be stopped."""
    return await deployment.deal(f"{game} 3 hard", deployment.private_chat("Solo"))


async def encrypted_room(deployment, game):
    return await deployment.deal(f"{game} 3", await deployment.room("Cyril", "Dana", encrypted=True))


async def across_chats(deployment, game):
    setup = "smecka 4 teams" if game == "smecka" else "medved 4"
    return await deployment.deal(
        setup, deployment.group("Eva", "Filip"), await deployment.room("Gita", "Hugo")
    )
