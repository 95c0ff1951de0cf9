"""The page starts, or says why it cannot."""

import pytest

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } })"""


async def test_with_site_data_blocked_it_plays_and_outlasts_a_reload(chats, visit):
    [alice] = await chats.group().start("smecka", "Alice")
    visitor = await visit(alice, prepare=lambda context: context.add_init_script(BLOCK_STORAGE))
    await visitor.press("Menu")
    await visitor.press("Turn sound on")
    await visitor.play(1)
    await visitor.page.reload()
    assert await visitor.is_asked()


@pytest.mark.parametrize("file", ["main.js", "table/board.js", "styles/table.css"])
async def test_a_file_that_fails_is_fetched_again(chats, visit, file):
    [alice] = await chats.group().start("smecka", "Alice")
    visitor = await visit(alice, prepare=lambda it: it.route(f"**/{file}", lambda route: route.abort()))
    if file.endswith(".js"):
        await visitor.page.get_by_text("did not load. Trying again").wait_for()
    async with visitor.page.expect_event("load"):
        await visitor.page.context.unroute(f"**/{file}")
    assert await visitor.is_asked() and await visitor.misfits() == []


async def test_a_server_that_does_not_answer_is_named_and_tried_again(chats, visit):
    [alice] = await chats.group().start("smecka", "Alice")
    astray = """const Real = WebSocket; window.isDown = true;
    window.WebSocket = class extends Real { constructor(url) { super(isDown ? `${url}/none` : url); } }"""
    visitor = await visit(alice, prepare=lambda context: context.add_init_script(astray))
    await visitor.page.get_by_text("server does not answer").wait_for()
    await visitor.page.evaluate("isDown = false")
    assert await visitor.is_asked()
