"""People at the page, in Debian's Chromium. They play by tapping what is marked."""

import random
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PHONE = {"width": 360, "height": 700}
# Nothing but loopback resolves, so no test can reach another host.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]
# In one go, since an update may come between two taps. Sets bring a Medvěd game nearer its end.
TAP_A_MOVE = """chances => chances.some(chance => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const sets = all("#choices .main").filter(it => /^(Hand in|Edward)/.test(it.ariaLabel));
    const starts = all(".picked").length ? [] : all("#choices .main");
    const options = [sets, [...all(".legal"), ...starts], all("#choices .main")].find(each => each.length);
    if (!options || !document.title.startsWith("▶")) return false;
    options[Math.floor(chance * options.length)].click();
    return !document.querySelector("#choices button");
})"""
# The pauses between moves are for people, so here time passes more quickly.
HURRY = (
    "const wait = setTimeout; window.setTimeout = (call, ms) => wait(call, ms > 3000 || ms == 450 ? ms : 0)"
)
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } }"""


@asynccontextmanager
async def open_browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium: apt-get install chromium"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    def __init__(self, page, seed):
        self.page, self.chance, self.errors, self.moves = page, random.Random(seed), [], 0
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        page.set_default_timeout(90_000)

    @classmethod
    async def at(cls, browser, address, seed=0, *, hurried=True, **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce" if hurried else "no-preference"} | options
        context = await browser.new_context(**options)
        await context.route(
            "https://telegram.org/**", lambda route: route.fulfill(content_type="text/javascript")
        )
        await context.add_init_script(KEEP_SOCKETS)
        if hurried:
            await context.add_init_script(HURRY)
        visitor = cls(await context.new_page(), seed)
        await visitor.page.goto(address)
        return visitor

    async def is_asked(self):
        """Wait for this person's turn, or the result."""
        asked = "document.title.startsWith('▶') && document.querySelector('#choices button')"
        over = "document.querySelector('#question').textContent.includes('🏆')"
        state = await self.page.wait_for_function(f"() => {over} ? 'over' : {asked} && 'asked'", polling=30)
        return await state.json_value() == "asked"

    async def move(self):
        self.moves += await self.page.evaluate(TAP_A_MOVE, [self.chance.random() for _ in range(4)])

    async def play(self, moves=10_000):
        for _ in range(moves):
            if not await self.is_asked():
                return
            await self.move()

    async def text(self, selector):
        return await self.page.locator(selector).inner_text()

    async def press(self, name):
        await self.page.get_by_role("button", name=name).click()
