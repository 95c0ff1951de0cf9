"""A homeserver that leaves out of a sync all that it may, as Continuwuity does."""

from dataclasses import replace

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Message
from tests.support.matrix.proxy import sparing
from tests.support.matrix.scripted_port import ScriptedPort, settings_for


@pytest.fixture
def settings(bot, proxy, tmp_path):
    proxy.rewrite_sync = sparing
    return settings_for(replace(bot, url=proxy.url), tmp_path)


@pytest.mark.parametrize("lists_quiet_rooms", [False, True])
@pytest.mark.parametrize("state_fails", [0, 3])
async def test_after_a_restart_a_quiet_room_is_still_encrypted_and_private(
    settings, bot, people, proxy, lists_quiet_rooms, state_fails
):
    (alice,) = await people("Alice")
    proxy.rewrite_sync = lambda batch: sparing(batch, lists_quiet_rooms)
    async with (port := ScriptedPort()).serving(settings):
        room, other = [await alice.open_room(bot, encrypted=True), await alice.open_room(bot)]
        for text in ("!first", "!second"):  # The second shows that the first is behind the stored token.
            await alice.say(other, text)
            await port.next_input()
    proxy.faults = {f"{room}/state": ["5xx"] * state_fails}
    async with port.serving(settings):
        await alice.say(room, "!hello")
        await port.until(lambda: port.inputs and port.inputs[-1].text == "hello")
        await port.send(Message(Place("matrix", room), "The board"))
        assert (await alice.reads(room, "The board")).encrypted
        assert (port.inputs[-1].sender.private, port.inputs[-1].sender.name) == (True, "Alice")


async def test_keys_that_ran_out_are_topped_up_though_no_count_says_so(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot)
    await alice.use_up_keys(bot)
    async with port.serving(settings):
        for text in ("!first", "!second"):  # Keys are renewed between two syncs.
            await alice.say(room, text)
            await port.next_input()
        assert not (await alice.claim_key(bot)).get("fallback")
