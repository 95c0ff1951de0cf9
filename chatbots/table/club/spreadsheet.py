"""A tournament's results as CSV."""

import csv
import io

from brloh.chatbots.table.club.render import Sheet

_FORMULA_MARKS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def results(sheet: Sheet) -> str:
    """One row for each fixture. It begins with a byte order mark, without which Excel misreads diacritics."""
    tournament, file = sheet.tournament, io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["number", "round", "first", "second", "first_games", "second_games", "winner", "how"])
    for number, fixture in enumerate(tournament.real_fixtures, 1):
        first, second, winner = (
            "" if each is None else _text(sheet.name(each)) for each in (*fixture.sides, fixture.winner)
        )
        writer.writerow(
            [number, fixture.round + 1, first, second, *fixture.wins, winner, fixture.decided.value]
        )
    return "\ufeff" + file.getvalue()


def _text(name: str) -> str:
    """A spreadsheet knows a formula, a number or a date by how a cell begins. A quote makes it text."""
    return f"'{name}" if name.startswith(_FORMULA_MARKS) or name[:1].isdigit() else name
