import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import RescaleObservation
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

from brloh.ai.arena import run_arena
from brloh.ai.batch import features_of
from brloh.ai.rl.gymnasium import SeatEnv, SeatVectorEnv
from brloh.engine import InvalidInput, new_game
from tests.support.ai.positions import MODES


class First:
    def __init__(self):
        self.seats = set()

    def choose(self, view):
        self.seats.add(view.seat)
        return view.moves[0]


@pytest.mark.filterwarnings("ignore:An illegal action")
@pytest.mark.parametrize("name", ["Medved", "Smecka"])
def test_gymnasiums_own_checks_pass(name):
    check_env(gymnasium.make(f"brloh/{name}-v1", players=4).unwrapped)


@pytest.mark.parametrize(("name", "players", "teams"), MODES)
def test_an_episode_is_the_seeds_game_from_seat_0_in_frames_of_one_size(name, players, teams):
    env = SeatEnv(name, players, teams=teams, opponent="scripted", render_mode="rgb_array")
    scaled = RescaleObservation(env, np.float32(-1), np.float32(1))
    (_, info), over = scaled.reset(seed=3), False
    shapes = {env.render().shape}
    while not over:
        assert tuple(np.flatnonzero(info["action_mask"])) == env.game.view(0).actions
        seen, reward, over, _, info = scaled.step(info["action_mask"].argmax())
        assert (abs(seen) <= 1).all() and (over or reward == 0)
        if over or env.game.moves_played % 5 == 0:
            shapes.add(env.render().shape)
    assert env.game.commitment() == new_game(name, players, teams=teams, seed=3).commitment()
    assert reward == (1 if 0 in env.game.winners else -1 / (len(env.game.sides) - 1))
    assert len(shapes) == 1


def test_the_text_lists_the_actions_by_their_numbers():
    env = SeatEnv("smecka", render_mode="ansi")
    seen, _ = env.reset(seed=1)
    assert (seen == features_of(env.game.view(0))).all()
    assert all(f"{action:>3}. " in env.render() for action in env.game.view(0).actions)


def test_an_illegal_action_loses_and_one_outside_the_space_is_refused():
    env = SeatEnv("smecka")
    env.reset(seed=1)
    for wrong in (30, -1, 1.0, "deck", [1, 2]):
        with pytest.raises(InvalidInput, match="from 0 to 29"):
            env.step(wrong)
    with pytest.warns(match="loses the game"):
        _, reward, over, _, info = env.step(29)
    assert (reward, over, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(14)


@pytest.mark.parametrize(
    "make", [SeatEnv, lambda *args, **more: SeatVectorEnv(args[0], 1, *args[1:], **more)]
)
def test_the_partner_sits_opposite(make):
    opponent, partner = First(), First()
    env = make("smecka", 6, teams=True, opponent=opponent, partner=partner)
    env.reset(seed=1)
    for _ in range(3):
        env.step(env.action_masks().argmax(axis=-1))
    assert (opponent.seats, partner.seats) == ({1, 2, 4, 5}, {3})


def test_the_vector_wins_as_often_as_the_arena_says_under_gymnasiums_wrappers():
    envs = gymnasium.make_vec("brloh/Smecka-v1", 200, opponent="random")
    assert isinstance(envs, SeatVectorEnv)
    wrapped, results = NormalizeObservation(RecordEpisodeStatistics(envs)), []
    _, info = wrapped.reset(seed=1)
    for _ in range(150):
        _, rewards, ended, _, info = wrapped.step(info["action_mask"].argmax(axis=1))
        assert not rewards[~ended].any() and not info["illegal"].any()
        results += info["episode"]["r"][ended].tolist() if ended.any() else []
    assert set(results) == {1, -0.5} and len(results) > 1500
    expected = run_arena("smecka", First(), "random", games=1500, seed=1).win_rate
    assert results.count(1) / len(results) == pytest.approx(expected, abs=0.05)


def test_the_vector_deals_anew_one_step_after_a_game_ends():
    envs = SeatVectorEnv("smecka", 2, render_mode="ansi")
    first, _ = envs.reset(seed=1)
    with pytest.warns(match="loses the game"):
        seen, rewards, ended, _, info = envs.step([29, 14])
    assert (rewards.tolist(), ended.tolist()) == ([-1, 0], [True, False])
    assert (seen[0] == first[0]).all() and info["action_mask"][0].all()
    seen, rewards, ended, _, _ = envs.step([29, envs.action_masks()[1].argmax()])
    assert (rewards[0], ended[0]) == (0, False) and (seen[0] != first[0]).any()
    assert "Round 1" in envs.render()[0]
    again, _ = envs.reset(options={"reset_mask": np.array([True, False])})
    assert (again[1] == seen[1]).all() and (again[0] != seen[0]).any()
    assert (envs.reset(seed=1)[0] == first).all()


@pytest.mark.parametrize("make", [SeatEnv, lambda name, **more: SeatVectorEnv(name, 3, **more)])
@pytest.mark.parametrize("in_reset", [False, True])
def test_after_an_opponents_fault_the_agent_does_not_move_for_it(make, in_reset):
    opponent = First()
    env = make("smecka", opponent=opponent)
    _, info = env.reset(seed=1)
    actions, opponent.seats = info["action_mask"].argmax(axis=-1), None
    with pytest.raises(AttributeError):
        [env.reset(seed=seed) for seed in range(9)] if in_reset else env.step(actions)
    opponent.seats = set()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(actions)
    assert (env.reset(seed=1)[1]["action_mask"] == info["action_mask"]).all()


def test_the_vector_is_a_drop_in_for_gymnasiums_own():
    ours, theirs = (
        gymnasium.make_vec(
            "brloh/Medved-v1", 3, vectorization_mode=mode, opponent=First(), max_episode_steps=4
        )
        for mode in ("vector_entry_point", "sync")
    )
    assert (ours.reset(seed=5)[1]["action_mask"] == ours.reset(seed=[5, 6, 7])[1]["action_mask"]).all()
    assert (ours.reset(seed=5)[0] == ours.reset(seed=[5, 6, 7])[0]).all()
    seen = [envs.reset(seed=[5, 6, 7]) for envs in (ours, theirs)]
    np.testing.assert_equal(*seen)
    for number in range(1, 11):
        steps = [envs.step(np.argmax(envs.call("action_masks"), axis=1)) for envs in (ours, theirs)]
        np.testing.assert_equal(steps[0][1:4], steps[1][1:4])
        assert steps[0][3].all() == (number in (4, 9))
        if number < 4:  # The later deals are each one's own.
            np.testing.assert_equal(*steps)
            for name in ("history", "move_features", "render_mode", "action_space"):
                np.testing.assert_equal(ours.call(name), theirs.call(name))
    for envs in (ours, theirs):
        envs.set_attr("label", ["a", "b", "c"])
        assert envs.get_attr("label") == ("a", "b", "c")


def test_the_vector_refuses_seeds_and_limits_that_do_not_fit():
    with pytest.raises(InvalidInput, match="one for each of the 3 games"):
        SeatVectorEnv("smecka", 3).reset(seed=[1, 2])
    with pytest.raises(InvalidInput, match="max_episode_steps"):
        SeatVectorEnv("smecka", 3, max_episode_steps=0)
