"""Smečka: lay two forest cards a round, and be the first to win three rounds."""
