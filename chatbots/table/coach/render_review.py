"""A review as messages: the chart with the verdict, then each moment as its player saw it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from brloh.ai.advice import reason_against, reason_for
from brloh.ai.claims import Claim, percent
from brloh.ai.review import Comparison, Review
from brloh.chatbots.contract.outputs import Message, Scene
from brloh.chatbots.table.core.presenter import Presenter
from brloh.chatbots.table.play.render.display import Display
from brloh.engine import Move, View

PRAISE_MARK = "!"  # as in chess


def chart(display: Display, blank: Message, chances: list[list[float]]) -> Message:
    """All that a spectator gets."""
    data = {"sides": [display.names(side) for side in display.table.sides], "chances": chances, "marks": []}
    return replace(blank, text=display.say("review-chart"), scene=Scene("chances", blank.language, data))


def for_player(
    display: Display, chart: Message, review: Review, index: int, stride: int, *, has_pictures: bool
) -> list[Message]:
    """Where pictures are off, often because messages are scarce, it is one message with tables in words."""
    assert chart.scene
    side = next(number for number, seats in enumerate(display.table.sides) if index in seats)
    marks = [{"step": each.decision.number // stride, "side": side} for each in review.mistakes]
    scene = replace(chart.scene, data=chart.scene.data | {"marks": marks})
    first = replace(chart, text="\n".join(verdict(display, review, index)), scene=scene)
    if not has_pictures:
        texts = (moment(display, mark, each, with_table=True) for mark, each in moments(review).items())
        return [replace(first, text="\n\n".join([first.text, *texts]))]
    return [first] + [
        replace(chart, text=moment(display, mark, each), scene=_scene(display, mark, each), follows=True)
        for mark, each in moments(review).items()
    ]


def moments(review: Review) -> dict[str, Comparison]:
    """By the mark that each has on the chart."""
    mistakes = {str(rank): mistake for rank, mistake in enumerate(review.mistakes, 1)}
    return mistakes | ({PRAISE_MARK: review.praised} if review.praised else {})


def verdict(display: Display, review: Review, index: int) -> Iterator[str]:
    yield display.say("review", name=display.wording.names[index], slips=len(review.mistakes))
    if luck := review.luck:
        when = display.presenter.moment(luck.decision.view, display.audience.catalogue)
        key = "review-good-luck" if luck.after > luck.before else "review-bad-luck"
        yield display.say(key, moment=when, before=percent(luck.before), after=percent(luck.after))
    elif review.lost_faultlessly:
        yield display.say("review-faultless")


def moment(display: Display, mark: str, compared: Comparison, *, with_table: bool = False) -> str:
    presenter, wording, say = display.presenter, display.wording, display.say
    view, played, other = compared.decision.view, compared.decision.played, compared.other
    is_praise, when = compared.cost < 0, presenter.moment(view, wording.say)
    better, worse = (played, other) if is_praise else (other, played)

    def line(key: str, move: Move, chance: float) -> str:
        return say(key, move=presenter.describe(str(move), view, wording), chance=percent(chance))

    def why(key: str, claim: Claim | None) -> list[str]:
        return [say(key, reason=presenter.reason(claim.kind, claim.facts, wording))] if claim else []

    good = why("advice-why", reason_for(view, better, [worse]))
    bad = why("review-drawback", reason_against(view, worse, better))
    lines = [
        line("review-played", played, compared.chance),
        *(good if is_praise else bad),
        line("review-obvious" if is_praise else "review-better", other, compared.other_chance),
        *(bad if is_praise else good),
    ]
    heading = say("review-praise", moment=when) if is_praise else say("review-slip", rank=mark, moment=when)
    if with_table:
        return "\n\n".join([heading, presenter.board(view, wording), "\n".join(lines)])
    return "\n".join([heading, *lines])


def _scene(display: Display, mark: str, compared: Comparison) -> Scene:
    wording, view, is_praise = display.wording, compared.decision.view, compared.cost < 0
    moves = [
        marked(display.presenter, view, compared.decision.played, "played", is_good=is_praise),
        marked(
            display.presenter,
            view,
            compared.other,
            "tempting" if is_praise else "better",
            is_good=not is_praise,
        ),
    ]
    data = display.presenter.scene(view, [], wording) | {"mark": mark, "moves": moves}
    return Scene(display.table.setup.game, wording.say.language, data)


def marked(presenter: Presenter[Any], view: View, move: Move, label: str, *, is_good: bool) -> dict[str, Any]:
    """One of a scene's "moves". The picture's legend calls it `picture-move-LABEL`."""
    return {"pieces": presenter.taps(move, view), "label": label, "good": is_good}
