"""The page in a frame of Telegram's web app, which is a stub here, with Telegram's real script."""

import asyncio
import json
from urllib.parse import quote, urlencode

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.web.credentials import INIT_DATA_LIFE
from tests.support.table.chats import STYLES, Room
from tests.support.web.browser import Visitor
from tests.support.web.sockets import init_data

HOST = """<!doctype html><body style="margin: 0"><script>
window.events = [];
addEventListener("message", (event) => events.push(JSON.parse(event.data)));
window.tell = (eventType, eventData) => frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*");
window.launch = (src) => {
    events.length = 0;
    const style = "border: 0; display: block; width: 100vw; height: 100vh";
    document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src, style }));
};
</script>"""
DARK = {"bg_color": "#212121", "text_color": "#ffffff"}


class MiniApp:
    def __init__(self, visitor, chats, code):
        self.visitor, self.host, self.chats, self.code = visitor, visitor.page, chats, code
        self.page = visitor.page.frame_locator("iframe")

    def address(self, age=0):
        launch = {"tgWebAppData": init_data(7, self.code, age=age), "tgWebAppVersion": "8.0"}
        launch |= {"tgWebAppPlatform": "web", "tgWebAppThemeParams": json.dumps(DARK)}
        return f"{self.chats.address}/#{urlencode(launch, quote_via=quote)}"

    async def launch(self):
        await self.host.evaluate("src => launch(src)", self.address())

    async def told(self, name, **data):
        """Wait until the last event of this name had this data."""
        last = "events.findLast(it => it.eventType === name)"
        has = (
            f"([name, data]) => {last} && Object.keys(data).every(key => {last}.eventData[key] === data[key])"
        )
        await self.host.wait_for_function(has, arg=[f"web_app_{name}", data])

    async def tell(self, name, data=None):
        await self.host.evaluate("([name, data]) => tell(name, data)", [name, data])

    async def has_the_bridge(self):
        await self.told("ready")
        await self.told("expand")
        await self.told("setup_swipe_behavior", allow_vertical_swipe=False)
        await self.page.locator(".your-turn").wait_for()


@pytest.fixture
async def app(request, browser, chats, monkeypatch):
    monkeypatch.setitem(STYLES, "telegram", STYLES["buttons"])
    alice = Room(chats, Place("telegram", "7"), private=True).player("Alice", "7")
    await alice.say("new smecka 3")
    await alice.say("web")
    host = f"https://{getattr(request, 'param', 'web')}.telegram.org/"

    async def prepare(context):
        await context.grant_permissions(["local-network-access"])  # The frame comes from loopback.
        await context.route(host, lambda route: route.fulfill(body=HOST, content_type="text/html"))

    visitor = await Visitor.at(browser, host, prepare=prepare)
    yield MiniApp(visitor, chats, alice.table.watch_code)
    assert not visitor.errors


@pytest.mark.parametrize("app", ["web", "webk"], indirect=True)
async def test_the_bridge_outlasts_a_reload(app):
    await app.launch()
    await app.has_the_bridge()
    await app.tell("set_custom_style", "* { color: red }")
    await app.host.evaluate("events.length = 0")
    await app.tell("reload_iframe")
    await app.has_the_bridge()


async def test_a_slow_script_holds_nothing_up_and_still_gets_the_bridge(app):
    may_load = asyncio.Event()

    async def slowly(route):
        await may_load.wait()
        await route.fallback()

    await app.host.context.route("https://telegram.org/**", slowly)
    await app.launch()
    await app.page.locator(".your-turn").wait_for()
    may_load.set()
    await app.has_the_bridge()


async def test_old_launch_data_opens_only_with_a_session(app):
    """In a window of its own, as in Telegram's desktop app. Here a frame is allowed no storage."""
    for age, shown in ((2, "text=Open it again"), (0, ".your-turn"), (2, ".your-turn")):
        await app.host.goto("about:blank")
        await app.host.goto(app.address(age * INIT_DATA_LIFE))
        await app.host.locator(shown).wait_for()


async def test_the_back_button_theme_safe_areas_and_haptics(app):
    await app.launch()
    await app.has_the_bridge()
    await app.page.locator("html[data-theme=dark]").wait_for()
    await app.told("set_header_color", color="#17483c")
    await app.tell("theme_changed", {"theme_params": {"bg_color": "#ffffff", "text_color": "#000000"}})
    await app.page.locator("html[data-theme=light]").wait_for()

    await app.tell("safe_area_changed", {"top": 24, "bottom": 20})
    await app.tell("content_safe_area_changed", {"top": 40})
    await app.page.get_by_role("button", name="Rules").tap()
    await app.told("setup_back_button", is_visible=True)
    await app.tell("back_button_pressed")
    await app.page.locator("dialog").wait_for(state="hidden")
    assert (await app.page.locator(".bar").bounding_box())["y"] == 64
    choices = await app.page.locator(".choices").bounding_box()
    assert choices["y"] + choices["height"] <= 640 - 20

    await app.host.evaluate("events.length = 0")
    await app.visitor.tap(app.page.locator("[data-id=deck]"))
    await app.visitor.tap(app.page.locator(".legal"))
    await app.told("trigger_haptic_feedback")
