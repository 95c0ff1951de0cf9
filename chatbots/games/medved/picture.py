"""Draws Medvěd: the books, the piles and the last move, a row for each seat, and the viewer's hand."""

from collections import Counter
from typing import Any

from PIL import Image

from brloh.chatbots.games.medved import art
from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import FADED, MARGIN, PAPER, WIDTH, Box, Canvas
from brloh.chatbots.pictures.frame import BANNER, GAP, PALE, TablePicture
from brloh.chatbots.pictures.pen import INK, WHITE, sprite
from brloh.chatbots.text.catalogue import Catalogue

BACKGROUND, PANEL = "#17435a", "#255a73"
BOOKS, PILES, SEAT, HAND = 274, 172, 90, 262
BOOK_WIDTH, PILE_WIDTH, HAND_WIDTH = 136, 88, 138


def draw(data: dict[str, Any], say: Catalogue) -> Canvas:
    top = BANNER + BOOKS + PILES
    bottom = top + SEAT * len(data["seats"])
    own = None if data["seat"] is None else data["seats"][data["seat"]]["known"]
    table = TablePicture(data, say, bottom + (6 if own is None else HAND if own else 104), BACKGROUND)

    table.banner(say("medved-picture-turn", number=data["turn"]))
    row = Box.row(BANNER, BOOKS - GAP)
    spacing = (row.width + 8) // len(data["books"])
    for index, book in enumerate(data["books"]):
        _book(table, book, Box(row.x + index * spacing, row.y, spacing - 8, row.height))
    _piles(table, BANNER + BOOKS)
    _last_move(table, Box(MARGIN + 2 * spacing - 70, BANNER + BOOKS, 2 * spacing + 62, PILES - GAP))
    for seat in range(len(data["seats"])):
        _seat(table, seat, Box.row(top + seat * SEAT, SEAT - GAP))
    if own is not None:
        table.private_note(bottom + 22)
        _hand(table, own, bottom + 52)
    table.mark_moves(2)
    return table.canvas


def _touched(table: TablePicture, *signs: str) -> bool:
    return bool(table.data["last"]) and any(sign in table.data["last"]["signs"] for sign in signs)


def _book(table: TablePicture, book: dict[str, Any], box: Box) -> None:
    canvas, bear, middle = table.canvas, book["bear"], box.middle[0]
    table.places[f"book-{bear}"] = box.grown(-4)
    touched = _touched(table, f"book {bear}", f"part {bear}", f"pirate {bear}")
    if touched:
        table.highlight(box.grown(-4), 20)
    canvas.panel(box.grown(-4) if touched else box, PANEL, 16)
    x = box.x + 6 + BOOK_WIDTH // 2 if book["pirates_out"] else middle
    cover = canvas.put(art.book(bear, BOOK_WIDTH), x, box.y + 94)
    canvas.badge(f"×{book['size']}", cover.right - 8, cover.bottom - 18, 26)
    for pirate in range(book["pirates_out"]):
        canvas.art(art.pirate, box.right - 32, box.y + 36 + 56 * pirate, 56)
    canvas.text(table.say(f"medved-card-{bear}"), middle, box.y + 200, 30, box.width - 14, WHITE)
    y = box.bottom - 25
    if book["pages"]:
        canvas.panel(Box.centred(middle, y, 30 * len(book["pages"]) + 4, 36), PAPER, 8)
        for index, page in enumerate(book["pages"]):
            x = middle + 30 * index - 15 * (len(book["pages"]) - 1)
            if page == "pirate":
                canvas.panel(Box.centred(x, y, 30, 32), INK, 6)
            canvas.put(sprite(art.pirate, 28) if page == "pirate" else sprite(art.part, 28, bear), x, y)
    elif book["size"]:
        odds = table.say("medved-picture-pirate-odds", percent=book["pirate_percent"])
        canvas.text(odds, middle, y, 27, box.width - 14, PALE)
    if touched:
        table.mark_last_move(box.x + 14, box.y + 14)


