"""Checks each claim about a Smečka move by playing the move, with each card that it could take.

It shares no code with the claims. A check is given a `Trial`, and the claim's facts by name.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from brloh.engine import Game
from brloh.engine.smecka import events

SIGNS = {"wolf-pack": 1, "lone-wolf": -1}


def has(symbol, *cards):
    return sum(symbol in card.symbols for card in cards)


@dataclass
class Table:
    laid: list
    objective: str
    starter: int
    phase: str = ""
    ended: object = None  # the event

    @classmethod
    def of(cls, view):
        laid = [[card for card in seat.laid if card] for seat in view.seats]
        return cls(laid, view.objective, view.starter, view.phase)

    def total(self, seat):
        return sum(card.value for card in self.laid[seat])

    @property
    def leader(self):
        if self.ended:
            return self.ended.winner
        best = None
        for turn in range(len(self.laid)):
            seat = (self.starter + turn) % len(self.laid)
            is_better = best is None or SIGNS[self.objective] * (self.total(seat) - self.total(best)) > 0
            if is_better and len(self.laid[seat]) == 2 and not has("trap", *self.laid[seat]):
                best = seat
        return best


def after_move(game, seat, move):
    """The card that was taken or clawed, and the table then."""
    table, card = Table.of(game.view(None)), None
    game = game.copy()
    for event in game.play(seat, move):
        if isinstance(event, events.Took):
            card = event.card
            table.laid[seat].append(card)
        elif isinstance(event, events.Clawed):
            card = event.card
            if move.seat is not None:
                table.laid[move.seat].remove(card)
        elif isinstance(event, events.SeasonChanged):
            table.objective = event.objective
        elif isinstance(event, events.RoundEnded):
            table.ended = event
    table.phase = game.view(None).phase
    return card, table


class Trial:
    def __init__(self, game, seat, move):
        self.game, self.me, self.move, self.view = game, seat, move, game.view(seat)
        self.now = Table.of(self.view)
        self.card, self.after = after_move(game, seat, move)
        self.friends = next(side for side in game.sides if seat in side)
        self.average = sum(card.value for card in self.view.deck.cards) / 22

    def is_rival(self, seat):
        return seat is not None and seat not in self.friends

    def worth(self, objective, *cards):
        return sum(SIGNS[objective] * (card.value - self.average) for card in cards)

    @property
    def flips(self):
        return self.after.objective != self.now.objective

    def needs_heart(self, seat):
        return self.is_rival(seat) and len(self.now.laid[seat]) == has("heart", *self.now.laid[seat]) == 1

    def tries(self, move):
        """Yields the move's result with each card that the seat thinks it could take."""
        state, known = self.game.state, self.view.knowledge
        is_clawed = move.verb == "deck" and not state["public"]["stock_size"]
        is_in_sight = move.verb == "take" and known["hands"][move.seat, move.slot] >= 0
        if move.verb == "river" or is_clawed or is_in_sight:
            yield after_move(self.game, self.me, move)
            return
        pile, at = ("stock", state["public"]["stock_size"] - 1)
        if move.verb == "take":
            pile, at = "hands", (move.seat, move.slot)
        colours, real = state["public"]["faces"]["colour"], state[pile][at]
        for number in known["unseen"].nonzero()[0]:
            if colours[number] == colours[real] or not self.view.deck.backs_show_colour:
                state[pile][at] = number
                yield after_move(Game.from_state("smecka", state.copy()), self.me, move)

    def count(self, holds):
        return sum(bool(holds(card, table)) for card, table in self.blind), len(self.blind)

    @cached_property
    def blind(self):
        return list(self.tries(self.move))

    @cached_property
    def seen(self):
        """For each move that takes a known card: that card, and the table then."""
        tried = {move: list(islice(self.tries(move), 2)) for move in self.view.moves}
        return {move: found[0] for move, found in tried.items() if len(found) == 1}

    @property
    def others_seen(self):
        return [card for move, (card, _) in self.seen.items() if move != self.move]

    def hidden(self):
        """The seat's other cards that no other seat sees."""
        theirs = self.game.view((self.me + 1) % self.game.players).seats[self.me].hand
        return [
            held.card
            for slot, held in enumerate(self.view.seats[self.me].hand)
            if held
            and held.card
            and not theirs[slot].card
            and (self.move.seat, self.move.slot) != (self.me, slot)
        ]

    def my_worth(self, table):
        is_trapped = has("trap", *table.laid[self.me])
        return -1000 if is_trapped else self.worth(table.objective, *table.laid[self.me])

    def leads(self, total, seat, theirs):
        table = self.after
        rivals = [other for other in range(self.game.players) if self.is_rival(other)]
        chasers = Table(
            [table.laid[n] * (n in rivals) for n in range(self.game.players)], table.objective, table.starter
        )
        return (table.leader, table.total(self.me), chasers.leader, table.total(seat)) == (
            self.me,
            total,
            seat,
            theirs,
        )

    def would_lead(self, seat, card):
        laid = [[*cards, card] if at == seat else cards for at, cards in enumerate(self.now.laid)]
        flipped = next(other for other in SIGNS if other != self.now.objective)
        table = Table(laid, flipped if has("season", card) else self.now.objective, self.now.starter)
        return (table.leader == seat or has("heart", *laid[seat]) == 2) and table.total(seat)

    def is_leader(self, seat, total):
        return self.is_rival(seat) and (self.now.leader, self.now.total(seat)) == (seat, total)

    def claws(self, seat, symbol=None):
        return (self.move.verb, self.move.seat) == ("claw", seat) and (not symbol or has(symbol, self.card))

    def can_rival_take(self):
        return self.move.word == "river" and any(
            self.is_rival(seat) and len(laid) < 2 for seat, laid in enumerate(self.now.laid)
        )


