"""Ways to sit down to a game. Each returns the `Sitting`, dealt."""


async def telegram_group(venue, game):
    return await venue.deal(f"{game} 3", venue.group("Anna", "Ben"))


async def telegram_alone(venue, game):
    """The level `hard` moves in steps of its own, between which the bot can be stopped."""
    return await venue.deal(f"{game} 3 hard", venue.private_chat("Solo"))


async def encrypted_room(venue, game):
    return await venue.deal(f"{game} 3", await venue.room("Cyril", "Dana", encrypted=True))


async def across_chats(venue, game):
    setup = "smecka 4 teams" if game == "smecka" else "medved 4"
    return await venue.deal(setup, venue.group("Eva", "Filip"), await venue.room("Gita", "Hugo"))
