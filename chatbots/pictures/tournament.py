"""A knockout's bracket, or a league's standings."""

from typing import Any

from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import FADED, MARGIN, PAPER, WIDTH, Box, Canvas
from brloh.chatbots.pictures.lettering import Name, legible_names
from brloh.chatbots.pictures.pen import GOLD, INK, WHITE
from brloh.chatbots.text.catalogue import Catalogue

BACKGROUND, LINE = "#22304a", "#8fa1c2"
HEADER, ROW = 72, 54
FIXTURE_WIDTH, GAP = 350, 40
COLUMNS = {"played": 500, "won": 600, "games": 715}  # where the middle of each is


def draw(data: dict[str, Any], say: Catalogue) -> Canvas:
    names = legible_names(data["names"], say)
    return _standings(data, names, say) if "rows" in data else _bracket(data, names, say)


def _bracket(data: dict[str, Any], names: list[Name], say: Catalogue) -> Canvas:
    rounds = data["rounds"]
    height = len(rounds[0]["fixtures"]) * (2 * ROW + MARGIN)
    canvas = Canvas(
        len(rounds) * (FIXTURE_WIDTH + GAP) - GAP + 2 * MARGIN, HEADER + height + MARGIN, BACKGROUND
    )
    for number, each in enumerate(rounds):
        left, spacing = MARGIN + number * (FIXTURE_WIDTH + GAP), height // len(each["fixtures"])
        canvas.text(each["name"], left + FIXTURE_WIDTH // 2, HEADER // 2, 36, FIXTURE_WIDTH, WHITE)
        for position, fixture in enumerate(each["fixtures"]):
            middle = HEADER + position * spacing + spacing // 2
            if number:
                _joint(canvas, left, middle, spacing // 4)
            canvas.panel(Box(left, middle - ROW, FIXTURE_WIDTH, 2 * ROW), PAPER, 12)
            is_bye, is_final = number == 0 and None in fixture["sides"], each is rounds[-1]
            for side, entrant in enumerate(fixture["sides"]):
                row = Box(left, middle - ROW + side * ROW, FIXTURE_WIDTH, ROW)
                if entrant is not None:
                    wins = str(fixture["wins"][side]) if any(fixture["wins"]) else ""
                    is_champion = is_final and entrant == data["champion"]
                    is_out = fixture["winner"] not in (None, entrant)
                    _side(canvas, row, names[entrant], wins, is_champion=is_champion, is_out=is_out)
                elif is_bye:
                    canvas.text(say("picture-bye"), left + 14, row.middle[1], 26, 200, FADED, "left")
            canvas.image.paste("#cdbb9c", (left + 10, middle - 1, left + FIXTURE_WIDTH - 10, middle + 1))
    return canvas


def _joint(canvas: Canvas, left: int, middle: int, reach: int) -> None:
    """The lines from two fixtures to the one that their winners play."""
    x = left - GAP // 2
    canvas.image.paste(LINE, (x - 2, middle - reach - 2, x + 2, middle + reach + 2))
    for start, y in ((left - GAP, middle - reach), (left - GAP, middle + reach), (x, middle)):
        canvas.image.paste(LINE, (start, y - 2, start + GAP // 2, y + 2))


def _side(canvas: Canvas, row: Box, name: Name, wins: str, *, is_champion: bool, is_out: bool) -> None:
    y, colour = row.middle[1], "#a08c78" if is_out else INK
    if is_champion:
        canvas.panel(row.grown(-3), GOLD, 10)
        canvas.art(icons.trophy, row.right - 66, y, 40)
    canvas.name(name, row.x + 14, y, 32, row.width - (104 if is_champion else 56), colour)
    if wins:
        canvas.text(wins, row.right - 24, y, 34, 40, colour)


def _standings(data: dict[str, Any], names: list[Name], say: Catalogue) -> Canvas:
    canvas = Canvas(WIDTH, HEADER + len(data["rows"]) * (ROW + 6) + MARGIN, BACKGROUND)
    canvas.text(say("picture-standings"), MARGIN + 14, HEADER // 2, 38, 400, WHITE, "left")
    for column, x in COLUMNS.items():
        canvas.text(say(f"picture-{column}"), x, HEADER // 2, 26, 96, WHITE)
    for place, row in enumerate(data["rows"], 1):
        box, is_champion = Box.row(HEADER + (place - 1) * (ROW + 6), ROW), row["entrant"] == data["champion"]
        y = box.middle[1]
        canvas.panel(box, GOLD if is_champion else PAPER, 12)
        if is_champion:
            canvas.art(icons.trophy, box.x + 34, y, 40)
        else:
            canvas.text(f"{place}.", box.x + 56, y, 32, 52, FADED, "right")
        canvas.name(names[row["entrant"]], box.x + 68, y, 32, 370)
        cells = row | {"games": f"{row['games_won']}:{row['games_lost']}"}
        for column, x in COLUMNS.items():
            canvas.text(str(cells[column]), x, y, 32, 110, INK if column == "won" else FADED)
    return canvas