def _piles(table: TablePicture, top: int) -> None:
    canvas, data, y = table.canvas, table.data, top + 96
    deck = [art.back(PILE_WIDTH)] * min(data["deck"], 3)
    discards = [art.face(card, PILE_WIDTH) for card in data["newest_discards"]]
    for key, pile, x, spread in (("deck", deck, 74, 4), ("discards", discards, 232, 34)):
        canvas.text(table.say(f"medved-picture-{key}"), x, top + 16, 30, 150, PALE)
        box = Box.centred(x, y, *art.back(PILE_WIDTH).size)
        if not pile:
            canvas.panel(box, PANEL, 10)
        for index, card in enumerate(pile):
            box = canvas.put(card, x + spread * (2 * index - len(pile) + 1) // 2, y)
        canvas.badge(f"×{data[key]}", box.right - 20, box.bottom - 12, 26)


def _last_move(table: TablePicture, box: Box) -> None:
    canvas, last, y = table.canvas, table.data["last"], box.y + 104
    if last is None:
        canvas.panel(box, PANEL)
        canvas.text(table.say("medved-picture-goal"), box.middle[0], box.y + 36, 32, box.width - 24, WHITE)
        for index, bear in enumerate(art.PARTS):
            canvas.art(art.part, box.middle[0] + 88 * index - 132, y, 72, bear)
        return
    canvas.panel(box, PAPER)
    table.mark_last_move(box.x + 30, box.y + 29)
    x = canvas.text(table.say("picture-last-move"), box.x + 58, box.y + 29, 28, 180, FADED, "left") + 10
    canvas.name(table.names[last["seat"]], x, box.y + 29, 32, box.right - 12 - x)

    signs = [sign.partition(" ")[::2] for sign in last["signs"]]
    pictures = [_sign(kind, what) for kind, what in signs]
    needed = sum(picture.width + 10 for picture in pictures if picture)
    overlap = max(0, needed - box.width + 24) // max(1, len(signs) - 1)
    x = box.x + 16
    for (kind, what), picture in zip(signs, pictures, strict=True):
        if picture:
            x = canvas.put(picture, x + picture.width // 2, y).right + 10 - overlap
        elif kind == "seat":
            x = canvas.name(table.names[int(what)], x, y, 36, box.right - 12 - x)
        else:
            x = canvas.text(table.say(f"medved-picture-{what}"), x, y, 40, 300, align="left") + 16
    if len(signs) == 1 and signs[0][0] == "card":
        canvas.text(table.say(f"medved-card-{signs[0][1]}"), x + 6, y, 40, 300, align="left")


def _sign(kind: str, what: str) -> Image.Image | None:
    """None for a sign that is text."""
    match kind:
        case "card":
            return art.face(what, 72)
        case "set":
            return art.fan(what, 72)
        case "book":
            return art.book(what, 76)
        case "part":
            return sprite(art.part, 76, what)
        case "pirate":
            return sprite(art.pirate, 80)
        case "arrow" | "eye":
            return sprite(art.arrow if kind == "arrow" else icons.eye, 40)
    return None


def _seat(table: TablePicture, seat: int, box: Box) -> None:
    canvas, held, y = table.canvas, table.data["seats"][seat], box.middle[1]
    table.seat(seat, box, y, 256)
    table.places[f"seat-{seat}"] = box.grown(-2)
    # Known cards come last, so that no back covers their faces.
    hand = [art.back(46)] * (held["size"] - len(held["known"]))
    hand += [art.face(card, 46) for card in held["known"]]
    spacing = min(36, 128 // max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        canvas.put(card, 374 + index * spacing, y)
    canvas.text(f"{held['size']}×", 346, y, 32, 52, FADED, "right")
    for index, bear in enumerate(art.PARTS):
        x = box.right - 38 - 59 * (len(art.PARTS) - 1 - index)
        canvas.art(art.part if bear in held["parts"] else art.missing_part, x, y, 58, bear)
        if _touched(table, f"part {bear}") and seat == table.data["last"]["seat"]:
            table.mark_last_move(x + 20, y - 26)


def _hand(table: TablePicture, hand: list[str], top: int) -> None:
    """Equal cards are stacked, with their count."""
    canvas, kinds = table.canvas, Counter(hand)
    if not hand:
        canvas.text(table.say("medved-picture-no-cards"), WIDTH // 2, top + 16, 32, WIDTH, WHITE)
        return
    spacing = min(HAND_WIDTH + 20, (WIDTH - 2 * MARGIN) // len(kinds))
    width = min(HAND_WIDTH, spacing - 10)
    for index, (card, count) in enumerate(kinds.items()):
        picture = art.face(card, width, table.say(f"medved-card-{card}"))
        x = (WIDTH + spacing * (2 * index - len(kinds) + 1)) // 2
        for depth in reversed(range(min(count, 3))):
            box = canvas.put(picture, x + 4 * depth, top + 104 - 5 * depth)
        table.places[f"hand-{card}"] = box
        if count > 1:
            canvas.badge(f"×{count}", box.right - 16, box.y + (60 if "moves" in table.data else 10), 32)


def piece(name: str, width: int, _decks: object) -> Image.Image | None:
    """The art that `layout` names."""
    match name.split("_"):
        case ["back"]:
            return art.back(width)
        case ["pirate"]:
            return sprite(art.pirate, width)
        case [card] if card in art.LOOKS:
            return art.face(card, width)
        case ["book", bear] if bear in art.PARTS:
            return art.book(bear, width)
        case ["part" | "missing" as kind, bear] if bear in art.PARTS:
            return sprite(art.part if kind == "part" else art.missing_part, width, bear)
    return None
