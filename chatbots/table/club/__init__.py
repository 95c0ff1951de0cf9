"""Knockouts and leagues. Their games are ordinary tables, with a lineup and the tournament's key."""
