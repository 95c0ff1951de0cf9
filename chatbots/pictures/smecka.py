"""Smečka's table: the objective, river and deck, then a row for each seat."""

import textwrap
from typing import Any

from PIL import Image

from brloh.chatbots.pictures import smecka_cards as cards
from brloh.chatbots.pictures.art import forest, icons
from brloh.chatbots.pictures.art.pen import INK, RED, WHITE, Pen, sprite
from brloh.chatbots.pictures.canvas import FADED, MARGIN, WIDTH, Box, Canvas
from brloh.chatbots.pictures.frame import BANNER, GAP, PALE, Table
from brloh.chatbots.text.catalogue import Catalogue

CLOTH, HOLLOW = "#1b3d38", "#2b544d"
EMPTY_SLOT = "#e8d9b9"
PAIRS = ("#7b47b3", "#14808a", "#b35b12")
OBJECTIVES = {
    "wolf-pack": (forest.wolf_pack, icons.up, "#8a3d2c"),
    "lone-wolf": (forest.lone_wolf, icons.down, "#2c3570"),
}
MIDDLE, UNDER_DECK, HEADINGS, NOTE = 208, 90, 78, 46
COLUMNS = {"hand": (336, 434), "laid": (552, 650)}
RIVER, DECK, TOTAL = (478, 582), 724, 742


def draw(data: dict[str, Any], say: Catalogue) -> Canvas:
    seats = data["seats"]
    card_width = 88 if len(seats) <= 4 else 76
    pitch = cards.card_height(card_width) + 16 + GAP
    top = BANNER + MIDDLE + (UNDER_DECK if data["clawed"] else 0) + HEADINGS
    bottom = top + len(seats) * pitch
    any_outward = any(card and card["outward"] for seat in seats for card in seat["hand"])
    notes = sum((data["last"] is not None, any_outward, data["seat"] is not None))
    table = Table.spread(data, say, bottom + notes * NOTE + 8, CLOTH)

    table.banner(say("picture-round", number=data["round"]))
    _objective(table, Box(MARGIN, BANNER, 392, MIDDLE - GAP))
    _river_and_deck(table, BANNER)
    if data["clawed"]:
        _under_deck(table, Box.row(BANNER + MIDDLE, UNDER_DECK - GAP))
    _headings(table, top - HEADINGS)
    for seat in range(len(seats)):
        _seat(table, seat, Box.row(top + seat * pitch, pitch - GAP), card_width)

    y = bottom + NOTE // 2 - 2
    if data["last"] is not None:
        _last_move(table, y)
        y += NOTE
    if any_outward:
        table.canvas.art(icons.eye, MARGIN + 22, y, 40)
        table.canvas.text(say("picture-outward"), MARGIN + 52, y, 30, 710, PALE, "left")
        y += NOTE
    if data["seat"] is not None:
        table.private_note(y)
    return table.canvas


def _picture(card: dict[str, Any], width: int) -> Image.Image:
    if "value" in card:
        return cards.face(card["colour"], card["value"], tuple(card["symbols"]), width)
    return cards.back(card["colour"], width)


