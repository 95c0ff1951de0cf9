"""Checks each claim about a Medvěd move by playing the move in games that the seat cannot tell from its own.

It shares no code with the claims. A check is given a `Trial`, and the claim's facts by name.
"""

from collections import Counter
from functools import cached_property
from itertools import permutations

from brloh.engine import Game
from brloh.engine.medved import events
from brloh.engine.medved.names import BEARS, CARDS


class Trial:
    def __init__(self, game, seat, move):
        self.game, self.me, self.move = game, seat, move
        self.view = game.view(seat)
        self.hand = Counter(self.view.hand)
        self.needs = self.needs_of(seat)

    def needs_of(self, seat):
        return set(BEARS) - set(self.view.seats[seat].parts)

    def hand_of(self, seat):
        return Counter(self.game.view(seat).hand)

    def book(self, bear, view=None):
        return (view or self.view).books[BEARS.index(bear)]

    def pages(self, bear):
        """The book as it really lies: 1 is a pirate."""
        return self.game.state["books"][BEARS.index(bear)][: self.book(bear).size].tolist()

    @cached_property
    def played(self):
        game = self.game.copy()
        return game, game.play(self.me, self.move)

    @cached_property
    def after(self):
        return Counter(self.played[0].view(self.me).hand)

    @cached_property
    def kept(self):
        """What the move leaves of the hand, were no pirate to come."""
        if self.move.verb == "set":
            return self.hand - Counter({self.move.word: 3})
        if self.move.verb != "pay":
            return self.after
        return self.hand - Counter([self.move.word])

    def loses(self, seat):
        """How many cards the move takes from a rival, once Suppino's offers are in."""
        game = self.played[0].copy()
        drew = sum(isinstance(event, events.Drew) and event.seat == seat for event in self.played[1])
        while game.view(None).phase == "offer":
            game.play(game.to_act[0], game.view(game.to_act[0]).moves[0])
        return self.hand_of(seat).total() + drew - len(game.view(seat).hand)

    def part_chance(self, move=None):
        """Over every order of the book that the seat thinks possible, paying Knights last and defending."""
        move = move or self.move
        bear = self.view.opening or move.word
        orders = {tuple(self.pages(bear))} if self.book(bear).pages else set(permutations(self.pages(bear)))
        found = 0
        for order in orders:
            state = self.game.state
            state["books"][BEARS.index(bear)][: len(order)] = order
            game = Game.from_state("medved", state)
            game.play(self.me, move)
            while (view := game.view(self.me)).phase in ("pay", "defend"):
                game.play(self.me, min(view.moves, key=lambda m: m.word == "knight" or m.verb == "yield"))
            found += bear in view.seats[self.me].parts
        return round(100 * found / len(orders))

    def odds_after_crabson(self, bear):
        game = self.game.copy()
        game.play(self.me, "crabson")
        return round(100 * self.book(bear, game.view(self.me)).pirate_odds)

    def odds(self, bear):
        return round(100 * self.book(bear).pirate_odds)

    def unseen(self):
        state = self.game.state
        cards = Counter(CARDS[card] for card in state["deck"][: self.view.deck_size])
        for seat, player in enumerate(self.view.seats):
            cards += self.hand_of(seat) - Counter(player.known)
        return cards

    def gains(self, card, copies=None):
        return self.after[card] == self.hand[card] + 1 == (copies or self.after[card])

    def surely_holds(self, seat, card):
        known = self.view.seats[seat].known.count(card)
        assert self.hand_of(seat)[card] >= known
        return known

    def steal_odds(self, seat, card):
        return round(100 * self.surely_holds(seat, card) / self.hand_of(seat).total())

    def can_keep(self, bears):
        """Whether that many bears are left once Edward is paid."""
        return bears_in(self.kept) - max(0, self.view.owed - 1) >= bears


def bears_in(hand):
    return sum(hand[bear] for bear in BEARS)


def has_edward_ready(hand):
    return hand["edward"] > 0 and bears_in(hand) >= 3


def lowest_risk(t):
    return min(100 - t.part_chance(move) for move in t.view.moves if move.verb in ("set", "edward"))


