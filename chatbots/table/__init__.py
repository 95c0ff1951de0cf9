"""Lobbies, turns, clocks and ratings. This layer does no I/O and knows no particular game or platform.

An input goes one way: `dispatch` → `commands` → `transitions` → `announce` → `render`.
"""
