"""Medvěd's moves as people type them."""

from functools import cache

from brloh.chatbots.games import typed
from brloh.chatbots.games.typed import Vocabulary, Words
from brloh.chatbots.table.core.presenter import Unclear, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine.medved.names import BEARS, CARDS, Card
from brloh.engine.medved.view import MedvedView

# What each verb takes as its object.
_TAKES = {
    **dict.fromkeys(("set", "edward", "explorer"), "book"),
    **dict.fromkeys(("pay", "digger"), "bear"),
    **dict.fromkeys(("offer", "keep", "discard"), "card"),
}
# These verbs have words of their own. Any other is typed as the name of its card.
_VERBS = ("pass", "corsair", "defend", "yield", *(verb for verb in _TAKES if verb != "edward"))


class _Vocabularies:
    def __init__(self, say: Catalogue) -> None:
        cards = [(f"medved-card-{card}.typed", card) for card in CARDS]
        self.cards = Vocabulary(say, cards)
        self.books = Vocabulary(say, [*cards, *((f"medved-part-{bear}", bear) for bear in BEARS)])
        self.verbs = Vocabulary(say, [*cards, *((f"medved-move-{verb}.typed", verb) for verb in _VERBS)])
        self.fillers = Vocabulary(say, [("medved-fillers", True)])


_vocabularies = cache(_Vocabularies)


def parse(text: str, view: MedvedView, wording: Wording) -> str | None:
    known = _vocabularies(wording.say)
    words = typed.move_words(text)
    verb, rest = known.verbs.split(words, known.fillers)
    if verb is None:
        return None
    named = known.fillers.strip(rest)
    if not named and (card := known.cards.get(known.fillers.strip(words))):
        if _TAKES.get(view.phase) == "card" or (view.phase == "pay" and card in BEARS):
            return f"{view.phase} {card}"
        if view.phase == "defend" and card is Card.KNIGHT:
            return "defend"
    if verb == "corsair":
        return _robbery(rest, named, view, wording)
    if verb in _TAKES:
        return _with_card(verb, named, known, wording.say)
    # "Defend with a Knight" and "Pipp Explorer" name a card that the move does not need.
    return str(verb) if not named or (verb in ("defend", "pipp") and known.cards.get(named)) else None


def _with_card(verb: str, named: Words, known: _Vocabularies, say: Catalogue) -> str | None:
    wanted = _TAKES[verb]
    card = (known.books if wanted == "book" else known.cards).get(named)
    if card in (CARDS if wanted == "card" else BEARS):
        return f"{verb} {card}"
    if typed.resembles(named, known.books.words):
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