CHECKS = {
    "last-part": lambda t, percent: t.needs == {t.move.word} and t.part_chance() == percent,
    "no-pirates": lambda t, book: book == t.move.word and 1 not in t.pages(book),
    "seen-part": lambda t, book: book in t.view.seats[t.me].explored and t.pages(book)[0] == 0,
    "knight-covers": lambda t, knights, percent: (
        t.kept["knight"] >= knights > 0 and t.part_chance() == percent
    ),
    "part-odds": lambda t, pirates, cards, percent: (
        (sum(pages := t.pages(t.move.word)), len(pages), t.part_chance()) == (pirates, cards, percent)
    ),
    "clears-pirate": lambda t, book: t.book(book).pages and t.pages(book)[0] == 1 and t.part_chance() == 0,
    "saves-edward": lambda t: t.move.verb == "set" and t.kept["edward"] and len(t.needs) > 1,
    "furthest-book": lambda t, book, bears: (
        book == t.move.word and 3 - t.hand[book] == bears == max(3 - t.hand[other] for other in t.needs)
    ),
    "defends": lambda t, percent: t.move.verb == "defend" and t.part_chance() == percent,
    "second-pirate": lambda t: t.move.verb == "yield" and t.pages(t.view.opening)[0] == 1,
    "clears-book": lambda t: t.book(t.view.opening, t.played[0].view(None)).pirates_out == 2,
    "completes-set": lambda t, book: book in t.needs and t.gains(book, 3),
    "makes-pair": lambda t, book: book in t.needs and t.gains(book, 2),
    "starts-set": lambda t, book: book in t.needs and t.gains(book, 1),
    "readies-edward": lambda t: has_edward_ready(t.after),
    "gains-knight": lambda t: t.gains("knight"),
    "gains-card": lambda t, card: t.gains(card),
    "denies-bear": lambda t, seat, book: t.needs_of(seat) == {book} and t.gains(book),
    "draws-for-set": lambda t, good, cards: (
        cards == t.unseen().total()
        and good == sum(card in t.needs and t.hand[card] == 2 for card in t.unseen().elements())
    ),
    "draws": lambda t: t.after.total() == t.hand.total() + 1 and t.played[0].view(None).phase == "play",
    "pays-all": lambda t: t.view.owed == bears_in(t.hand),
    "useless-offer": lambda t, seat, book: (
        (seat, book) == (t.view.current, t.move.word) and book not in t.needs_of(seat)
    ),
    "spare-bear": lambda t, book: book not in t.needs and t.kept[book] < t.hand[book],
    "surplus-knight": lambda t: t.move.word == "knight" and t.kept["knight"] >= 2 and t.can_keep(2),
    "opened-bear": lambda t, card: card == t.move.word == t.view.opening,
    "surplus-bear": lambda t, book: book == t.move.word and t.kept[book] >= 3,
    "idle-crabson": lambda t: t.move.word == "crabson" and sum(sum(t.pages(bear)) for bear in BEARS) == 8,
    "has-another": lambda t, card, held: t.hand[card] == held > 1 and t.kept[card],
    "sheds": lambda t: t.hand.total() > 5,
    "robs-set": lambda t, seat, book, bears: (
        book in t.needs_of(seat) and t.surely_holds(seat, book) == bears and t.loses(seat) == 1
    ),
    "robs-leader": lambda t, seat, book, cards: (
        t.needs_of(seat) == {book} and t.hand_of(seat).total() == cards and t.loses(seat) == 1
    ),
    "robs-first": lambda t, seat, parts: (
        [other for other, each in enumerate(t.view.seats) if len(each.parts) >= parts] == [seat]
        and len(t.view.seats[seat].parts) == parts
        and t.loses(seat) == 1
    ),
    "steals-third": lambda t, seat, card, percent: (
        card in t.needs and t.hand[card] - (card == "corsair") == 2 and t.steal_odds(seat, card) == percent
    ),
    "steals-edward": lambda t, seat, percent: t.loses(seat) == 1 and t.steal_odds(seat, "edward") == percent,
    "spare-corsair": lambda t, seat: "corsair" not in t.needs and t.loses(seat) == 1,
    "steals": lambda t, seat, cards: (
        t.after.total() == t.hand.total() and t.hand_of(seat).total() == cards + 1
    ),
    "demands": lambda t, rivals: len(t.played[0].to_act) == rivals,
    "raises-risk": lambda t, seat, book, before, percent: (
        book in t.needs_of(seat) and t.odds(book) == before < percent == t.odds_after_crabson(book)
    ),
    "spoils-look": lambda t, seat, book: (
        book in t.needs_of(seat)
        and t.book(book, t.game.view(seat)).pages
        and not t.book(book, t.played[0].view(seat)).pages
    ),
    "looks-first": lambda t, book, percent: (
        book in t.needs and t.odds(book) == percent and (t.after[book] >= 3 or has_edward_ready(t.after))
    ),
    "looks": lambda t, book, percent: (
        book in t.needs and t.odds(book) == percent and t.book(book, t.played[0].view(t.me)).pages
    ),
    "shuffles-pirate": lambda t, book: t.odds(book) == 100 and not t.book(book, t.played[0].view(t.me)).pages,
    "waits": lambda t, percent: lowest_risk(t) == percent,
    "keeps-bears": lambda t, book, bears: book in t.needs and t.kept[book] >= bears and t.can_keep(bears),
    "keeps-bear": lambda t, card: card in t.needs and t.kept[card] and t.can_keep(1),
    "keeps-edward": lambda t, bears: t.kept["edward"] and t.can_keep(bears),
    "keeps-knight": lambda t: t.kept["knight"] and t.can_keep(1),
    "keeps-digger": lambda t: t.kept["digger"] and not (t.needs - {"digger"}) & set(t.view.discards),
    "keeps-pipp": lambda t: t.kept["pipp"] and t.view.discards[-1] not in t.needs,
    "keeps-pirates-out": lambda t, book: book in t.needs and t.odds_after_crabson(book) > t.odds(book),
    "keeps-card": lambda t, card: t.kept[card] and t.can_keep(card in BEARS),
    "risks-hand": lambda t, percent: 100 - t.part_chance() == percent,
    "loses-hand": lambda t: t.hand["knight"] and not t.after,
    "breaks-up": lambda t, book, bears: book in t.needs and t.hand[book] == bears > t.kept[book],
    "loses-knight": lambda t: t.hand["knight"] == 1 and not t.kept["knight"],
    "loses-edward": lambda t: has_edward_ready(t.hand) and not has_edward_ready(t.kept),
    "helps-rival": lambda t, seat, book: (
        (seat, book) == (t.view.current, t.move.word) and book in t.needs_of(seat)
    ),
    "own-pirates": lambda t, book: book in t.needs and t.odds_after_crabson(book) > t.odds(book),
    "idle-look": lambda t, book: book == t.move.word and book not in t.needs,
    "gains-spare": lambda t, book: book not in t.needs and t.after[book] >= max(1, t.hand[book]),
}
