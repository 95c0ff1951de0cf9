"""The one retry policy."""

from unittest.mock import AsyncMock

import pytest

from brloh.chatbots.delivery.retries import Backoff, Outage, RateLimited, SignedOut, Successes, retry
from tests.support.telegram.clock import VirtualClock


def test_pauses_double_up_to_half_a_minute():
    backoff = Backoff(VirtualClock())
    assert [backoff.pause_after("send", Outage()) for _ in range(8)] == [0.5, 1, 2, 4, 8, 16, 30, 30]


@pytest.mark.parametrize(("asked", "pause"), [(90, 90), (0, 0.5), (-1, 0.5)])
def test_a_server_can_lengthen_a_pause_but_not_shorten_it(asked, pause):
    assert Backoff(VirtualClock()).pause_after("send", RateLimited(asked)) == pause


@pytest.mark.parametrize(
    ("error", "others_work", "failures"),
    [(Outage(), True, 10), (Outage(), False, None), (RateLimited(1), True, None), (KeyError(), False, 5)],
)
def test_only_a_bug_or_a_failure_while_others_work_is_given_up(error, others_work, failures):
    clock, others = VirtualClock(), Successes()
    backoff = Backoff(clock, others)

    def gives_up_a_minute_later():
        clock.advance(60)
        others.count += others_work
        return backoff.should_give_up(error)

    assert next((count for count in range(1, 100) if gives_up_a_minute_later()), None) == failures


def test_only_a_bug_is_logged_with_a_traceback(caplog):
    for error in (Outage("status 502"), KeyError()):
        Backoff(VirtualClock()).pause_after("send", error)
    assert [bool(record.exc_info) for record in caplog.records] == [False, True]
    assert caplog.messages[0].startswith("Cannot send (status 502); trying again in")


@pytest.mark.parametrize(("error", "attempts"), [(Outage, 3), (SignedOut, 1)])
async def test_retrying_ends_with_the_tries_or_the_session(error, attempts):
    attempt, clock = AsyncMock(side_effect=error), VirtualClock()
    clock.sleep = AsyncMock()
    with pytest.raises(error):
        await retry("send", attempt, clock, on=Exception, tries=3)
    assert attempt.await_count == attempts