def plan(t, card, total, objective, flips):
    is_flipped = objective != t.after.objective
    return (
        card in t.hidden()
        and total == t.card.value + card.value
        and is_flipped == bool(has("season", card)) == flips
        and t.worth(objective, card, t.card) > 0
        and not has("trap", card, t.card)
    )


CHECKS = {
    "pairing": lambda t: t.after.ended.winner == t.me and has("heart", *t.after.laid[t.me]) == 2,
    "wins-round": lambda t, total, objective: (
        (t.after.ended.winner, t.after.total(t.me), t.after.objective) == (t.me, total, objective)
    ),
    "partner-wins": lambda t, seat, total: (
        t.after.ended.winner == seat != t.me and seat in t.friends and t.after.total(seat) == total
    ),
    "lesser-winner": lambda t, seat, wins: (
        t.after.ended.winner == seat
        and t.view.seats[seat].wins == wins
        and any(t.is_rival(other) and each.wins > wins for other, each in enumerate(t.view.seats))
    ),
    "denies-heart": lambda t, seat: t.needs_heart(seat) and has("heart", t.card),
    "denies-card": lambda t, seat, card, total: (
        t.is_rival(seat) and card == t.card and t.would_lead(seat, card) == total
    ),
    "leads": lambda t, total, seat, theirs: t.leads(total, seat, theirs),
    "flips-and-leads": lambda t, objective, total, seat, theirs: (
        t.flips and t.after.objective == objective and t.leads(total, seat, theirs)
    ),
    "strong-total": lambda t, objective, total: (
        (t.after.objective, t.after.total(t.me)) == (objective, total) and t.my_worth(t.after) > 0
    ),
    "flips-to-total": lambda t, objective, total: t.flips and CHECKS["strong-total"](t, objective, total),
    "flips-leader": lambda t, objective, seat, total: (
        t.flips and t.after.objective == objective and t.is_leader(seat, total) and t.after.leader != seat
    ),
    "flips-rival": lambda t, objective, seat, total: (
        t.flips
        and t.is_rival(seat)
        and t.now.total(seat) == total
        and t.worth(objective, *t.now.laid[seat]) < 0
    ),
    "awaits-flip": lambda t, total, objective, seasons: (
        t.after.total(t.me) == total
        and objective != t.after.objective
        and t.worth(objective, *t.after.laid[t.me]) > 0
        and has("season", *t.others_seen, *t.view.unseen) == seasons
    ),
    "best-card": lambda t, card, objective: (
        (card, objective) == (t.card, t.after.objective)
        and all(
            t.worth(objective, each) <= t.worth(objective, card) or has("trap", each)
            for each in t.others_seen
        )
    ),
    "good-card": lambda t, card, objective, beaten, cards: (
        (card, objective, cards) == (t.card, t.after.objective, len(t.view.unseen))
        and beaten == sum(t.worth(objective, each) < t.worth(objective, card) for each in t.view.unseen)
    ),
    "plans-total": lambda t, **facts: plan(t, **facts, flips=False),
    "plans-flip": lambda t, **facts: plan(t, **facts, flips=True),
    "heart-in-hand": lambda t: has("heart", t.card) and has("heart", *t.hidden()),
    "heart-in-sight": lambda t: has("heart", t.card) and has("heart", *t.others_seen),
    "first-heart": lambda t, good, cards: (
        has("heart", t.card) and (good, cards) == (has("heart", *t.view.unseen), len(t.view.unseen))
    ),
    "keeps-card": lambda t, card: card in t.hidden() and len(t.after.laid[t.me]) == 1,
    "claw-for-trap": lambda t: t.after.phase == "claw" and has("trap", *t.now.laid[t.me]),
    "claw-for-heart": lambda t, seat: t.after.phase == "claw" and t.needs_heart(seat),
    "claw-for-leader": lambda t, seat, total: (
        (t.after.phase, t.after.leader, t.after.total(seat)) == ("claw", seat, total) and t.is_rival(seat)
    ),
    "claw-for-swap": lambda t, card: (
        t.after.phase == "claw" and card in t.now.laid[t.me] and t.worth(t.after.objective, card) < 0
    ),
    "claw-choice": lambda t: t.after.phase == "claw" and len(t.after.laid[t.me]) == 2,
    "may-pair": lambda t, good, cards: (
        t.count(lambda _, end: has("heart", *end.laid[t.me]) == 2) == (good, cards)
    ),
    "may-lead": lambda t, good, cards: t.count(lambda _, end: end.leader == t.me) == (good, cards),
    "beats-seen": lambda t, good, cards: (
        t.count(lambda _, end: all(t.my_worth(end) > t.my_worth(seen) for _, seen in t.seen.values()))
        == (good, cards)
    ),
    "may-deny-heart": lambda t, seat, good, cards: (
        t.needs_heart(seat)
        and t.move.seat == seat
        and t.count(lambda card, _: has("heart", card)) == (good, cards)
    ),
    "may-claw": lambda t, good, cards: (
        t.count(lambda card, _: has("claw", card)) == (good, cards)
        and (t.is_rival(t.now.leader) or has("trap", *t.now.laid[t.me]))
    ),
    "robs": lambda t, seat, cards: (
        t.is_rival(seat)
        and t.move.seat == seat
        and len(t.now.laid[seat]) < 2
        and len([held for held in t.view.seats[seat].hand if held]) == cards + 1
    ),
    "passed-over": lambda t, seat: (
        t.move.verb == "deck"
        and any(held and held.card for held in t.game.view(seat).seats[seat].hand)
        and seat in [played.seat for played in t.view.trail]
    ),
    "sheds-trap": lambda t: t.claws(t.me, "trap") and not has("trap", *t.after.laid[t.me]),
    "frees-partner": lambda t, seat: seat != t.me and seat in t.friends and t.claws(seat, "trap"),
    "swaps-card": lambda t, card, objective: (
        t.claws(t.me) and (card, objective) == (t.card, t.now.objective) and t.worth(objective, card) < 0
    ),
    "swaps-partner": lambda t, seat, card, objective: (
        seat in t.friends and t.claws(seat) and card == t.card and t.worth(t.now.objective, card) < 0
    ),
    "plays-last": lambda t: [seat for seat, laid in enumerate(t.after.laid) if len(laid) < 2] == [t.me],
    "another-try": lambda t, seat, total: t.is_leader(seat, total) and t.move.seat in t.friends,
    "takes-heart": lambda t, seat: t.needs_heart(seat) and t.claws(seat, "heart"),
    "breaks-leader": lambda t, seat, total: t.is_leader(seat, total) and t.claws(seat),
    "takes-strong": lambda t, seat, card, objective: (
        t.is_rival(seat) and t.claws(seat) and card == t.card and t.worth(t.now.objective, card) > 0
    ),
    "stops-winner": lambda t, seat: t.is_rival(seat) and t.claws(seat) and t.view.seats[seat].wins == 2,
    "guards-flip": lambda t, seat, total, objective: (
        t.claws(seat)
        and t.now.total(seat) == total
        and objective != t.now.objective
        and t.worth(objective, *t.now.laid[seat]) > 0
        and has("season", *t.view.unseen)
    ),
    "removes-season": lambda t, objective: (
        t.can_rival_take() and has("season", t.card) and objective != t.now.objective
    ),
    "removes-claw": lambda t: t.can_rival_take() and has("claw", t.card),
    "removes-heart": lambda t: t.can_rival_take() and has("heart", t.card),
    "removes-card": lambda t, card, objective: (
        t.can_rival_take() and card == t.card and t.worth(t.now.objective, card) > 0
    ),
    "holds-lead": lambda t, total: t.after.leader in t.friends and t.after.total(t.after.leader) == total,
    "leaves-rivals": lambda t, objective: all(
        not t.is_rival(seat) or not laid or has("trap", *laid) or t.worth(objective, *laid) < 0
        for seat, laid in enumerate(t.now.laid)
    ),
    "trap": lambda t: has("trap", t.card) and not (t.after.ended and t.after.leader == t.me),
    "poor-card": lambda t, card, objective: (
        (card, objective) == (t.card, t.after.objective) and t.worth(objective, card) < 0
    ),
    "poor-flip": lambda t, **facts: t.flips and CHECKS["poor-card"](t, **facts),
    "behind": lambda t, total, seat, theirs: (
        t.is_rival(seat)
        and (t.after.total(t.me), t.after.leader, t.after.total(seat)) == (total, seat, theirs)
    ),
    "loses-round": lambda t, seat: t.is_rival(seat) and t.after.ended.winner == seat,
    "long-odds": lambda t, bad, cards: t.count(lambda _, end: t.is_rival(end.leader)) == (bad, cards),
    "frees-rival": lambda t, seat: t.is_rival(seat) and t.claws(seat, "trap"),
    "breaks-lead": lambda t, total: (
        t.now.leader in t.friends and t.claws(t.now.leader) and t.now.total(t.now.leader) == total
    ),
}
