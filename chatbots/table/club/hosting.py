"""`night`, which plans a game night and answers its calls."""

from dataclasses import replace

from brloh.chatbots.table.club import agreeing, meetings, nights
from brloh.chatbots.table.club.night import GameNight
from brloh.chatbots.table.club.timing import Night, When
from brloh.chatbots.table.core.commands import Refusal, fits
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import SAME, Setup
from brloh.engine import GAMES


def plan(request: Request, command: Night, chat: Chat) -> None:
    step = request.step
    if night := next(iter(step.store.find(GameNight, tag("run by", chat.key))), None):
        change(request, command, night)
    elif request.sender.private or command.action:
        raise Refusal("night-groups-only" if request.sender.private else "night-none")
    elif not (setup := _applied(request, command, Setup(partner=SAME))).game:
        kinds = [
            (name, teams)
            for name, info in GAMES.items()
            for teams in (False, True)
            if info.team_sizes or not teams
        ]
        titles = {
            name: game.title(request.audience.catalogue) for name, game in step.config.presenters.items()
        }
        labels = (
            request.say("button-game-in-pairs", game=titles[name]) if teams else titles[name]
            for name, teams in kinds
        )
        choices = [
            replace(command, game=name, teams=teams).button(label)
            for (name, teams), label in zip(kinds, labels, strict=True)
        ]
        raise Refusal(
            "night-offer", request.audience.choices(*([choice] for choice in choices if fits(choice)))
        )
    elif not zones.ask_if_unknown(request, command):
        night = GameNight(key=step.new_key(), place=request.sender.place, host=request.person, setup=setup)
        change(request, replace(command, weekly=bool(command.weekly)), night)
        step.store.add(night)


def change(request: Request, command: Night, night: GameNight) -> None:
    step, evening = request.step, night.evening
    if night.place.chat_key != request.chat.key:
        raise Refusal("stale")
    if command.action in ("join", "leave"):
        _answer(request, night, is_coming=command.action == "join")
    elif command == Night() and evening:
        nights.show(step, night, evening, amends=False)
    elif command == Night():
        step.send(nights.occasion(step, night).message(step, night.place))
    elif night.host not in (None, request.person) and not request.admin:
        raise Refusal("night-host-only")
    elif command.action == "end":
        nights.end(step, night)
    elif evening:
        raise Refusal("night-has-begun")
    else:
        setup, occasion = _applied(request, command, night.setup), nights.occasion(step, night)
        times = agreeing.read_times(request, occasion, command.times)
        agreeing.check_times(request, occasion, times)
        request.save()
        night.setup, night.host = setup, night.host or request.person
        night.weekly = night.weekly if command.weekly is None else command.weekly
        meetings.tick_times(step, occasion, request.person, times, suit=True)
        if not request.tapped:
            meetings.ask_soon(step, occasion, step.now)
        nights.advance(step, night, night.place)


def _answer(request: Request, night: GameNight, *, is_coming: bool) -> None:
    if night.evening:
        request.save()
        nights.set_ready(request.step, night, night.evening, request.person, ready=is_coming)
        request.report_seated()
    elif night.meeting.fixed:
        agreeing.at_plan(request, When(time=night.meeting.fixed, suits=is_coming), night)
    else:
        raise Refusal("when-not-fixed")


def _applied(request: Request, command: Night, old: Setup) -> Setup:
    """Its tables are as large as fits whoever comes, and each plays one game."""
    setup = command.applied(old, request.audience.catalogue, request.step.config.named)
    return setup.model_copy(update={"players": 0, "best_of": 1})
