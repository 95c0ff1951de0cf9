"""Questions beside a live game. They belong to no table, so that a later note does not swallow them."""

from brloh.chatbots.contract.outputs import Choice, Message, Rows
from brloh.chatbots.table.model import Seat, Spot
from brloh.chatbots.table.outcomes import can_be_called_off
from brloh.chatbots.table.render.boards import mention_of
from brloh.chatbots.table.render.display import Display


def how_to_end(display: Display) -> tuple[str, Rows]:
    """What `stop` asks a player."""
    can_call_off = can_be_called_off(display.table)
    lines = [
        display.say("stop-ask" if can_call_off else "stop-ask-concede", rated=int(display.table.is_rated))
    ]
    lines += display.audience.typing_help("stop-how" if can_call_off else "stop-how-concede")
    call_off = [display.button("stop yes", display.say("button-call-off"))] if can_call_off else []
    return "\n".join(lines), display.audience.choices(
        [_play_on(display), *call_off], [display.button("concede")]
    )


def confirm_stop(display: Display, key: str) -> tuple[str, Rows]:
    """What `stop` asks an admin."""
    lines = [display.say(key), *display.audience.typing_help("stop-how-admin")]
    stop = display.button("stop yes", display.say("button-stop-now"))
    return "\n".join(lines), display.audience.choices([_play_on(display), stop])


def confirm_hint(display: Display, cost: str) -> tuple[str, Rows]:
    """What `hint` asks before it leaves a game, or a win, unrated."""
    lines = [display.say("hint-ask", cost=cost), *display.audience.typing_help("hint-how")]
    refuse = display.button("hint no", display.say("button-play-on"))
    agree = display.button(f"hint {cost}", display.say("button-show-hint"))
    return "\n".join(lines), display.audience.buttons([refuse, agree])


def call_off(display: Display, spot: Spot, index: int, awaited: list[int], *, is_first: bool) -> Message:
    table = display.table
    called = [other for other in awaited if table.spot_of(other) is spot]
    names = [mention_of(table, other) if other in called else table.seats[other].name for other in awaited]
    who = display.audience.catalogue.listed(names)
    lines = [display.say("call-off-offer", name=table.seats[index].name, who=who, first=int(is_first))]
    agree = display.button("stop yes", display.say("button-agree"))
    return Message(
        spot.place,
        "\n".join(lines + display.audience.typing_help("call-off-how")),
        choices=display.audience.choices([_play_on(display), agree]),
        calls=tuple(person for other in called if (person := table.seats[other].person)),
    )


def latecomer(display: Display, spot: Spot, seat: Seat, host: int) -> Message:
    table, say = display.table, display.say
    choices = (
        [display.button(f"accept #{seat.ticket} #{index}", say("button-accept", name=seat.name, ai=ai.name))]
        for index, ai in enumerate(table.seats)
        if ai.person is None
    )
    lines = [say("latecomer", name=seat.name, host=mention_of(table, host))]
    return Message(
        spot.place,
        "\n".join(lines + display.audience.typing_help("latecomer-how")),
        choices=display.audience.choices(*choices),
        calls=(table.host,) if table.host else (),
    )


def _play_on(display: Display) -> Choice:
    return display.button("stop no", display.say("button-play-on"))
