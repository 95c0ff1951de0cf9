"""Draws Smečka: the objective, river and deck, then a row for each seat."""

import re
import textwrap
from collections.abc import Iterable
from typing import Any

from PIL import Image

from brloh.chatbots.games.smecka import art, cards
from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import FADED, MARGIN, WIDTH, Box, Canvas
from brloh.chatbots.pictures.frame import BANNER, GAP, PALE, TablePicture, card_height
from brloh.chatbots.pictures.pen import INK, RED, WHITE, sprite
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine.smecka.deck import Deck, load_deck

BACKGROUND, PANEL = "#1b3d38", "#2b544d"
EMPTY_SLOT = "#e8d9b9"
PAIRS = ("#7b47b3", "#14808a", "#b35b12")
OBJECTIVES = {
    "wolf-pack": (art.wolf_pack, art.up, "#8a3d2c"),
    "lone-wolf": (art.lone_wolf, art.down, "#2c3570"),
}
MIDDLE, UNDER_DECK, HEADINGS, NOTE = 208, 90, 78, 46
COLUMNS = {"hand": (336, 434), "laid": (552, 650)}
RIVER, DECK, TOTAL = (478, 582), 724, 742


def draw(data: dict[str, Any], say: Catalogue) -> Canvas:
    seats = data["seats"]
    card_width = 88 if len(seats) <= 4 else 76
    spacing = card_height(card_width) + 16 + GAP
    top = BANNER + MIDDLE + (UNDER_DECK if data["clawed"] else 0) + HEADINGS
    bottom = top + len(seats) * spacing
    any_outward = any(card and card["outward"] for seat in seats for card in seat["hand"])
    notes = sum((data["last"] is not None, any_outward, data["seat"] is not None))
    table = TablePicture(data, say, bottom + notes * NOTE + 8, BACKGROUND)

    table.banner(say("smecka-picture-round", number=data["round"]))
    _objective(table, Box(MARGIN, BANNER, 392, MIDDLE - GAP))
    _river_and_deck(table, BANNER)
    if data["clawed"]:
        _under_deck(table, Box.row(BANNER + MIDDLE, UNDER_DECK - GAP))
    _headings(table, top - HEADINGS)
    for seat in range(len(seats)):
        _seat(table, seat, Box.row(top + seat * spacing, spacing - GAP), card_width)

    y = bottom + NOTE // 2 - 2
    if data["last"] is not None:
        _last_move(table, y)
        y += NOTE
    if any_outward:
        table.canvas.art(icons.eye, MARGIN + 22, y, 40)
        table.canvas.text(say("smecka-picture-outward"), MARGIN + 52, y, 30, 710, PALE, "left")
        y += NOTE
    if data["seat"] is not None:
        table.private_note(y)
    table.mark_moves(1)  # The card says it all, since it has only one place to go.
    return table.canvas


def _picture(card: dict[str, Any], width: int) -> Image.Image:
    if "value" in card:
        return art.face(card["colour"], card["value"], tuple(card["symbols"]), width)
    return art.back(card["colour"], width)


