"""People at the page, in Debian's Chromium. They play by tapping what is marked."""

import random
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

TOOLS = Path(__file__).parents[3] / "node_modules"  # `make page-tools` installs them.
PHONE = {"width": 360, "height": 640}
SIZES = {"phone": PHONE, "sideways": {"width": 640, "height": 360}, "desktop": {"width": 1280, "height": 720}}
# Nothing but loopback resolves, so no test can reach another host.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]
# In one go, since an update may come between two taps. Sets bring a Medvěd game nearer its end.
TAP_A_MOVE = """chances => chances.some(chance => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const buttons = all(".offered button");
    const sets = buttons.filter(it => /^(Hand in|Edward)/.test(it.ariaLabel));
    const starts = all(".picked").length ? [] : buttons;
    const options = [sets, [...all(".legal"), ...starts], buttons].find(each => each.length);
    if (!options || !document.querySelector(".your-turn")) return false;
    options[Math.floor(chance * options.length)].click();
    return !document.querySelector(".your-turn");
})"""
# The waits of `playback.js` are for people, so here they take no time.
HURRY = """const wait = setTimeout;
window.setTimeout = (call, ms) => wait(call, [1030, 1700, 5000].includes(ms) ? 0 : ms)"""
STOPS = {"over": ".result", "round": ".go-on", "asked": ".your-turn"}
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } }"""

NOTE_PRESSES = "addEventListener('pointerdown', (it) => (window.pressedAt = it.timeStamp), true)"
READY_FOR_A_TAP = """async (target) => {
    const isArriving = () => target.getAnimations().some(it => it.animationName === "arrive");
    const isTooSoon = () => performance.now() - window.pressedAt < 450;
    while (isArriving() || isTooSoon()) await new Promise(requestAnimationFrame);
}"""
BARRIERS = """async () => {
    for (const it of document.getAnimations()) it.cancel();
    const { violations } = await axe.run();
    return violations.flatMap(rule => rule.nodes.map(it => `${rule.id}: ${it.html} ${it.failureSummary}`));
}"""
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")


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
    async def at(cls, browser, address, seed=0, *, hurried=True, prepare=None, **given):
        """`await prepare(context)` comes before the page is opened."""
        options = {"viewport": PHONE, "reduced_motion": "reduce" if hurried else "no-preference"}
        options |= {"has_touch": True} | given
        context = await browser.new_context(**options)
        await context.route("https://telegram.org/**", _serve_telegrams_script)
        await context.add_init_script(f"{KEEP_SOCKETS}; {NOTE_PRESSES}")
        if hurried:
            await context.add_init_script(HURRY)
        if prepare:
            await prepare(context)
        visitor = cls(await context.new_page(), seed)
        await visitor.page.goto(address)
        return visitor

    async def next_stop(self):
        """Wait for this person's turn, a round's end or the result, and say which."""
        find = "stops => Object.keys(stops).find(stop => document.querySelector(stops[stop]))"
        return await (await self.page.wait_for_function(find, arg=STOPS, polling=30)).json_value()

    async def is_asked(self):
        """Wait for this person's turn, or the result."""
        while (stop := await self.next_stop()) == "round":
            await self.go_on()
        return stop == "asked"

    async def go_on(self):
        await self.page.evaluate("document.querySelector('.go-on')?.click()")

    async def move(self):
        self.moves += await self.page.evaluate(TAP_A_MOVE, [self.chance.random() for _ in range(4)])

    async def play(self, moves=10_000):
        for _ in range(moves):
            if not await self.is_asked():
                return
            await self.move()

    async def text(self, selector):
        return await self.page.locator(selector).inner_text()

    async def tap(self, target):
        """With a finger, and like a person: once the target has appeared, and not as a double tap."""
        target = self.page.locator(target).first if isinstance(target, str) else target
        await target.evaluate(READY_FOR_A_TAP)
        await target.tap()

    async def press(self, name):
        await self.tap(self.page.get_by_role("button", name=name, exact=name == "Back").last)

    async def misfits(self):
        """What lies outside the screen or over something else, at each size."""
        found = []
        for name, size in (*SIZES.items(), ("", PHONE)):
            await self.page.set_viewport_size(size)
            found += [f"{name}: {each}" for each in await self.page.evaluate(MISFITS)] if name else []
        return found

    async def barriers(self):
        """What axe-core finds, in the light theme and the dark one."""
        found = []
        await self.page.evaluate((TOOLS / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        for scheme in ("dark", "light"):
            await self.page.emulate_media(color_scheme=scheme)
            await self.page.locator(f"html[data-theme={scheme}]").wait_for(state="attached")
            found += await self.page.evaluate(BARRIERS)
        return found


async def _serve_telegrams_script(route):
    await route.fulfill(path=TOOLS / "@twa-dev/sdk/src/telegram-web-apps.js")
