import pytest

from tests.support.engine.fuzz import PARSERS, fuzz


@pytest.mark.parametrize("parser", PARSERS)
def test_fuzzed_input_is_accepted_or_refused_in_one_line(parser):
    assert fuzz(parser, inputs=400) > 100
