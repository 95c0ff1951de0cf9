"""Seat arithmetic without a division, which would be a good part of the features' time."""

from brloh.engine.jit import inner


@inner
def wrap(seat: int, seats: int) -> int:
    """`seat % seats`, for a seat that is less than one round out of range."""
    return seat + seats * ((seat < 0) - (seat >= seats))
