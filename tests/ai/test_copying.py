"""Every public object copies, pickles and crosses into a worker, and then does what the original would."""

import copy
import multiprocessing
import pickle

import numpy as np
import pytest

from tests.support.ai.public_objects import behaviours, public_objects, send_behaviours


@pytest.fixture(scope="module")
def expected():
    return behaviours(public_objects())


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
)
def test_a_copy_behaves_as_the_original_and_leaves_it_alone(duplicate, expected):
    originals = public_objects()
    if duplicate is copy.copy:  # Those libraries' wrappers then share what they wrap, as their users expect.
        originals = {name: thing for name, thing in originals.items() if not hasattr(thing, "env")}
    expected = {name: expected[name] for name in originals}
    np.testing.assert_equal(
        behaviours({name: duplicate(thing) for name, thing in originals.items()}), expected
    )
    np.testing.assert_equal(behaviours(originals), expected)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_process_sees_the_same(method, expected):
    context = multiprocessing.get_context(method)
    ours, theirs = context.Pipe()
    worker = context.Process(target=send_behaviours, args=(public_objects(), theirs), daemon=True)
    worker.start()
    theirs.close()
    np.testing.assert_equal(ours.recv(), expected)
    worker.join()