def _slot(table: TablePicture, card: dict[str, Any] | None, place: list[Any], box: Box, empty: str) -> None:
    """A card or the gap it left. `place` is how the last move would name this slot."""
    canvas, last = table.canvas, table.data["last"] or {}
    table.places["-".join(map(str, place))] = box
    arrived, left = place == last.get("to"), place == last.get("from")
    if card is None:
        canvas.panel(box, empty, 10)
        if place == last.get("clawed"):
            canvas.art(art.claw, *box.middle, box.width * 3 // 4, icons.LAST_MOVE)
        elif left:
            canvas.art(icons.flash, *box.middle, box.width * 3 // 4)
        return
    if arrived:
        table.highlight(box)
    elif card.get("outward"):
        canvas.panel(box.grown(4), icons.TURQUOISE, 14)
    canvas.put(_picture(card, box.width), *box.middle)
    if arrived or left:
        table.mark_last_move(box.x - 2, box.y + 10)
    if card.get("outward"):
        size, lift = (32, 1) if "value" in card else (44, 8)  # clear of a face's symbols
        canvas.art(icons.eye, box.middle[0], box.bottom - lift, size)


def _card_box(x: int, y: int, width: int) -> Box:
    return Box.centred(x, y, width, card_height(width))


def _objective(table: TablePicture, box: Box) -> None:
    canvas, objective = table.canvas, table.data["objective"]
    wolves, direction, sky = OBJECTIVES[objective]
    flipped = (table.data["last"] or {}).get("flipped")
    canvas.panel(box, icons.LAST_MOVE if flipped else WHITE, 20)
    canvas.panel(box.grown(-6), sky, 15)
    canvas.art(wolves, box.x + 94, box.middle[1], 164)
    x, key = box.x + 280, f"smecka-objective-{objective}"
    canvas.text(table.say(key), x, box.y + 38, 40, 188, WHITE)
    canvas.art(direction, x, box.y + 86, 46)
    goal = table.say(f"{key}.goal")
    for row, line in enumerate(textwrap.wrap(goal, max(15, len(goal) * 2 // 3))[:2]):
        canvas.text(line, x, box.y + 130 + 31 * row, 29, 188, WHITE)
    if flipped:
        table.mark_last_move(box.x + 14, box.y + 16)


def _river_and_deck(table: TablePicture, top: int) -> None:
    canvas, data, y = table.canvas, table.data, top + 108
    canvas.text(table.say("smecka-picture-river"), sum(RIVER) // 2, top + 18, 30, 200, PALE)
    for slot, x in enumerate(RIVER):
        box = _card_box(x, y, 94)
        _slot(table, data["river"][slot], ["river", slot], box, PANEL)
        canvas.badge(str(slot + 1), x, box.bottom + 10, 26)
    canvas.text(table.say("smecka-picture-deck"), DECK, top + 18, 30, 130, PALE)
    box = _card_box(DECK, y, 94)
    for depth in range(min(data["deck"] - 1, 2), 0, -1):
        canvas.put(art.back(None, 94), DECK + 4 * depth, y + 3 * depth)
    _slot(table, data["deck_top"], ["deck"], box, PANEL)
    canvas.badge(f"×{data['deck']}", DECK, box.bottom + 10, 26)


def _under_deck(table: TablePicture, box: Box) -> None:
    canvas, clawed, y = table.canvas, table.data["clawed"], box.middle[1]
    canvas.panel(box, PANEL)
    x = canvas.text(table.say("smecka-picture-under-deck"), box.x + 16, y, 30, 300, PALE, "left") + 44
    spacing = min(58, (box.right - x - 32) // max(1, len(clawed) - 1))
    for index, card in enumerate(clawed):
        canvas.put(_picture(card, 52), x + index * spacing, y)


def _headings(table: TablePicture, top: int) -> None:
    canvas = table.canvas
    for place, columns in COLUMNS.items():
        canvas.text(table.say(f"smecka-picture-{place}"), sum(columns) // 2, top + 18, 30, 200, PALE)
        for slot, x in enumerate(columns):
            canvas.badge(str(slot + 1), x, top + 52, 24)
    canvas.text(table.say("smecka-picture-total"), TOTAL, top + 52, 28, 100, PALE)


def _seat(table: TablePicture, seat: int, box: Box, card_width: int) -> None:
    canvas, data, y = table.canvas, table.data, box.middle[1]
    held = data["seats"][seat]
    table.seat(seat, box, y - 25, 250)
    for win in range(data["wins_needed"]):
        style = () if win < held["wins"] else ("#dfcda8", 0)
        canvas.art(art.star, box.x + 36 + 44 * win, y + 23, 44, *style)
    if data["sides"] < len(data["seats"]):
        side = seat % data["sides"]
        pair = table.say("smecka-picture-pair", letter="ABC"[side])
        canvas.badge(pair, box.x + 208, y + 26, 28, PAIRS[side])
    for place, columns in COLUMNS.items():
        for slot, x in enumerate(columns):
            _slot(table, held[place][slot], [place, seat, slot], _card_box(x, y, card_width), EMPTY_SLOT)
    laid = [card for card in held["laid"] if card]
    if laid:
        total = cards.number(sum(card["value"] for card in laid))
        if any("trap" in card["symbols"] for card in laid):
            canvas.text(total, TOTAL, y - 22, 40, 76, FADED)
            canvas.panel(Box.centred(TOTAL, y - 21, 60, 4), RED)
            canvas.art(art.trap, TOTAL, y + 24, 44)
        else:
            canvas.text(total, TOTAL, y, 54 if len(total) < 3 else 40, 76, INK)


def _last_move(table: TablePicture, y: int) -> None:
    """After a round's last move the cards are dealt anew, so the note gives the round's result."""
    canvas, last = table.canvas, table.data["last"]
    if "round" in last:
        seat = last["winner"]
        outcome = "void" if seat is None else "won"
        words = table.say(f"smecka-picture-{outcome}", number=last["round"])
    else:
        seat, words = last["seat"], table.say("picture-last-move")
    canvas.art(art.star if "round" in last else icons.last_move, MARGIN + 22, y, 40)
    x = canvas.text(words, MARGIN + 52, y, 30, 480, PALE, "left") + 10
    if seat is not None:
        canvas.name(table.names[seat], x, y, 30, WIDTH - MARGIN - x, WHITE)


def piece(name: str, width: int, decks: Iterable[Deck]) -> Image.Image | None:
    """The art that `layout` names. A card must be in the house deck, or in one of `decks`."""
    for card in (card for deck in (load_deck(), *decks) for card in deck.cards):
        if name.split("_") == [card.colour, str(card.value), *card.symbols]:
            return art.face(card.colour, card.value, card.symbols, width)
    if back := re.fullmatch(r"back(?:_(blue|red))?", name):
        return art.back(back[1], width)
    if name == "no-star":
        return sprite(art.star, width, "#b9ab90", 0)
    drawings = {"star": art.star, "eye": icons.eye, "claw": art.claw}
    drawings |= {each: looks[0] for each, looks in OBJECTIVES.items()}
    return sprite(drawings[name], width) if name in drawings else None
