"""`brloh play --web`, in a real browser."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest

from tests.support.serving import BRLOH, environment
from tests.support.web.browser import Visitor

FOCUSED_BUTTON = "(it => it?.ariaLabel ?? it?.innerText ?? '')(document.querySelector('button:focus'))"
ROUND_WON = """() => (it => it &&
    [it.querySelector(".name").textContent, it.matches(".you"), news.textContent])
    (document.querySelector(".seat.winner"))"""
WATCH_FLIGHTS = """window.flights = [];
new MutationObserver(() => document.querySelector(".flying") && flights.push(news.lastChild.textContent))
    .observe(document.body, { childList: true })"""


@asynccontextmanager
async def playing(folder, *arguments):
    """Gives the address that the command prints."""
    command = [*BRLOH, "play", "--web", *arguments]
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment(folder), stdout=-1)
    try:
        yield re.search(
            r"http\S+", (await process.stdout.readuntil(b"&key=") + await process.stdout.readline()).decode()
        )[0]
    finally:
        process.terminate()
        await process.wait()


@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_a_whole_game_then_its_review_and_a_rematch(browser, tmp_path, game):
    async with playing(tmp_path, game, "--seed", "3") as address:
        visitor = await Visitor.at(browser, address)
        await visitor.play()
        assert "#" not in visitor.page.url and visitor.moves > 5
        await visitor.press("Review")
        await visitor.page.locator("dialog img").first.wait_for()
        assert "Review for" in await visitor.text("dialog")
        await visitor.press("Close")
        await visitor.press("Rematch")
        await visitor.page.get_by_role("button", name="All moves").wait_for()
    assert not visitor.errors


async def test_the_first_load_is_small_and_from_this_site_alone(browser, tmp_path):
    async with playing(tmp_path, "medved", "--players", "4") as address:
        visitor = await Visitor.at(browser, address)
        await visitor.is_asked()
        await visitor.page.wait_for_load_state("networkidle")
        loads = await visitor.page.evaluate(
            "performance.getEntries().filter(it => it.transferSize).map(it => [it.name, it.transferSize])"
        )
        assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    print("bytes", sum(size for _, size in loads))
    assert all(name.startswith("http://127.0.0.1") for name, _ in loads)
    assert 20_000 < sum(size for _, size in loads) < 500_000


async def test_in_czech_by_keyboard_from_the_choice_of_a_game(browser, tmp_path):
    async with playing(tmp_path, "--lang", "cs", "--seed", "3") as address:
        visitor = await Visitor.at(browser, address)
        page = visitor.page

        async def press(name):
            while not re.search(name, await page.evaluate(FOCUSED_BUTTON)):
                await page.keyboard.press("Tab")
            await page.keyboard.press("Enter")

        await page.get_by_role("button", name="Smečka").first.wait_for()
        await press("Smečka$")
        await page.get_by_role("button", name="Rozdat").wait_for()
        await press("Rozdat")
        await visitor.is_asked()
        await press("^Skrytá karta, ×")
        await page.keyboard.press("Enter")
        await page.locator("#news", has_text="Bereš").wait_for(state="attached")
        await visitor.is_asked()
        assert await page.locator(":focus").get_attribute("aria-description") == "lze vybrat"
        await press("Nabídka")
        await press("Rada")
        await page.locator("dialog", has_text="Chceš poradit").wait_for()
        await press("Poradit")
        await page.locator("dialog", has_text="AI radí").wait_for()
        await page.keyboard.press("Escape")
        assert await page.evaluate("document.documentElement.lang") == "cs"


async def test_a_held_card_explains_itself_and_is_not_played(browser, tmp_path):
    async with playing(tmp_path, "medved", "--seed", "3") as address:
        visitor = await Visitor.at(browser, address, hurried=False)
        await visitor.is_asked()
        card = visitor.page.locator("#hand .piece").first
        await card.hover()
        await visitor.page.mouse.down()
        await visitor.page.locator("dialog[open]").wait_for()
        await visitor.page.mouse.up()
        assert await card.locator(".caption").inner_text() in await visitor.text("dialog[open] .rich")
        assert await visitor.page.locator(".picked").count() == 0


async def test_a_card_and_its_target_are_tapped_and_each_move_is_then_shown_in_turn(browser, tmp_path):
    async with playing(tmp_path, "smecka", "--players", "4", "--seed", "3") as address:
        visitor = await Visitor.at(browser, address, hurried=False, has_touch=True)
        await visitor.is_asked()
        page = visitor.page
        await page.evaluate(WATCH_FLIGHTS)
        await page.locator("[data-id=deck]").tap()
        await page.locator(".legal").tap()
        await page.wait_for_function("() => flights.length >= 4")
        assert len(set((await page.evaluate("flights"))[:4])) == 4


async def test_the_end_of_a_round_marks_its_winner_and_says_why(browser, tmp_path):
    async with playing(tmp_path, "smecka", "--players", "4", "--ai", "scripted", "--seed", "5") as address:
        visitor = await Visitor.at(browser, address, hurried=False)
        moving = asyncio.create_task(visitor.play())
        name, is_own, news = await (await visitor.page.wait_for_function(ROUND_WON)).json_value()
        moving.cancel()
        assert ("You win round 1" if is_own else f"{name} wins round 1") in news


async def test_a_double_tap_makes_one_move(browser, tmp_path):
    async with playing(tmp_path, "medved", "--seed", "3") as address:
        visitor = await Visitor.at(browser, address)
        await visitor.is_asked()
        button = visitor.page.locator("#choices .main").first
        await button.dispatch_event("click", {"detail": 2})
        assert await visitor.page.locator("#choices .main").count()
        assert await button.evaluate("it => (it.click(), !it.isConnected)")
