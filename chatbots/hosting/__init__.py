"""Running the bot for others: serving, checking the set-up, and backing up."""
