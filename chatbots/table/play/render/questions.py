"""Questions beside a live game. They belong to no table, so that a later note does not swallow them."""

from brloh.chatbots.contract.outputs import Choice, Message, Rows
from brloh.chatbots.table.play.commands import Accept, Claim, Concede, Stop
from brloh.chatbots.table.play.model import Ending, Outcome, Spot
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import judging


def how_to_end(display: Display, index: int) -> tuple[str, Rows]:
    """What `stop` asks a player."""
    table, say, person = display.table, display.say, display.table.seats[index].person
    assert person is not None
    consent = int(bool(judging.yet_to_agree(table, [*table.offers, index], display.step.now)))
    claim = display.offer(Claim(), to=[person])
    lines = [say("stop-ask", consent=consent), *_what_calling_off_costs(display)]
    lines += [
        say("stop-ask-concede", rated=int(judging.is_rated(table) and not table.seats[index].is_guest)),
        *(say("stop-ask-claim") for _ in claim),
    ]
    lines += display.audience.typing_help("stop-how")
    call_off = display.button(Stop(True), say("button-call-off"))
    return "\n".join(lines), display.audience.choices(
        [_play_on(display), call_off], [display.button(Concede()), *claim]
    )


def confirm_stop(display: Display, *, is_in_charge: bool) -> tuple[str, Rows]:
    """What `stop` asks an admin. One of a chat that joined by code can only take that chat out."""
    lines = [display.say("stop-ask-admin"), *_what_calling_off_costs(display)]
    lines = lines if is_in_charge else [display.say("stop-ask-guest")]
    stop = display.button(Stop(True), display.say("button-stop-now"))
    text = "\n".join(lines + display.audience.typing_help("stop-how-admin"))
    return text, display.audience.choices([_play_on(display), stop])


def call_off(display: Display, spot: Spot, index: int, awaited: list[int]) -> Message:
    table, who = display.table, display.people(awaited, calling=spot)
    lines = [
        display.say(
            "call-off-offer", name=display.own_names[index], who=who, first=int(len(table.offers) == 1)
        )
    ]
    called = (table.seats[other].person for other in awaited if table.spot_of(other) is spot)
    return Message(
        spot.place,
        "\n".join(lines + _what_calling_off_costs(display) + display.audience.typing_help("call-off-how")),
        choices=display.audience.choices(answers_to_offer(display)),
        calls=tuple(person for person in called if person),
    )


def call_off_question(display: Display) -> str:
    """For a page, whose reader has yet to answer."""
    offer = display.say("page-offer", names=display.people(display.table.offers))
    return "\n".join([offer, *_what_calling_off_costs(display)])


def answers_to_offer(display: Display) -> list[Choice]:
    return [_play_on(display), display.button(Stop(True), display.say("button-agree"))]


def latecomer(display: Display, spot: Spot, host: int) -> Message:
    """About the last in the queue."""
    table, say, name = display.table, display.say, display.own_names[-1]
    choices = (
        [
            display.button(
                Accept(table.queue[-1].ticket, index), say("button-accept", name=name, ai=ai.ai_name)
            )
        ]
        for index, ai in enumerate(table.seats)
        if ai.person is None
    )
    lines = [say("latecomer", name=name, host=display.mention(host))]
    return Message(
        spot.place,
        "\n".join(lines + display.audience.typing_help("latecomer-how")),
        choices=display.audience.choices(*choices),
        calls=(table.host,) if table.host else (),
    )


def _what_calling_off_costs(display: Display) -> list[str]:
    outcomes = judging.verdict(display.table, Ending.CALLED_OFF, ()).outcomes
    lost = [index for index, outcome in enumerate(outcomes) if outcome is Outcome.LOST]
    return [
        display.say("call-off-losers", names=display.people(lost)) if lost else display.say("call-off-free")
    ]


def _play_on(display: Display) -> Choice:
    return display.button(Stop(False), display.say("button-play-on"))