def _slot(table: Table, card: dict[str, Any] | None, place: list[Any], box: Box, empty: str) -> None:
    """A card or the gap it left. `place` is how the last move would name this slot."""
    canvas, last = table.canvas, table.data["last"] or {}
    arrived, left = place == last.get("to"), place == last.get("from")
    if card is None:
        canvas.panel(box, empty, 10)
        if place == last.get("clawed"):
            canvas.art(_scratches, *box.middle, box.width * 3 // 4)
        elif left:
            canvas.art(_tracks, *box.middle, box.width - 8)
        return
    if arrived:
        table.ring(box)
    elif card.get("outward"):
        canvas.panel(box.grown(4), icons.OUTWARD, 14)
    canvas.put(_picture(card, box.width), *box.middle)
    if arrived or left:
        table.paw(box.x - 2, box.y + 10)
    if card.get("outward"):
        size, lift = (32, 1) if "value" in card else (44, 8)  # clear of a face's symbols
        canvas.art(icons.eye, box.middle[0], box.bottom - lift, size)


def _scratches(pen: Pen) -> None:
    forest.claw(pen, icons.LAST_MOVE, 0)


def _tracks(pen: Pen) -> None:
    for x, y in ((30, 74), (70, 27)):
        with pen.moved(x, y, 0.5):
            icons.paw(pen, icons.LAST_MOVE)


def _card_box(x: int, y: int, width: int) -> Box:
    return Box.about(x, y, width, cards.card_height(width))


def _objective(table: Table, box: Box) -> None:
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
        table.paw(box.x + 14, box.y + 16)


def _river_and_deck(table: Table, top: int) -> None:
    canvas, data, y = table.canvas, table.data, top + 108
    canvas.text(table.say("picture-river"), sum(RIVER) // 2, top + 18, 30, 200, PALE)
    for slot, x in enumerate(RIVER):
        box = _card_box(x, y, 94)
        _slot(table, data["river"][slot], ["river", slot], box, HOLLOW)
        canvas.badge(str(slot + 1), x, box.bottom + 10, 26)
    canvas.text(table.say("picture-deck"), DECK, top + 18, 30, 130, PALE)
    box = _card_box(DECK, y, 94)
    for depth in range(min(data["deck"] - 1, 2), 0, -1):
        canvas.put(cards.back(None, 94), DECK + 4 * depth, y + 3 * depth)
    _slot(table, data["deck_top"], ["deck"], box, HOLLOW)
    canvas.badge(f"×{data['deck']}", DECK, box.bottom + 10, 26)


def _under_deck(table: Table, box: Box) -> None:
    canvas, clawed, y = table.canvas, table.data["clawed"], box.middle[1]
    canvas.panel(box, HOLLOW)
    x = canvas.text(table.say("picture-under-deck"), box.x + 16, y, 30, 300, PALE, "left") + 44
    pitch = min(58, (box.right - x - 32) // max(1, len(clawed) - 1))
    for index, card in enumerate(clawed):
        canvas.put(_picture(card, 52), x + index * pitch, y)


def _headings(table: Table, top: int) -> None:
    canvas = table.canvas
    for place, columns in COLUMNS.items():
        canvas.text(table.say(f"picture-{place}"), sum(columns) // 2, top + 18, 30, 200, PALE)
        for slot, x in enumerate(columns):
            canvas.badge(str(slot + 1), x, top + 52, 24)
    canvas.text(table.say("picture-total"), TOTAL, top + 52, 28, 100, PALE)


def _seat(table: Table, seat: int, box: Box, card_width: int) -> None:
    canvas, data, y = table.canvas, table.data, box.middle[1]
    held = data["seats"][seat]
    table.seat(seat, box, y - 25, 250)
    for win in range(data["wins_needed"]):
        canvas.art(icons.star if win < held["wins"] else _no_star, box.x + 36 + 44 * win, y + 23, 44)
    if data["sides"] < len(data["seats"]):
        side = seat % data["sides"]
        pair = table.say("picture-pair", letter="ABC"[side])
        canvas.badge(pair, box.x + 208, y + 26, 28, PAIRS[side])
    for place, columns in COLUMNS.items():
        for slot, x in enumerate(columns):
            _slot(table, held[place][slot], [place, seat, slot], _card_box(x, y, card_width), EMPTY_SLOT)
    laid = [card for card in held["laid"] if card]
    if laid:
        total = str(sum(card["value"] for card in laid)).replace("-", "−")
        if any("trap" in card["symbols"] for card in laid):
            canvas.text(total, TOTAL, y - 22, 40, 76, FADED)
            canvas.panel(Box.about(TOTAL, y - 21, 60, 4), RED)
            canvas.art(forest.trap, TOTAL, y + 24, 44)
        else:
            canvas.text(total, TOTAL, y, 54 if len(total) < 3 else 40, 76, INK)


def _no_star(pen: Pen) -> None:
    icons.star(pen, "#dfcda8", 0)


def _last_move(table: Table, y: int) -> None:
    """After a round's last move the cards are dealt anew, so the note gives the round's result."""
    canvas, last = table.canvas, table.data["last"]
    if "round" in last:
        seat, icon = last["winner"], sprite(icons.star, 40)
        words = table.say("picture-round-void" if seat is None else "picture-round-won", number=last["round"])
    else:
        seat, icon, words = last["seat"], sprite(icons.last_move, 40), table.say("picture-last-move")
    canvas.put(icon, MARGIN + 22, y)
    x = canvas.text(words, MARGIN + 52, y, 30, 480, PALE, "left") + 10
    if seat is not None:
        canvas.name(table.names[seat], x, y, 30, WIDTH - MARGIN - x, WHITE)
