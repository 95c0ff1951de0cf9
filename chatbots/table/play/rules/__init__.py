"""Answers to questions about a table. Nothing here changes one."""
