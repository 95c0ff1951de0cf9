"""The daily puzzle: one position for every chat, answered in secret and solved in the next day's post."""
