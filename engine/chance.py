"""The random generator that lives inside a state record: xoshiro256++, seeded through SHA-256."""

import hashlib

import numpy as np

from brloh.engine.jit import inner
from brloh.engine.layout import Bytes, Generator


def generator(seed: int) -> Generator:
    """The four words for a record's `rng`. Every bit of the seed reaches all of them."""
    digest = hashlib.sha256(f"brloh:{seed:x}".encode()).digest()
    return np.frombuffer(digest, "<u8").astype(np.uint64)


@inner
def next_word(rng: Generator) -> np.uint64:
    a, b, c, d = rng[0], rng[1], rng[2], rng[3]
    total = a + d
    mixed = b ^ d
    rng[0] = a ^ mixed
    rng[1] = a ^ b ^ c
    rng[2] = a ^ c ^ (b << np.uint64(17))
    rng[3] = (mixed << np.uint64(45)) | (mixed >> np.uint64(19))
    word: np.uint64 = ((total << np.uint64(23)) | (total >> np.uint64(41))) + a
    return word


@inner
def below(rng: Generator, bound: int) -> int:
    """A whole number from 0 to bound - 1, for a bound under 1,024. The bias is below 2**-43."""
    return np.int64(next_word(rng) >> np.uint64(11)) * bound >> 53  # type: ignore[return-value]


@inner
def shuffle(rng: Generator, cards: Bytes, size: int) -> None:
    """Shuffle the first `size` cards."""
    for last in range(size - 1, 0, -1):
        other = below(rng, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
