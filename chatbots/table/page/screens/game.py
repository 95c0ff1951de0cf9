"""A dealt table: who is to do what, the viewer's choices, and the result."""

from dataclasses import replace
from functools import partial

from brloh.chatbots.contract.screens import Button, Player, Result, TableScreen
from brloh.chatbots.table.page.access import Visitor
from brloh.chatbots.table.page.routes import Route, buttons
from brloh.chatbots.table.page.screens.story import Story, move_buttons
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Half, Outcome, Table
from brloh.chatbots.table.play.render import boards, menus, results
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.markup import rich


def story(display: Display, index: int | None) -> Story:
    table = display.table
    telling = (table.key, table.undos, index, display.audience.chat.language)
    opening = results.level_lines(display)
    return Story(
        display.presenter,
        display.wording,
        table.game,
        lambda: table.game.record()["moves"],
        index,
        telling,
        table.stand_ins,
        opening,
        remarks=partial(display.partners_words, [index]),
    )


def screen(visitor: Visitor, display: Display, index: int | None, tip: str = "") -> TableScreen:
    table, view, presenter = display.table, display.table.view(index), display.presenter
    may_move = index is not None and table.seats[index].active and table.running and index in view.to_act
    choices = (
        [each for row in menus.own_moves(display, index) for each in row]
        if may_move and index is not None
        else []
    )
    question = (
        "" if table.verdict else boards.pause_line(display) if table.pause else boards.question(display, view)
    )
    if index in table.offers and not table.verdict:
        question += "\n" + display.say("page-offer", names=display.people(table.offers))

    def offer(*wanted: TableCommand, label: str = "") -> list[Button]:
        to = [visitor.person] if visitor.person and index is not None else []
        return buttons(*(display.offer(command, label, to=to) for command in wanted if to))

    more = (
        [Route("tournament", table.tournament).button(display.say("button-tournament-standings"))]
        if table.tournament
        else []
    )
    if table.verdict:
        main = _after_the_game(visitor, display, index, more)
    else:
        main = offer(
            commands.Resume(), label=display.say("button-resume" if table.pause else "button-return")
        )
        main += offer(commands.Claim())
        more += offer(commands.TakeBreak(), commands.Stop())
    return TableScreen(
        presenter.layouts(view, [], display.wording)[-1],
        _players(display),
        you=index,
        alone=index is not None and sum(seat.person is not None for seat in table.seats) == 1,
        question=rich(question),
        moves=move_buttons(presenter, view, choices),
        main=main,
        more=[each for each in more if each not in main],
        hint=next(iter(offer(commands.Hint())), None) if may_move else None,
        undo=next(iter(offer(commands.Undo(table.decision.number))), None),
        result=_result(display, index),
        subtitle=_match_score(display, index),
        coach=rich(display.say(tip)) if tip and table.running else [],
    )


def tips(display: Display, index: int | None, since: int) -> list[str]:
    """For someone's first game: the keys of the tips about their choice, and what they did `since`."""
    table, person = display.table, None if index is None else display.table.seats[index].person
    if (
        index is None
        or person is None
        or not table.teaching
        or table.setup.game in profile_of(display.step, person).finished
    ):
        return []
    return display.presenter.tips(table.game.view(None), table.game.events(None, since), index)


def _players(display: Display) -> list[Player]:
    table = display.table
    awaited, winners = (
        table.game.to_act if table.running else (),
        table.verdict.winners if table.verdict else (),
    )
    wins = table.series if table.setup.best_of > 1 else [0]
    players = [
        Player(name, won=seat in winners, games_won=wins[seat % len(wins)])
        for seat, name in enumerate(display.wording.names)
    ]
    for seat in awaited:
        players[seat] = replace(players[seat], to_act=True, deadline=_deadline(table, seat))
    return players


def _deadline(table: Table, index: int) -> float | None:
    if (alarm := table.alarm(index)) is None:
        return None
    is_reminded = table.decision.clocks[index].half is not Half.FIRST
    return alarm if is_reminded else table.after(alarm, table.clock_limit / 2)


def _match_score(display: Display, index: int | None) -> str:
    """The viewer's side comes first."""
    table = display.table
    if table.setup.best_of == 1:
        return ""
    wins, own = table.series[: len(table.rivals)], (index or 0) % len(table.series)
    return display.say("page-match", score=":".join(map(str, wins[own:] + wins[:own])))


def _result(display: Display, index: int | None) -> Result | None:
    if (verdict := display.table.verdict) is None:
        return None
    outcome, text = (
        None if index is None else verdict.outcomes[index],
        rich("\n".join(results.result_lines(display))),
    )
    if outcome is Outcome.WON:
        return Result(display.say("page-won"), text, "good")
    if outcome is Outcome.LOST:
        return Result(display.say("page-lost"), text, "bad")
    return Result(display.say("page-over"), text, "plain")


def _after_the_game(
    visitor: Visitor, display: Display, index: int | None, standings: list[Button]
) -> list[Button]:
    """The result stays until the viewer takes one of these, or goes home."""
    table, review = display.table, Route("replay", display.table.key).button(display.say("button-review"))
    rematch, steps = (
        results.next_games(display, [visitor.person]) if visitor.person and index is not None else ([], [])
    )
    following = visitor.table(table.following) if table.following and not rematch else None
    onward = [Route("table", following.key).button(display.say("page-next-game"))] if following else []
    return [*buttons(rematch), *onward, *standings, review, *buttons(steps)]
