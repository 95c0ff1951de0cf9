"""Turns a table into messages, and changes nothing."""
