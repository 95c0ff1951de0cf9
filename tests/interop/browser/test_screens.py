"""From the home to the final standings, by touch. Each screen fits each size, and has no barriers."""

import pytest

from brloh.chatbots.games import PRESENTERS
from tests.chatbots.web.test_notes import tournament
from tests.support.web.browser import Visitor


async def check(visitor, screen):
    await visitor.page.locator(screen).first.wait_for()
    assert await visitor.misfits() + await visitor.barriers() == []


async def test_a_guest_follows_an_invitation_and_keeps_the_seat_in_another_tab(browser, chats, visit):
    host = await visit(chats.group().player("Alice"))
    await check(host, ".home")
    await host.press("Set up a table")
    await host.press("Invite a friend")
    await check(host, "#link")
    link = (await host.page.locator("#link").input_value()).replace("https://x.example", chats.address)

    guest = await Visitor.at(browser, link)
    await check(guest, "#name")
    await guest.page.get_by_label("Your name").fill("Babička")
    await guest.press("Join")
    await host.page.get_by_text("Babička").wait_for()
    await host.press("Deal")
    await guest.page.locator(".seat.you", has_text="Babička").wait_for()
    await guest.page.reload()
    await guest.page.locator(".seat.you", has_text="Babička").wait_for()
    guest.page = await guest.page.context.new_page()
    await guest.page.goto(link)
    await guest.page.locator(".entry", has_text="Alice").wait_for()
    assert not guest.errors


@pytest.mark.parametrize("form", ["knockout", "league"])
async def test_a_call_appears_over_a_tournaments_screen(chats, visit, form):
    alice, bob = await tournament(chats.group(), f"{form} medved", "Alice", "Bob")
    visitor = await visit(alice)
    await visitor.press(form)
    await bob.say("tournament ready")
    await check(visitor, ".note")
    await visitor.tap(".note .main")
    await visitor.page.locator(".seat.you").wait_for()
    await bob.say("concede")
    await visitor.page.locator(".result", has_text="You win").wait_for()
    await visitor.tap(visitor.page.locator(".note", has_text="The tournament is over").get_by_text("Show"))
    await check(visitor, ".state.over")
    assert "🏆 Alice" in await visitor.text(".state")


@pytest.mark.parametrize("game", PRESENTERS)
async def test_each_lesson_fits_in_czech_and_is_solved_by_tapping_what_the_hint_marks(chats, visit, game):
    visitor = await visit(chats.group().player("Alice", language="cs"))
    page = visitor.page
    await visitor.tap(f".game[data-key={game}] .plain:last-child")
    for lesson in PRESENTERS[game].lessons:
        for _ in lesson.tasks:
            await visitor.is_asked()
            assert await visitor.misfits() == []
            await page.get_by_role("button", name="Rada").dispatch_event("click")
            await page.locator(".advised").first.wait_for()
            if await page.locator(".piece.advised").count():
                await page.locator(".advised.legal").first.dispatch_event("click")
            await page.locator("button.advised.sends").dispatch_event("click")
            await page.locator(".advised").first.wait_for(state="detached")
        await page.locator(".coach", has_text="✅").wait_for()
        assert await visitor.misfits() == []
        await page.locator(".ask .main").dispatch_event("click")
    await page.locator(".heading", has_text="Lekce").wait_for(state="detached")
    assert await visitor.is_asked()


async def test_a_replay_is_stepped_through_and_marks_both_moves(chats, visit, slip):
    room = chats.group()
    [alice] = await room.start("smecka 3", "Alice")
    visitor = await visit(alice)
    await visitor.play()
    await visitor.press("Review")
    await visitor.tap(".highlight.bad")
    await check(visitor, ".legend")
    assert (
        await visitor.page.locator(".piece.played").count()
        and await visitor.page.locator(".piece.advised").count()
    )
    slider = visitor.page.get_by_role("slider")
    step = int(await slider.input_value())
    for _ in range(3):
        await visitor.page.get_by_role("button", name="One move on").tap()
    await visitor.page.locator(f"input[value='{step + 3}']").wait_for(state="attached")
    await slider.press("End")
    await visitor.page.locator(".coach", has_text="Review for Alice").wait_for()


async def test_back_leaves_a_rounds_end_at_once(chats, visit):
    [alice] = await chats.group().start("smecka 3", "Alice")
    visitor = await visit(alice)
    while await visitor.next_stop() == "asked":
        await visitor.move()
    await visitor.press("Back")
    await visitor.page.locator(".home").wait_for()
    await visitor.page.reload()
    await visitor.press("Your turn")
    assert await visitor.is_asked()
