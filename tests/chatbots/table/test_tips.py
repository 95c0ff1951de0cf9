"""A tip is about its reader's own choice."""

import pytest

from brloh.chatbots.games import PRESENTERS
from tests.support.engine.positions import MODES, medved, play, random_play, smecka
from tests.support.table.chats import text_of

EXPLORER_TIP = "What your Explorer saw"


def tips(game, seat, since=0):
    keys = PRESENTERS[game.name].tips(game.view(None), game.events(None, since), seat)
    return {key.removeprefix(f"{game.name}-tip-") for key in keys}


@pytest.mark.parametrize("mode", ["medved-3", "smecka-4-pairs"])
def test_nobody_gets_a_tip_for_anothers_move_or_choice(mode):
    given = set()
    for seed in range(3):
        for game in random_play(MODES[mode], seed):
            last = max(game.moves_played - 1, 0)
            mover = game.record()["moves"][last][0] if game.moves_played else None
            for seat in range(game.players):
                own = tips(game, seat, last)
                given |= own
                if seat != mover:  # Only what they would be told without that move.
                    assert own == (tips(game, seat, game.moves_played) if seat in game.to_act else set())
    assert len(given) >= 8


def test_a_medved_tip_goes_to_whoever_played_the_card_or_must_answer_it():
    game = medved("explorer", "suppino", "knight", turn=9)
    play(game, "explorer knight", "suppino")
    assert [tips(game, seat) for seat in range(3)] == [{"explorer"}, set(), {"suppino"}]


def test_a_smecka_tip_is_for_a_symbol_in_reach_and_for_your_own_wins():
    game = smecka("b5", "b1", "b3", wins=[0, 1, 2])
    assert tips(game, 0) == {"goal", "heart"}
    assert tips(smecka("", "", "", river="r11 b2", wins=[1, 0, 2]), 0) == {"goal", "trap", "outward"}


@pytest.mark.parametrize("platform", ["buttons", "words"])
async def test_the_explorer_tip_waits_for_your_own_explorer_and_names_you_in_a_group(chats, platform):
    room = chats.group(platform)
    alice, bob = await room.start("medved 3")
    while "explorer knight" not in map(str, (player := room.awaited[0]).view.moves):
        assert EXPLORER_TIP not in room.transcript
        await player.move("pass" if player.view.phase == "play" else None)
    await player.move("explorer knight")
    assert f"💡 {player.name}: {EXPLORER_TIP}" in room.transcript
    for each in (alice, bob):
        has_it = any(EXPLORER_TIP in text_of(message) for message in each.private_messages)
        assert has_it == (each is player and platform == "words")
