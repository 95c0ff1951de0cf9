"""Finds sure wins by trying everything. It has none of the code of the AI's solvers, nor their limits."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from brloh.engine import Game
from brloh.engine.medved.names import BEARS


def sure_moves(game, seat):
    view = game.view(seat)
    return _medved(game, view) if game.name == "medved" else _smecka(view)


def _medved(game, view):
    """Plays the engine itself, with every order of the book that the seat thinks possible."""
    lacking = [at for at, bear in enumerate(BEARS) if bear not in view.seats[view.seat].parts]
    if len(lacking) > 1:
        return set()
    book, games = view.books[lacking[0]], []
    pages = game.state["books"][lacking[0]][: book.size].tolist()
    for order in [pages] if book.pages else set(permutations(pages)):
        state = game.state
        state["books"][lacking[0]][: book.size] = order
        games.append(Game.from_state("medved", state))

    def wins(games, move):
        alike = {}
        for each in map(Game.copy, games):
            each.play(view.seat, move)
            if not each.over:
                if (after := each.view(view.seat)).phase not in ("pay", "defend"):
                    return False
                alike.setdefault(after.memory, []).append(each)
        return all(any(wins(same, then) for then in same[0].view(view.seat).moves) for same in alike.values())

    return {move for move in view.moves if wins(games, move)}


class Round(NamedTuple):
    """Smečka's rules once more. A card is a value and a text of symbols, and loses "claw" once it is laid."""

    mover: int
    sign: int
    laid: tuple  # by seat
    held: tuple  # the known cards in hands
    river: tuple
    hidden: int  # how many held cards are not known
    stock: int
    clawed: tuple
    unseen: tuple
    claw: tuple | None = None  # the card whose Claw is acting


def _face(card, spent=False):
    return card.value, " ".join(symbol for symbol in card.symbols if not (spent and symbol == "claw"))


def _without(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def _with_laid(now, seat, cards):
    return now._replace(laid=(*now.laid[:seat], tuple(sorted(cards)), *now.laid[seat + 1 :]))


def _smecka(view):
    players, me = view.players, view.seat
    friends = next(side for side in view.sides if me in side)

    def turn_ends(now):
        for away in range(1, players + 1):
            if len(now.laid[seat := (now.mover + away) % players]) < 2:
                return is_won(now._replace(mover=seat, claw=None))
        order = [(view.starter + away) % players for away in range(players)]
        able = [seat for seat in order if not any("trap" in symbols for _, symbols in now.laid[seat])]
        return (
            max(able, key=lambda seat: now.sign * sum(v for v, _ in now.laid[seat]), default=None) in friends
        )

    def lay(now, card):
        value, symbols = card
        if "heart" in symbols and any("heart" in other for _, other in now.laid[now.mover]):
            return now.mover in friends
        spent = value, " ".join(symbol for symbol in symbols.split() if symbol != "claw")
        now = _with_laid(now, now.mover, (*now.laid[now.mover], spent))
        now = now._replace(sign=-now.sign) if "season" in symbols else now
        return is_won(now._replace(claw=spent)) if "claw" in symbols else turn_ends(now)

    def blind(now):
        return all(
            lay(now._replace(unseen=_without(now.unseen, card)), card) for card in dict.fromkeys(now.unseen)
        )

    def outcome(now, verb, card=None, seat=None):
        match verb:
            case "held":
                return lay(now._replace(held=_without(now.held, card)), card)
            case "river":
                return lay(now._replace(river=_without(now.river, card)), card)
            case "hidden":
                return blind(now._replace(hidden=now.hidden - 1))
            case "deck" if now.stock:
                return blind(now._replace(stock=now.stock - 1))
            case "deck":
                return lay(now._replace(clawed=now.clawed[1:]), now.clawed[0])
            case "claw laid":
                now = _with_laid(now, seat, _without(now.laid[seat], card))
            case "claw river":
                now = now._replace(river=_without(now.river, card))
        return turn_ends(now._replace(clawed=(*now.clawed, card)) if card else now)

    def moves(now):
        if now.claw:
            laid = [
                _without(cards, now.claw) if at == now.mover else cards for at, cards in enumerate(now.laid)
            ]
            yield ("claw none",)
            yield from (("claw river", card) for card in now.river)
            yield from (("claw laid", card, seat) for seat, cards in enumerate(laid) for card in cards)
            return
        yield from [("deck",)] * bool(now.stock or now.clawed) + [("hidden",)] * bool(now.hidden)
        yield from (("held", card) for card in now.held)
        yield from (("river", card) for card in now.river)

    @cache
    def is_won(now):
        return (any if now.mover == me else all)(outcome(now, *move) for move in moves(now))

    def translated(move):
        if move.slot is None:
            return (str(move),)
        if move.seat is None:
            return "claw river" if move.verb == "claw" else "river", _face(view.river[move.slot])
        if move.verb == "claw":
            return "claw laid", _face(view.seats[move.seat].laid[move.slot], spent=True), move.seat
        card = view.seats[move.seat].hand[move.slot].card
        return ("held", _face(card)) if card else ("hidden",)

    hands = [held.card for seat in view.seats for held in seat.hand if held]
    start = Round(
        mover=me,
        sign=1 if view.objective == "wolf-pack" else -1,
        laid=tuple(tuple(_face(card, spent=True) for card in seat.laid if card) for seat in view.seats),
        held=tuple(_face(card) for card in hands if card),
        river=tuple(_face(card) for card in view.river if card),
        hidden=hands.count(None),
        stock=view.deck_size - len(view.clawed),
        clawed=tuple(map(_face, view.clawed, view.clawed_spent)),
        unseen=tuple(map(_face, view.unseen)),
        claw=None if view.claw_slot is None else _face(view.seats[me].laid[view.claw_slot], spent=True),
    )
    return {move for move in view.moves if outcome(start, *translated(move))}
