"""Lobbies, turns and clocks: a state machine that does no I/O and knows no particular game."""
