"""A finished game, one move at a time as the viewer saw it, with the AI's review of their decisions."""

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field, replace

from brloh.ai.review import Analysis
from brloh.chatbots.contract.screens import Highlight, Player, ReplayScreen
from brloh.chatbots.table.coach import render_review
from brloh.chatbots.table.coach.hint import COACH_LEVEL
from brloh.chatbots.table.core.step import Action, Job, Urgency
from brloh.chatbots.table.page.routes import Route
from brloh.chatbots.table.play.render import results
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.markup import plain, rich
from brloh.engine import Game


@dataclass(frozen=True)
class Comment:
    highlight: Highlight
    text: str
    better: list[str]


@dataclass(frozen=True)
class Findings:
    """What the AI's search has found. Without chances, it has failed."""

    summary: str
    chances: list[float] = field(default_factory=list)
    comments: dict[int, Comment] = field(default_factory=dict)  # by the move's number


Library = MutableMapping[tuple[object, ...], Findings]  # the latest, which all pages share


def shelf_mark(display: Display, index: int | None) -> tuple[object, ...]:
    return display.table.key, index, display.wording


def analysis(live: Display, index: int | None, keep: Callable[[Findings], None]) -> Job:
    display, config = live.detached(), live.step.config
    table, failure = display.table, Findings(display.say("review-failed"))

    def work() -> Action:
        analysis = Analysis(
            table.game.record(), config.opponent(table.setup.game, COACH_LEVEL, 0), config.search
        )
        chances = [each[(index or 0) % len(each)] for each in analysis.chances()]
        findings = Findings(display.say("page-chances-of", names=display.names(table.side_of(0))), chances)
        if index is not None:
            review, comments = analysis.review(index, table.stand_ins), {}
            for mark, each in render_review.moments(review).items():
                number, is_praise = each.decision.number, each.cost < 0
                better = [] if is_praise else display.presenter.taps(each.other, each.decision.view)
                when = plain(display.presenter.moment(each.decision.view, display.audience.catalogue))
                highlight = Highlight(
                    number, f"{'!' if is_praise else '?'} {when}", "good" if is_praise else "bad"
                )
                comments[number] = Comment(highlight, render_review.moment(display, mark, each), better)
            findings = Findings("\n".join(render_review.verdict(display, review, index)), chances, comments)
        return lambda _: keep(findings)

    job = Job(table.key, f"replay {hash(shelf_mark(display, index))}", work, slow=True, answers=True)
    owner = None if index is None else table.seats[index].person
    return replace(job, failed=lambda _: keep(failure), urgency=Urgency.REVIEW, owner=owner)


def screen(display: Display, index: int | None, step: int | None, findings: Findings | None) -> ReplayScreen:
    """Without a `step` it shows the end, with the review's summary."""
    table, presenter, wording = display.table, display.presenter, display.wording
    record = table.game.record()
    moves = record["moves"]
    step = len(moves) if step is None else min(step, len(moves))
    game = Game.from_record(record | {"moves": moves[:step]})
    view, mover, played = game.view(index), None, []
    text = (
        findings.summary
        if findings
        else "\n".join([*results.result_lines(display)[:1], display.say("review-begun")])
    )
    if step < len(moves):
        mover, notation = moves[step]
        # The pieces of a secret move lie in a hand that the viewer does not see.
        if mover == index or not presenter.has_secret_menu(game.view(None)):
            own = game.view(mover)
            played = presenter.taps(next(move for move in own.moves if str(move) == notation), own)
        game.play(mover, notation)
        text = next(iter(presenter.news(game.events(index, step), wording, index)), "")
    comments = findings.comments if findings else {}
    comment = comments.get(step)
    return ReplayScreen(
        presenter.layouts(view, [], wording)[-1],
        [Player(name, to_act=seat == mover) for seat, name in enumerate(wording.names)],
        you=index,
        step=step,
        steps=len(moves),
        seek=Route("replay", table.key).data,
        text=rich(comment.text if comment else text),
        played=played,
        better=comment.better if comment else [],
        chances=findings.chances if findings else [],
        highlights=[each.highlight for each in comments.values()],
    )
