import time

import pytest
from aiogram.utils.web_app import check_webapp_signature

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.live import NoAccess, Viewer
from brloh.chatbots.contract.wire import Hello
from brloh.chatbots.web.credentials import INIT_DATA_LIFE, SESSION_LIFE, Credentials
from tests.support.telegram.bot_api import TOKEN
from tests.support.web.sockets import init_data


def admit(token=TOKEN, later=0, **hello):
    return Credentials(token).admit(Hello(**hello), time.time() + later)


def test_data_that_aiogram_accepts_starts_a_session_that_outlasts_it():
    data = init_data(42, "code")
    assert check_webapp_signature(TOKEN, data)
    viewer, session = admit(init_data=data)
    later = {"init_data": data, "session": session, "later": SESSION_LIFE - 60}
    assert viewer == admit(**later)[0] == Viewer("code", Person("telegram", "42"), name="Žofie & <b>")
    assert admit(**later | {"init_data": init_data(42, "other")})[0].code == "other"
    for refused in (
        later | {"later": SESSION_LIFE + 1},
        later | {"init_data": init_data(43, "code")},
        later | {"init_data": init_data(43, "code"), "session": session.replace("id=42", "id=43")},
        later | {"session": data},
        {"init_data": session},
    ):
        with pytest.raises(NoAccess):
            admit(**refused)


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace("%3A+42", "%3A+43"),
        lambda data: data.replace("start_param=code", "start_param=other"),
        lambda data: data.replace("signature=abc&", ""),
        lambda data: data + "&user=%7B%22id%22%3A43%7D",
        lambda data: data.partition("&hash")[0],
        lambda data: data + "ž",
        lambda _: init_data(42, "code", token="1:another-bot"),
        lambda _: init_data(42, "code", age=INIT_DATA_LIFE + 5),
    ],
)
def test_forged_and_old_data_is_refused(change):
    with pytest.raises(NoAccess):
        admit(init_data=change(init_data(42, "code")))


def test_without_a_telegram_token_nothing_is_signed():
    with pytest.raises(NoAccess):
        admit(token="", init_data=init_data(42, "code", token=""))


@pytest.mark.parametrize("slow_by", [90, 2 * 3600])
def test_a_slow_clock_refuses_nobody(slow_by):
    assert admit(init_data=init_data(42, "code"), later=-slow_by)[0].person == Person("telegram", "42")


def test_when_a_fast_clock_may_be_why_the_log_says_so_once(caplog):
    credentials, hello = Credentials(TOKEN), Hello(init_data=init_data(42, "code"))
    for _ in range(2):
        with pytest.raises(NoAccess):
            credentials.admit(hello, time.time() + 2 * 3600)
    assert caplog.text.count("check this machine's clock") == 1
