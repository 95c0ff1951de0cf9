"""Runs the tables against the database, off the event loop."""
