"""A table makes a sound only for someone who may have looked away."""

import pytest

from tests.support.telegram.players import button_for, move_of, moves_on, said, sit_down


async def warmed_up(brloh, anna, ben, words="smecka 3"):
    """Both have just moved, and the one who is returned has been asked by an edit."""
    players = await sit_down(words, anna, ben)
    while len({member for member, _ in players.moves}) < 2 or await players.next_up() is players.moves[-1][0]:
        await players.play(moves=1)
    await brloh.settled()
    return players, await players.next_up()


def sounds(member):
    return member.telegram.tally(member.chat)["notifications"]


async def test_a_lively_game_notifies_each_player_once_and_leaves_one_picture(brloh, anna, ben):
    result = await (await sit_down("smecka 4", anna, ben)).play()
    await brloh.settled()
    assert sounds(anna) == 2
    assert [message for message in anna.sees() if message.photo or message.is_live] == [result]
    assert said(anna, "wins round") >= 3


@pytest.mark.parametrize(("clock", "seconds"), [("off", 30), ("120s", 30), ("40s", 10)])
async def test_someone_who_does_not_answer_an_edit_is_notified_once(brloh, anna, ben, clock, seconds):
    _, awaited = await warmed_up(brloh, anna, ben, f"smecka 3 clock {clock}")
    before = sounds(anna)
    await brloh.advance(seconds - 1)
    assert sounds(anna) == before
    await brloh.advance(1)
    assert anna.board.notified == {awaited.user.id} and "⏰" not in anna.board.text
    await brloh.advance(seconds - 1)
    assert sounds(anna) == before + 1


async def test_someone_who_has_long_been_waiting_is_notified_at_once(brloh, anna, ben):
    players, slow = await warmed_up(brloh, anna, ben, "smecka 3 clock off")
    await brloh.advance(91)
    while await players.next_up() is slow:
        await players.move(slow)
    assert anna.board.notified == {(await players.next_up()).user.id}


async def test_a_reminder_goes_with_its_turn(brloh, anna, ben):
    players = await sit_down("smecka 3", anna, ben)
    await brloh.advance(60)
    assert "You have 1 min left" in anna.board.text
    await players.play(moves=1)
    await brloh.settled()
    assert not said(anna, "You have 1 min left")


async def test_a_board_begins_with_the_turn_and_the_seal_stands_unedited_before_it(brloh, anna, ben):
    players, awaited = await warmed_up(brloh, anna, ben)
    assert anna.board.text.startswith(f"{awaited.user.name}’s turn: ")
    await players.play()
    (seal,) = [message for message in anna.chat.messages if "is sealed" in "".join(message.versions)]
    assert seal is anna.sees()[0] and len(seal.versions) == 1
    assert seal.id < min(message.id for message in anna.chat.messages if message.photo)


async def test_a_smecka_player_chooses_from_buttons_that_name_their_cards(brloh, anna, ben):
    players = await sit_down("smecka 3", anna, ben)
    mover = await players.next_up()
    other, cards = ben if mover is anna else anna, button_for(anna.board, "hand").data
    assert (await other.press(anna.board, cards)).alert and not other.panel
    await mover.press(anna.board, cards)
    own = [button for button in moves_on(mover.panel) if button.label.startswith("Your")]
    assert len(own) == 2 and all(button.label.split()[-1] in mover.panel.text for button in own)
    public = {move_of(button): button.label for button in moves_on(anna.board)}
    assert all("[" in button.label and "[" not in public[move_of(button)] for button in own)
    await mover.press(mover.panel, own[0].data)
    await brloh.settled()
    assert not mover.panel and said(other, f"{mover.user.name} lays")
