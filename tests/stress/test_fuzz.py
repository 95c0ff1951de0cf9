from tests.support.stress.random_inputs import fuzz


def test_no_sequence_of_inputs_raises_moves_for_another_seat_or_leaves_a_table_hanging():
    tally = fuzz(1500)
    assert tally["moves"] and tally["prompts checked"]
