"""Smečka's moves as people type them."""

from collections.abc import Sequence
from functools import cache

from brloh.chatbots.games import typed
from brloh.chatbots.games.typed import Vocabulary, Words
from brloh.chatbots.table.core.presenter import Unclear, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine.smecka.state import SLOTS
from brloh.engine.smecka.view import SmeckaView


class _Vocabularies:
    def __init__(self, say: Catalogue) -> None:
        verbs = [(f"smecka-move-{verb}.typed", verb) for verb in ("take", "river", "deck", "claw")]
        self.terms = Vocabulary(
            say, [*verbs, ("smecka-move-claw-none.typed", "none"), ("smecka-typed-own", "own")]
        )
        self.fillers = Vocabulary(say, [("smecka-fillers", True)])


_vocabularies = cache(_Vocabularies)


def parse(text: str, view: SmeckaView, wording: Wording) -> str | None:
    known = _vocabularies(wording.say)
    verb, rest = known.terms.split(typed.move_words(text), known.fillers)
    named = known.fillers.strip(rest)
    term = known.terms.get(named)
    if (verb, term) == ("claw", "none") or (verb == "none" and not rest and view.phase == "claw"):
        return "claw none"
    if (verb == "deck" and not named) or (verb in ("take", "deck") and term == "deck"):
        return "deck"
    if verb == "river":
        move = _from_river("river", named, view)
    elif verb in ("take", "claw"):
        move = _from_place(verb, rest, view, wording) or _from_place(verb, named, view, wording)
    else:
        return None
    if move is None and _is_attempt(verb, named, known, wording.names):
        example = typed.example_seat(wording.names, (_actor(view) + 1) % view.players)
        raise Unclear(
            wording.say(f"smecka-unclear-{verb}", example=example, seats=typed.numbered(wording.names))
        )
    return move


def _from_place(verb: str, words: Words, view: SmeckaView, wording: Wording) -> str | None:
    terms = _vocabularies(wording.say).terms
    place, number = _place_and_number(words)
    term = terms.get(place)
    if term == "river":
        return _from_river("river" if verb == "take" else "claw river", number, view)
    seat = _actor(view) if term == "own" else typed.find_seat(place, wording.names)
    if seat is None:
        return None
    slot = _slot(number, view.seats[seat].hand if verb == "take" else view.seats[seat].laid)
    return None if slot is None else f"{verb} {seat} {slot}"


def _place_and_number(words: Words) -> tuple[Words, Words]:
    """A place and a card's number: "Bob 2", "2 from Bob", or "Bob" alone if there is only one card."""
    if words and typed.is_number(words[-1]):
        return words[:-1], words[-1:]
    if words and typed.is_number(words[0]):
        return words[1:], words[:1]
    return words, ()


def _from_river(verb: str, number: Words, view: SmeckaView) -> str | None:
    slot = _slot(number, view.river)
    return None if slot is None else f"{verb} {slot}"


def _slot(number: Words, places: Sequence[object]) -> int | None:
    if number:
        return typed.index_of(number[0], SLOTS) if len(number) == 1 else None
    filled = [slot for slot, card in enumerate(places) if card]
    return filled[0] if len(filled) == 1 else None


def _is_attempt(verb: str, words: Words, known: _Vocabularies, names: Sequence[str]) -> bool:
    terms = known.terms.words.union(*map(typed.words_of, names))
    names_nobody = verb != "river" and len(words) == 2 and typed.is_number(words[1])
    return names_nobody or typed.resembles(words, terms) or typed.find_seat(words, names) is not None


def _actor(view: SmeckaView) -> int:
    return next(iter(view.to_act), 0) if view.seat is None else view.seat
