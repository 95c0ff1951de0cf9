"""What stays out of the group: seals, what a picture shows, reviews, and one person's panels and commands."""

import pytest

from tests.support.telegram.players import moves_on, sit_down


def public(member):
    return [str(message) for message in member.chat.seen_by()]


async def test_the_seals_are_on_buttons_and_the_review_opens_in_private(brloh, anna):
    players = await sit_down("smecka 3", anna)
    result = await players.play()
    await brloh.settled()
    seals = [button.copies for message in anna.sees() for button in message.buttons if button.copies]
    assert [len(seal) for seal in seals] == [64, 64] and f"{seals[1][:8]}…" in result.text
    assert not any(seal in anna.screen() for seal in seals)

    before = public(anna)
    private = await anna.follow(await anna.tap("Review"))
    await private.reads("Review for Anna")
    await brloh.settled()
    assert public(anna) == before
    await private.tap("Share")
    await brloh.settled()
    await anna.reads("Review for Anna")


@pytest.mark.parametrize("has_photos", [True, False])
async def test_the_table_is_in_words_only_where_its_picture_is_missing(brloh, anna, has_photos):
    anna.chat.bot_may_post_media = has_photos
    await sit_down("smecka 3", anna)
    assert bool(anna.board.photo) is has_photos is not ("· deck" in anna.board.text)


async def test_an_admin_sends_each_panel_without_a_tap(telegram, brloh, anna, ben):
    anna.chat.bot_is_admin = True  # since before the bot was started
    players = await sit_down("medved 2", anna, ben)
    for _ in range(4):
        await brloh.settled()
        (member,) = [each for each in (anna, ben) if each.panel]
        assert member.user.id in member.board.mentions
        await member.tap("^Pass")
    assert "My cards]" not in "".join(line for _, line in telegram.api.history if " taps " in line)

    telegram.set_bot_admin(anna.chat, False)
    await players.play(moves=3)
    await brloh.settled()
    assert "My cards]" in "".join(line for _, line in telegram.api.history if " taps " in line)


@pytest.mark.parametrize("server", ["ignored", "rejected"])
async def test_an_admin_shows_no_hand_on_a_server_without_panels(telegram, brloh, anna, ben, server):
    anna.chat.bot_is_admin, telegram.api.ephemeral = True, server
    players = await sit_down("medved 2", anna, ben)
    await players.play(moves=4)
    assert not any("Your hand" in text for text in telegram.member(anna.chat, "Olga").ever_read())


async def test_ephemeral_commands_are_answered_only_to_their_sender(telegram, brloh):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=7)
    await sit_down("medved 2", anna)
    await brloh.settled()
    before = public(anna)
    await anna.whisper("hand", with_topic=False)
    panel = await anna.reads("Your hand")
    await anna.whisper("hint")
    await anna.whisper("web")
    answers = [await anna.reads("I would play"), await anna.reads("has not set up the web page")]
    assert all(each.only_for is anna.user for each in (panel, *answers)) and public(anna) == before
    assert moves_on(panel) and not panel.deleted


async def test_an_ephemeral_command_that_cannot_be_answered_gets_the_usual_button(telegram, brloh, anna):
    await sit_down("smecka 3", anna)
    await brloh.settled()
    telegram.api.ephemeral = "rejected"
    await anna.whisper("hint")
    assert not (await anna.reads("Tap below")).only_for
