"""What a table shows, and that all of it fits on each screen."""

import pytest

LONG_NAME = "Maxmiliána Přemyslovna"
WATCH_THE_STAGE = """window.cues = [];
new MutationObserver(changes => changes.forEach(change => change.addedNodes.forEach(it =>
    cues.push(it.matches(".moment") ? it.textContent : "flight")))).observe(stage, { childList: true })"""


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize(
    "setup",
    ["medved 2", "medved 3", "medved 4", "smecka 3", "smecka 4 teams", "smecka 5", "smecka 6 teams"],
)
async def test_everything_fits_from_the_deal_to_the_result(chats, visit, setup, language):
    room = chats.group()
    await room.player(LONG_NAME).say(f"settings language {language}", admin=True)
    [player] = await room.start(setup, LONG_NAME)
    visitor = await visit(player)
    while (stop := await visitor.next_stop()) != "over":
        if stop == "round" or visitor.moves % 3 == 0:
            assert await visitor.misfits() == []
        if stop == "asked" and visitor.moves % 3 == 1 and await visitor.page.locator(".legal").count():
            await visitor.page.locator(".legal").first.dispatch_event("click")
            assert await visitor.misfits() == []
        await (visitor.go_on() if stop == "round" else visitor.move())
    assert await visitor.misfits() == []


async def test_the_offers_to_suppino_fit_beside_the_books(chats, visit):
    for number in range(100):
        room = chats.group(chat=f"group {number}")
        [player] = await room.start("medved 4", f"Player {number}")
        if str(player.view.moves[0]).startswith("offer"):
            break
    visitor = await visit(player)
    await visitor.is_asked()
    assert await visitor.page.locator(".middle > .area").count() == 4
    assert await visitor.misfits() == []


@pytest.mark.parametrize("setup", ["medved 3", "smecka 4 teams"])
async def test_the_table_its_dialog_and_its_result_have_no_barriers(chats, visit, setup):
    [alice] = await chats.group().start(setup, "Alice")
    visitor = await visit(alice)
    await visitor.play(3)
    await visitor.is_asked()
    assert await visitor.barriers() == []
    await visitor.press("Rules")
    assert await visitor.barriers() == []
    await visitor.press("Close")
    await visitor.play()
    assert await visitor.barriers() == []


async def test_alone_a_rounds_end_says_who_won_and_why_and_waits(chats, visit):
    [alice] = await chats.group().start("smecka 4 teams", "Alice")
    visitor = await visit(alice)
    while await visitor.next_stop() == "asked":
        await visitor.move()
    end = next(event for event in alice.table.game.events(None) if type(event).__name__ == "RoundEnded")
    await visitor.tap(".bar h1")  # as an impatient player does, to skip the moves before
    text = await visitor.text(".round-end")
    assert "round 1 with" in text and f"goes to pair {'AB'[end.winner % 2]}" in text
    assert await visitor.page.locator(".seat.won").get_attribute("data-id") == f"seat-{end.winner}"
    await visitor.press("Go on")
    await visitor.page.locator(".heading", has_text="Round 2").wait_for()


@pytest.mark.parametrize(
    ("setup", "moments"),
    [
        ("medved 4", ["part 1 of 4", "a pirate", "steals"]),
        ("smecka 4 teams", ["Now the", "claw", "turns outward"]),
    ],
)
async def test_the_big_moments_are_shown(chats, visit, setup, moments):
    [alice] = await chats.group().start(setup, "Alice")
    visitor = await visit(alice)
    await visitor.page.evaluate(WATCH_THE_STAGE)
    await visitor.play()
    shown = "\n".join(await visitor.page.evaluate("cues"))
    assert [moment for moment in moments if moment not in shown] == []


async def test_each_move_flies_in_turn(chats, visit):
    [alice] = await chats.group().start("smecka 4", "Alice")
    visitor = await visit(alice, hurried=False)
    await visitor.is_asked()
    await visitor.page.evaluate(WATCH_THE_STAGE)
    await visitor.tap("[data-id=deck]")
    await visitor.tap(".legal")
    await visitor.page.wait_for_function("() => cues.filter(cue => cue === 'flight').length >= 3")


async def test_the_whole_discard_pile_can_be_read(chats, visit):
    room = chats.group()
    await room.start("medved")
    player = await room.reach(lambda view: len(view.discards) > 5)
    visitor = await visit(player)
    await visitor.tap("[data-id=discards]")
    shown = await visitor.page.locator("dialog .contents img").evaluate_all("all => all.map(it => it.src)")
    assert [name.rpartition("/")[2] for name in shown] == [
        f"{card}.png" for card in player.view.discards[::-1]
    ]
