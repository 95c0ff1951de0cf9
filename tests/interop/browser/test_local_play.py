"""`brloh play --web`, in a real browser."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest

from tests.support.serving import BRLOH, environment
from tests.support.web.browser import Visitor

FOCUSED_BUTTON = "(it => it?.ariaLabel ?? it?.innerText ?? '')(document.querySelector('button:focus'))"


@asynccontextmanager
async def playing(folder, *arguments):
    """Gives the address that the command prints."""
    command = [*BRLOH, "play", "--web", *arguments]
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment(folder), stdout=-1)
    try:
        yield re.search(
            r"http\S+", (await process.stdout.readuntil(b"key=") + await process.stdout.readline()).decode()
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
        await visitor.page.locator(".coach", has_text="Review for").wait_for()
        await visitor.press("Back")
        await visitor.press("Rematch")
        await visitor.page.locator(".result").wait_for(state="detached")
        assert await visitor.is_asked()
    assert not visitor.errors


async def test_the_first_load_is_small_and_from_this_site_alone(browser, tmp_path):
    async with playing(tmp_path, "medved", "--players", "4", "--seed", "3") as address:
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


async def test_in_czech_by_keyboard_from_the_home(browser, tmp_path):
    async with playing(tmp_path, "--lang", "cs", "--seed", "3") as address:
        visitor = await Visitor.at(browser, address)
        page = visitor.page

        async def press(name):
            while not re.search(name, await page.evaluate(FOCUSED_BUTTON)):
                await page.keyboard.press("Tab")
            await page.keyboard.press("Enter")

        await page.locator(".home").wait_for()
        await page.get_by_role("region", name="Smečka").get_by_role("button").first.focus()
        await press("Připravit stůl")
        await page.get_by_role("button", name="Rozdat").wait_for()
        await press("Rozdat")
        await visitor.is_asked()
        await press("^Skrytá karta.*×")
        await page.keyboard.press("Enter")
        await page.locator(".news", has_text="Bereš").wait_for(state="attached")
        await visitor.is_asked()
        assert await page.locator(":focus").get_attribute("aria-description") == "lze vybrat"
        await press("Rada")
        await page.locator(".coach", has_text="AI radí").wait_for()
        assert await page.locator(".advised").count()
        assert await page.evaluate("document.documentElement.lang") == "cs"
