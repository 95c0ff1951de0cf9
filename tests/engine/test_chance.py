import numba
import numpy as np

from brloh.engine.chance import next_word


def test_the_generator_gives_xoshiro256_plus_plus_reference_values():
    rng = np.array([1, 2, 3, 4], np.uint64)
    draw = numba.njit(lambda rng: next_word(rng))
    words = [int(draw(rng)) for _ in range(4)]
    assert words == [41943041, 58720359, 3588806011781223, 3591011842654386]
