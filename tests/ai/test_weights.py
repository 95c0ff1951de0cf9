import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from brloh.ai import OpponentError, load_opponent, weights
from brloh.ai.games import SPECS
from brloh.engine import Game, new_game, read_record

MEDVED = SPECS["medved"]
GOOD = weights.shipped("medved")
FIXTURES = Path(__file__).with_name("fixtures")
JUDGED = {"medved": (0.3259, 0.2422), "smecka": (0.524, 0.1196)}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.safetensors"


def refusal(path):
    with pytest.raises(OpponentError) as error:
        load_opponent(path)
    assert str(path) in str(error.value)
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize("game", SPECS)
def test_a_shipped_model_is_small_and_plays_as_normal_does(game):
    assert weights.shipped(game).stat().st_size < 2_000_000
    view = new_game(game, seed=1, first_seat=0).view(0)
    assert load_opponent(weights.shipped(game)).assess(view) == load_opponent("normal").assess(view)


@pytest.mark.parametrize("game", SPECS)
def test_weights_of_the_first_format_still_judge_as_they_did(game):
    opponent = load_opponent(FIXTURES / f"{game}-1.safetensors")
    dealt = Game.from_record(
        read_record(FIXTURES.parents[1] / f"engine/fixtures/{game}-1.json") | {"moves": []}
    )
    assessment = opponent.assess(dealt.view(dealt.to_act[0]))
    assert (assessment.chance, max(assessment.moves.values())) == pytest.approx(JUDGED[game], abs=1e-3)


def test_weights_are_read_once_and_again_when_they_change(path):
    tensors = weights.load_network(GOOD).weights
    weights.write(path, "weights", MEDVED, tensors, {})
    assert weights.load_network(path) is weights.load_network(path)
    weights.write(path, "weights", MEDVED, tensors | {"score.bias": np.float32([7])}, {"changed": True})
    assert weights.load_network(path).weights["score.bias"] == 7


def test_weights_for_the_other_game_are_refused():
    with pytest.raises(OpponentError, match=r"medved.safetensors holds weights for Medvěd WRR.*Smečka"):
        load_opponent(GOOD, game="smecka")
    with pytest.raises(OpponentError, match="holds weights for Medvěd"):
        load_opponent(GOOD).choose(new_game("smecka", first_seat=0).view(0))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "newer format version"),
        ({"rules": 99}, "newer rules version"),
        ({"features": 99}, "newer features version"),
        ({"features": 0}, "older features version"),
        ({"format": "1"}, "damaged"),
        ({"game": "chess"}, "does not know"),
        ({"kind": "checkpoint"}, "not a weights file"),
    ],
)
def test_another_stamp_is_refused(path, change, words):
    with safe_open(GOOD, "np") as file:
        stamp = json.loads(file.metadata()["brloh"])
    save_file(load_file(GOOD), path, {"brloh": json.dumps(stamp | change)})
    assert words in refusal(path)


@pytest.mark.parametrize(
    "change",
    [
        {"mix.weight": np.zeros((3, 3), np.float32)},
        {"extra": np.zeros(1, np.float32)},
        {"score.bias": np.float32([np.nan])},
        {"score.bias": np.float64([0])},
    ],
)
def test_tensors_that_no_training_gives_are_refused(path, change):
    weights.write(path, "weights", MEDVED, weights.load_network(GOOD).weights | change, {})
    assert "damaged" in refusal(path)


def test_a_flipped_bit_or_a_cut_is_noticed(path):
    whole, rng = GOOD.read_bytes(), random.Random(0)
    tensors_start = 8 + int.from_bytes(whole[:8], "little")
    for number in range(30):
        damaged = bytearray(whole)
        damaged[rng.randrange(tensors_start, len(whole))] ^= 1
        for kind, content in enumerate((damaged, whole[: rng.randrange(len(whole))])):
            file = path.with_stem(f"{number}-{kind}")
            file.write_bytes(content)
            assert "damaged" in refusal(file)


def test_other_files_are_refused(path, tmp_path):
    assert "check its path" in refusal(path)
    assert "not a file" in refusal(tmp_path)
    save_file(load_file(GOOD), path)
    assert "not made by Brloh" in refusal(path)
    path.write_bytes(pickle.dumps(load_file(GOOD)))
    assert "damaged" in refusal(path)
    with path.open("wb") as file:
        file.truncate(weights.MAX_BYTES + 1)
    assert "too big" in refusal(path)
