"""Medvěd's moves as people type them."""

from functools import cache

from brloh.chatbots.games import typed
from brloh.chatbots.games.typed import Vocabulary, Words
from brloh.chatbots.table.presenter import Unclear, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine.medved.names import BEARS, CARDS, Card
from brloh.engine.medved.view import MedvedView

_NAMING = {
    **dict.fromkeys(("set", "edward", "explorer"), "book"),
    **dict.fromkeys(("pay", "digger"), "bear"),
    **dict.fromkeys(("offer", "keep", "discard"), "card"),
}
# A card is played by its name, and these verbs have words of their own.
_VERBS = (
    "pass",
    "set",
    "pay",
    "corsair",
    "explorer",
    "digger",
    "defend",
    "yield",
    "offer",
    "keep",
    "discard",
)


class _Language:
    def __init__(self, say: Catalogue) -> None:
        cards = [(f"medved-card-{card}.typed", card) for card in CARDS]
        self.cards = Vocabulary(say, cards)
        self.books = Vocabulary(say, [*cards, *((f"medved-part-{bear}", bear) for bear in BEARS)])
        self.verbs = Vocabulary(say, [*cards, *((f"medved-move-{verb}.typed", verb) for verb in _VERBS)])
        self.fillers = Vocabulary(say, [("medved-fillers", True)])


_language = cache(_Language)


def parse(text: str, view: MedvedView, wording: Wording) -> str | None:
    language = _language(wording.say)
    words = typed.statement(text)
    verb, rest = language.verbs.split(words, language.fillers)
    if verb is None:
        return None
    named = language.fillers.strip(rest)
    if not named and (card := language.cards.get(language.fillers.strip(words))):
        if _NAMING.get(view.phase) == "card" or (view.phase == "pay" and card in BEARS):
            return f"{view.phase} {card}"
        if view.phase == "defend" and card is Card.KNIGHT:
            return "defend"
    if verb == "corsair":
        return _robbery(rest, named, view, wording)
    if verb in _NAMING:
        return _with_card(verb, named, language, wording.say)
    # "Defend with a Knight" and "Pipp Explorer" say more than they need to.
    return str(verb) if not named or (verb in ("defend", "pipp") and language.cards.get(named)) else None


def _with_card(verb: str, named: Words, language: _Language, say: Catalogue) -> str | None:
    wanted = _NAMING[verb]
    card = (language.books if wanted == "book" else language.cards).get(named)
    if card in (CARDS if wanted == "card" else BEARS):
        return f"{verb} {card}"
    if typed.resembles(named, language.books.words):
        raise Unclear(say(f"medved-unclear-{wanted}", verb=_suggested(verb, say)))
    return None


def _robbery(rest: Words, named: Words, view: MedvedView, wording: Wording) -> str | None:
    robber = view.current if view.seat is None else view.seat
    victim = (robber + 1) % view.players
    if not rest and view.players == 2:
        return f"corsair {victim}"
    for words in (rest, named):
        if (seat := typed.find_seat(words, wording.names)) is not None:
            return f"corsair {seat}"
    if len(named) > 1:
        return None
    verb, example = _suggested("corsair", wording.say), typed.example_seat(wording.names, victim)
    raise Unclear(
        wording.say("medved-unclear-seat", seats=typed.numbered(wording.names), verb=verb, example=example)
    )


def _suggested(verb: str, say: Catalogue) -> str:
    return say(f"medved-{'card' if verb in CARDS else 'move'}-{verb}.typed").partition(",")[0]
