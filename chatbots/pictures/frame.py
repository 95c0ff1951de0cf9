"""What every game's picture has: the banner, a seat's panel, the mark of the last move, and cards."""

from typing import Any

from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import MARGIN, PAPER, WIDTH, Box, Canvas
from brloh.chatbots.pictures.lettering import legible_names, text_mask
from brloh.chatbots.pictures.pen import GOLD, INK, WHITE
from brloh.chatbots.text.catalogue import Catalogue

BANNER = 92  # with the gap below it
GAP = 10
PALE = "#d9e6e2"  # secondary text on the background
PRAISE = "#8fd694"
LEGEND = 52
PUZZLE_MARK = "?"


class TablePicture:
    """`data` is the scene's."""

    def __init__(self, data: dict[str, Any], say: Catalogue, height: int, background: str) -> None:
        self.canvas = Canvas(WIDTH, height + (LEGEND if "moves" in data else 0), background)
        self.places: dict[str, Box] = {}  # where each piece was drawn, by its id on the page
        self.data, self.say = data, say
        self.names = legible_names(data["names"], say)

    def banner(self, progress: str) -> None:
        """Whose turn it is, or who won."""
        canvas, box = self.canvas, Box.row(MARGIN, BANNER - MARGIN - GAP)
        y = box.middle[1]
        seats = self.data["to_act"] or self.data["winners"]
        key = "picture-to-act" if self.data["to_act"] else "picture-winners" if seats else "picture-draw"
        if self.data.get("mark"):  # so that nobody takes it for a live board
            key = "picture-puzzle" if self.data["mark"] == PUZZLE_MARK else "picture-review"
        canvas.panel(box, PAPER if self.data.get("mark") else GOLD)
        canvas.art(icons.pointer if self.data["to_act"] else icons.trophy, box.x + 34, y, 38)
        x = canvas.text(self.say(key, count=len(seats)), box.x + 62, y, 32, 240, align="left") + 12
        end = box.right - 18
        if len(seats) < 2:
            canvas.text(progress, end, y, 28, 150, "#6b4a00", "right")
            end -= text_mask(progress, 28, 150).width + 16
        for done, seat in enumerate(seats, 1):
            room = (end - x) // (len(seats) - done + 1) - 12
            x = canvas.name(self.names[seat], x, y, 40 if len(seats) < 3 else 32, room)
            if done < len(seats):
                x = canvas.text(",", x, y, 36, 12, align="left") + 8

    def seat(self, seat: int, box: Box, name_y: int, room: int) -> None:
        """A panel with the seat's name, which stands out if the seat is awaited or has won."""
        canvas, x = self.canvas, box.x + 16
        awaited, won = seat in self.data["to_act"], seat in self.data["winners"]
        if awaited or won:
            canvas.panel(box.grown(4), GOLD, 22)
            canvas.panel(box.grown(-2), "#fff3b8", 16)
            canvas.art(icons.pointer if awaited else icons.trophy, x + 12, name_y, 28 if awaited else 34)
            x, room = x + 32, room - 32
        else:
            canvas.panel(box, PAPER)
        canvas.name(self.names[seat], x, name_y, 36, room)

    def highlight(self, box: Box, radius: int = 16) -> None:
        """Draw this first, under what the last move touched."""
        self.canvas.panel(box.grown(6), icons.LAST_MOVE, radius)

    def mark_last_move(self, x: int, y: int) -> None:
        self.canvas.art(icons.last_move, x, y, 40)

    def mark_moves(self, most: int) -> None:
        """Draw this last. It frames the first `most` pieces of each of the scene's moves, over a legend."""
        canvas, framed, signs = self.canvas, set[Box](), []
        x, y = MARGIN, canvas.image.height - LEGEND // 2 - 6
        for move in self.data.get("moves", ()):
            boxes = [self.places[piece] for piece in move["pieces"][:most] if piece in self.places]
            for box in boxes:
                frame = box.grown(11 if box in framed else 5)
                canvas.outline(frame, icons.GOOD if move["good"] else icons.BAD, 7)
                signs.append((frame.x + 12 if box in framed else frame.right - 12, frame.y + 6, move["good"]))
            framed |= set(boxes)
            words = self.say(f"picture-move-{move['label']}")
            words = words if boxes else self.say("picture-move-unmarked", move=words)
            canvas.art(icons.verdict, x + 22, y, 40, move["good"])
            x = canvas.text(words, x + 52, y, 30, 320, WHITE, "left") + 24
        for x, y, is_good in signs:
            canvas.art(icons.verdict, x, y, 46, is_good)

    def private_note(self, y: int) -> None:
        """Says whose view this is. A moment of a review has its `mark`, and is no longer private."""
        if mark := self.data.get("mark"):
            self.canvas.badge(mark, MARGIN + 22, y, 28, icons.LAST_MOVE if mark.isdecimal() else PRAISE, INK)
        else:
            self.canvas.art(icons.envelope, MARGIN + 22, y, 40)
        if mark == PUZZLE_MARK:
            self.canvas.text(self.say("picture-puzzle-task"), MARGIN + 52, y, 30, 700, WHITE, "left")
            return
        words = self.say("picture-seen-by" if mark else "picture-private")
        x = self.canvas.text(words, MARGIN + 52, y, 30, 380, PALE, "left") + 10
        self.canvas.name(self.names[self.data["seat"]], x, y, 30, WIDTH - MARGIN - x, WHITE)


def card_height(width: int) -> int:
    return width * 4 // 3


def blank_card(width: int, colour: str) -> Canvas:
    """A card with a white edge. Draw on it, then call `as_card`."""
    height = card_height(width)
    card = Canvas(width, height, INK)
    radius, edge = width // 8, max(2, width // 26)
    card.panel(Box(0, 0, width, height).grown(-2), WHITE, radius - 1)
    card.panel(Box(0, 0, width, height).grown(-2 - edge), colour, max(2, radius - edge))
    return card
