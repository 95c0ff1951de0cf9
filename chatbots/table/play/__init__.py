"""One table, from its lobby to its verdict.

Imports run one way: `handlers` → `changes` → `announce` → `render` → `commands` → `rules` → `model`.
"""
