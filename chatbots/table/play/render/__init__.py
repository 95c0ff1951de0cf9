"""A table in words and choices. Nothing here changes one, or sends anything."""
