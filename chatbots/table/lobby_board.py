"""Shows a lobby: who is in, how the game is set up, and how to change that."""

from brloh.chatbots.contract.outputs import Choice, Message, Role, Rows
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.model import Seat, Spot, Table
from brloh.chatbots.table.setups import OFFERED_LEVELS, SERIES_LENGTHS, seat_counts, table_size
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.speaker import Speaker
from brloh.engine import GAMES

CODE_GROUP = 4


def show_lobby(step: Step, table: Table, *, fresh: Spot | None = None) -> None:
    """Update the lobby everywhere, or post it anew in one place."""
    table.changed_at = step.now
    for spot in table.open_spots:
        say = step.speaker(spot)
        text, question, choices = (_ready if table.setup.game else _picking)(step, table, say)
        step.send(
            Message(
                spot.place,
                "\n".join([*text, *spot.notes]),
                question=question,
                choices=choices,
                role=Role.BOARD,
                table=table.key,
                amends=spot is not fresh,
            )
        )
        spot.notes = []


def game_pitches(step: Step, say: Speaker) -> str:
    games = step.config.presenters.values()
    return "\n\n".join(f"{bold(game.title(say.catalogue))}\n{game.pitch(say.catalogue)}" for game in games)


def game_picker(step: Step, say: Speaker, table: Table | None = None, words: str = "") -> Rows:
    row = (
        command_choice(presenter.title(say.catalogue), f"new {name} {words}".strip(), table)
        for name, presenter in step.config.presenters.items()
    )
    return (tuple(row),)


def spaced_code(code: str) -> str:
    return "-".join(code[start : start + CODE_GROUP] for start in range(0, len(code), CODE_GROUP)).upper()


def _picking(step: Step, table: Table, say: Speaker) -> tuple[list[str], str, Rows]:
    choices = game_picker(step, say, table)
    if say.style.buttons:
        choices += ((_button(say, table, "join"), _button(say, table, "leave")),)
    text = [game_pitches(step, say), "", *(_seat_line(table, seat, say) for seat in table.seats)]
    return text, say("lobby-pick", host=table.host_name), choices


def _ready(step: Step, table: Table, say: Speaker) -> tuple[list[str], str, Rows]:
    setup, presenter = table.setup, step.presenter(table)
    size = table_size(setup, table.seats) or 0
    text = [bold(presenter.title(say.catalogue)), presenter.pitch(say.catalogue), ""]
    text.append(say("lobby-setup", seats=size, teams=int(setup.teams), games=setup.best_of))
    text += [_seat_line(table, seat, say) for seat in table.seats]
    if empty := size - len(table.seats):
        text.append(say("lobby-empty", count=empty, level=say(f"level-{setup.level}")))
    if table.code:
        text.append(say("lobby-code", code=spaced_code(table.code)))
    if say.style.buttons:
        lines = [say("lobby-tap"), *([say("lobby-tap-partner")] if setup.teams else [])]
        return text, "\n".join(lines), _buttons(step, table, say, size)
    lines = [say("lobby-type", game=setup.game), *([say("lobby-type-partner")] if setup.teams else [])]
    return text, "\n".join(lines), ()


def _seat_line(table: Table, seat: Seat, say: Speaker) -> str:
    line = say("lobby-seat", name=seat.name, host=int(seat.person == table.host))
    if not table.setup.teams:
        return line
    partner = next((other.name for other in table.seats if other.ticket == seat.partner), "")
    wish = "person" if partner else seat.partner or "random"
    return say("lobby-partner", seat=line, wish=wish, partner=partner)


def _buttons(step: Step, table: Table, say: Speaker, size: int) -> Rows:
    setup = table.setup

    def setting(label: str, words: str, on: bool) -> Choice:
        return command_choice(say("button-on", label=label) if on else label, f"new {words}", table)

    rows = [
        (_button(say, table, "join"), _button(say, table, "leave"), _button(say, table, "deal")),
        tuple(setting(say("button-seats", count=n), str(n), n == size) for n in seat_counts(setup)),
        tuple(
            setting(say("button-level", level=say(f"level-{n}")), n, n == setup.level) for n in OFFERED_LEVELS
        ),
    ]
    if setup.teams:
        wishes = [("ai", say("button-partner-ai")), ("random", say("button-partner-random"))]
        people = [(f"#{seat.ticket}", say("button-partner", name=seat.name)) for seat in table.seats]
        rows += [
            tuple(
                setting(say("button-series", games=n), f"bo{n}", n == setup.best_of) for n in SERIES_LENGTHS
            ),
            *(
                tuple(command_choice(label, f"join with {word}", table) for word, label in row)
                for row in (wishes, people[:3], people[3:])
                if row
            ),
        ]
    others = [
        setting(presenter.title(say.catalogue), name, False)
        for name, presenter in step.config.presenters.items()
        if name != setup.game
    ]
    if GAMES[setup.game].team_sizes:
        others.insert(0, setting(say("button-teams"), "singles" if setup.teams else "teams", setup.teams))
    return (*rows, (*others, _button(say, table, "rules")))


def _button(say: Speaker, table: Table, command: str) -> Choice:
    return command_choice(say(f"button-{command}"), command, table)
