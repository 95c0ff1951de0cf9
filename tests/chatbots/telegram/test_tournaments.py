"""How a tournament reads in a group."""


async def test_a_full_draw_notifies_everyone_and_no_board_repeats_it(telegram, brloh, anna):
    players = [anna, *(telegram.member(anna.chat, f"Player number {number}") for number in range(31))]
    await anna.command("tournament knockout medved")
    for player in players:
        await player.command("tournament join")
    await anna.command("tournament start")
    await brloh.settled()
    assert (await anna.reads("The draw is made")).notified == {player.user.id for player in players}
    await anna.command("tournament leave yes")
    await brloh.settled()
    assert anna.board.photo and "next you play" not in anna.board.text
