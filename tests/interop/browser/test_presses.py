"""No tap does what was not meant."""

import time

PASS = ".offered [data-key$=pass]"


async def centre(visitor, selector):
    box = await visitor.page.locator(selector).first.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def finger(visitor):
    """`await touch(point)` puts a finger down, and `await touch()` lifts it. Each can say when."""
    session = await visitor.page.context.new_cdp_session(visitor.page)

    async def touch(*points, **when):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points, **when}
        await session.send("Input.dispatchTouchEvent", event)

    return touch


async def picks(visitor):
    """Counts the picks that the page sends from now on."""
    await visitor.page.evaluate(
        """() => { const socket = sockets.at(-1), send = socket.send.bind(socket); window.picks = 0;
        socket.send = (text) => { picks += text.includes("data"); send(text); }; }"""
    )
    return lambda: visitor.page.evaluate("picks")


async def test_a_press_that_began_before_a_button_came_does_not_press_it(chats, visit):
    room = chats.group()
    await room.start("medved")
    visitor = await visit(first := room.awaited[0])
    await visitor.is_asked()
    touch, spot, count, began = (
        await finger(visitor),
        await centre(visitor, PASS),
        await picks(visitor),
        time.time(),
    )
    await first.move("pass")
    await visitor.page.locator(PASS).wait_for(state="detached")
    await touch(spot, timestamp=began)
    await room.awaited[0].move("pass")
    await visitor.is_asked()
    await touch(timestamp=began + 0.1)
    assert await count() == 0
    await visitor.tap(PASS)
    assert await count() == 1


async def test_nor_does_one_that_lands_as_the_button_appears(chats, visit):
    room = chats.group()
    await room.start("medved")
    visitor = await visit(room.awaited[0])
    await visitor.is_asked()
    count = await picks(visitor)
    await visitor.page.locator(PASS).evaluate(
        """it => { it.style.animation = 'none'; it.offsetTop; it.style.animation = '';
        it.getAnimations()[0].pause() }"""
    )
    await visitor.page.locator(PASS).tap()
    assert await count() == 0


async def test_a_double_tap_counts_once(chats, visit):
    room = chats.group()
    await room.start("medved")
    visitor = await visit(room.awaited[0])
    await visitor.is_asked()
    touch, spot, began = await finger(visitor), await centre(visitor, ".own .piece"), time.time()
    for after in (0, 0.2):
        await touch(spot, timestamp=began + after)
        await touch(timestamp=began + after + 0.05)
    assert await visitor.page.locator(".picked, dialog[open]").count() == 1


async def test_a_rivals_whole_seat_is_a_target_and_escape_cancels(chats, visit):
    room = chats.group()
    await room.start("medved")
    player = await room.reach(lambda view: any(move.verb == "corsair" for move in view.moves))
    visitor = await visit(player)
    await visitor.tap("[data-id=hand-corsair]")
    await visitor.page.keyboard.press("Escape")
    assert await visitor.page.locator(".picked, .target").count() == 0
    await visitor.tap("[data-id=hand-corsair]")
    await visitor.page.touchscreen.tap(**await centre(visitor, ".ring .seat .token"))
    await visitor.page.locator(".news", has_text="Your Corsair steals").wait_for()


async def test_a_held_card_explains_itself_and_is_not_played(chats, visit):
    room = chats.group()
    await room.start("medved")
    visitor = await visit(room.awaited[0])
    await visitor.is_asked()
    touch = await finger(visitor)
    await touch(await centre(visitor, ".own .piece"))
    await visitor.page.locator("dialog[open]").wait_for()
    await touch()
    assert await visitor.page.locator(".own .caption").first.inner_text() in await visitor.text(
        "dialog .rich"
    )
    assert await visitor.page.locator(".picked").count() == 0
