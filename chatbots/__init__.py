"""The chat side of Brloh: the table, its storage and text, and one adapter for each platform."""
