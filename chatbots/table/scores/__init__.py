"""Ratings, the ladder and the history, all made from the verdicts."""
