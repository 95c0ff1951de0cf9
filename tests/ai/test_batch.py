import numpy as np
import pytest

from brloh.ai import load_opponent
from brloh.ai.batch import Batch, features_of
from brloh.ai.decisions import Decisions, vectors
from brloh.engine import InvalidInput
from tests.support.ai.positions import MODES


@pytest.mark.parametrize(("name", "players", "teams"), MODES)
def test_a_batch_plays_as_the_typed_game_does(name, players, teams):
    batch = Batch(name, 3, players=players, teams=teams, seed=1)
    game = batch.game(1)
    while not game.over:
        view = game.view(game.to_act[0])
        assert batch.to_act[1] == view.seat
        assert tuple(np.flatnonzero(batch.masks[1])) == view.actions
        assert np.array_equal(batch.features[1], vectors(Decisions.of(view).positions)[0])
        actions = batch.random_actions()
        done, rewards = batch.step(actions)
        game.play(view.seat, view.moves[view.actions.index(actions[1])])
        assert done[1] == game.over
        assert tuple(np.flatnonzero(rewards[1])) == game.winners
    assert not batch.game(1).over


def test_random_actions_are_even_and_seeded():
    batch = Batch("smecka", 9000, seed=1)
    actions = batch.random_actions()
    assert np.array_equal(actions, Batch("smecka", 9000, seed=1).random_actions())
    assert np.bincount(actions, minlength=30) / 1000 == pytest.approx(1.0 * batch.masks[0], rel=0.1)


@pytest.mark.parametrize("wrong", [[14, 29], [14, -1], [14, 30], [14], [14.0, 14.0], None, [[14, 14]]])
def test_a_wrong_step_changes_nothing(wrong):
    batch = Batch("smecka", 2, seed=1)
    before = batch.game(0).state.tobytes()
    with pytest.raises(InvalidInput):
        batch.step(wrong)
    assert batch.game(0).state.tobytes() == before


@pytest.mark.parametrize("size", [0, -1, 2.5, 10**9])
def test_a_wrong_size_is_refused(size):
    with pytest.raises(InvalidInput, match="use 1 to"):
        Batch("medved", size)


def test_an_opponent_plays_a_batch_as_it_would_each_game():
    batch, normal = Batch("smecka", 50, players=4, seed=1), load_opponent("normal", seed=1)
    for index, action in enumerate(batch.actions_of(normal)):
        view = batch.game(index).view(batch.to_act[index])
        assert normal.assess(view).moves[view.moves[view.actions.index(action)]] > 0.001
        assert (features_of(view) == batch.features[index]).all()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda batch: batch.game(4), "use 0 to 3"),
        (lambda batch: batch.step([14] * 4, where=[0, 1]), "one boolean for each"),
        (lambda batch: Batch("smecka", 4, threads=0), "use 1 to"),
        (lambda batch: load_opponent("normal").choose(batch.game(0)), "needs a view"),
    ],
)
def test_a_wrong_argument_is_named(mistake, words):
    with pytest.raises(InvalidInput, match=words):
        mistake(Batch("smecka", 4))


def played(batch, steps=80):
    """All that a user sees of some random play."""
    return [
        (*batch.step(batch.random_actions()), batch.features.copy(), batch.masks.copy()) for _ in range(steps)
    ]


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_threads_change_nothing(name):
    np.testing.assert_equal(played(Batch(name, 801, seed=1, threads=3)), played(Batch(name, 801, seed=1)))


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_a_seeded_reset_gives_the_new_batch_of_that_seed(name):
    used, new = Batch(name, 20, seed=1), Batch(name, 20, seed=2)
    played(used), used.actions_of("easy"), used.reset(2)
    np.testing.assert_equal([used.actions_of("easy"), played(used)], [new.actions_of("easy"), played(new)])


def test_where_leaves_the_other_games_alone():
    batch, first = Batch("smecka", 2, seed=1), np.array([True, False])
    before = [batch.game(index).view(0) for index in range(2)]
    actions = batch.actions_of("scripted", where=first)
    assert actions[1] == -1
    for change in (lambda: batch.step(actions, where=first), lambda: batch.reset(where=first)):
        change()
        assert [batch.game(index).view(0) == before[index] for index in range(2)] == [False, True]


def test_without_redeal_each_game_ends_once_and_stays_finished():
    batch = Batch("smecka", 30, players=4, teams=True, seed=1, redeal=False)
    steps = played(batch, 200)
    assert (
        (sum(step[0] for step in steps) == 1).all() and (batch.to_act == -1).all() and not batch.masks.any()
    )
    assert tuple(np.flatnonzero(sum(step[1] for step in steps)[7])) == batch.game(7).winners
    assert (batch.features[7] == features_of(batch.game(7).view(0))).all()


def test_a_users_own_opponent_plays_a_batch(tmp_path):
    (tmp_path / "bot.py").write_text("class Bot:\n def choose(self, view): return view.moves[0]")
    batch, source = Batch("medved", 9, seed=1), f"{tmp_path}/bot.py:Bot"
    for opponent in (source, load_opponent(source)):
        assert (batch.actions_of(opponent) == batch.masks.argmax(axis=1)).all()
