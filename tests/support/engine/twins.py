"""Makes a game that one seat, or a spectator, cannot tell from another.

It changes the raw state and history by the rulebook's "who knows what", and uses neither `conceal` nor
`sample`, so it can judge them. A twin plays on, but its record does not replay.
"""

import dataclasses
import itertools
import random
import struct

from brloh.engine import Game
from brloh.engine.layout import ITEM, NONE
from brloh.engine.medved import state as medved
from brloh.engine.smecka import state as smecka


def twin(game, seat, seed=0):
    """`game` with all that `seat` (None for a spectator) cannot know changed at random."""
    rng = random.Random(seed)
    state, history = game.state, game._history.copy()
    state["rng"] = [rng.getrandbits(64) for _ in range(4)]
    state["log"]["rows"] = rng.randrange(4)
    rows = [list(row) for row in struct.iter_unpack("4h", history.log)]
    if game.name == "medved":
        _move_medved_cards(state, seat, rng)
        _rewrite_medved_past(rows, seat, rng)
    else:
        _move_smecka_cards(state, seat, rng)
        _rewrite_smecka_past(rows, seat, rng)
    history.log = bytearray().join(struct.pack("4h", *row) for row in rows)
    options = game._options and dataclasses.replace(game._options, seed=rng.getrandbits(128))
    return Game(game.name, state, options, history)


def _move_medved_cards(state, seat, rng):
    table, hands, offers = state["public"], state["hands"], state["offers"]
    players, current, deck_size = int(table["players"]), int(table["current"]), int(table["deck_size"])
    remembered = (table["shown"] if seat is None else hands[seat]).copy()
    others = [other for other in range(players) if other != seat]
    secret_offers = [other for other in others if offers[other] != NONE and seat != current]

    pool = state["deck"][:deck_size].tolist() + [offers[other] for other in secret_offers]
    for other in others:
        spare = hands[other, other] - remembered[other]
        pool += [card for card, count in enumerate(spare) for _ in range(count)]
    while True:
        rng.shuffle(pool)
        cards = iter(pool)
        for other in others:
            hands[other] = table["shown"]
            hands[other, other] = remembered[other]
            for _ in range(table["hand_size"][other] - remembered[other].sum()):
                hands[other, other, next(cards)] += 1
        if hands[current, current, : medved.BEARS].sum() >= table["owed"]:
            break
    for other in secret_offers:
        offers[other] = next(cards)
    state["deck"] = [*cards, *(rng.randrange(medved.KINDS) for _ in range(medved.CARDS - deck_size))]

    for book, size in enumerate(table["book_size"]):
        if seat is None or not table["explored"][seat, book]:
            state["books"][book, :size] = rng.sample(state["books"][book, :size].tolist(), int(size))


def _rewrite_medved_past(rows, seat, rng):
    code = actor = None
    for row in rows:
        if row[0] == ITEM:
            if code == medved.Logged.EXPLORER and seat != actor:
                row[1] = rng.randrange(2)
            continue
        code, actor = row[:2]
        if seat == actor:
            continue
        if code in (medved.Logged.DEALT, medved.Logged.DREW, medved.Logged.KEPT):
            row[2] = rng.randrange(medved.KINDS)
        if code == medved.Logged.DEALT or (
            code in (medved.Logged.CORSAIR, medved.Logged.OFFERED) and seat != row[2]
        ):
            row[3] = rng.randrange(medved.KINDS)


def _sees(seat, holder, slot, wins):
    holder_sees = {0: (0, 1), 1: (1,), 2: ()}[wins]
    return seat is not None and (slot in holder_sees) == (seat == holder)


def _move_smecka_cards(state, seat, rng):
    table, hands, stock = state["public"], state["hands"], state["stock"]
    faces, size = table["faces"], int(table["stock_size"])
    held = [
        (hands, (holder, slot))
        for holder in range(table["players"])
        for slot in range(2)
        if hands[holder, slot] != NONE and not _sees(seat, holder, slot, table["outward"][holder])
    ]
    places = held + [(stock, at) for at in reversed(range(size))]
    backs_in_sight = len(held) + 1 if faces["backs_show_colour"] else 0
    pool = [pile[at] for pile, at in places]
    rng.shuffle(pool)
    for number, (pile, at) in enumerate(places):
        fitting = [
            c for c in pool if number >= backs_in_sight or faces["colour"][c] == faces["colour"][pile[at]]
        ]
        pile[at] = card = rng.choice(fitting)
        pool.remove(card)
    stock[size:] = [rng.randrange(smecka.CARDS) for _ in range(smecka.CARDS - size)]


def _rewrite_smecka_past(rows, seat, rng):
    for row, item in itertools.pairwise(rows):
        for slot in range(2):
            if row[0] == smecka.Logged.DEALT and not _sees(seat, row[1], slot, item[1]):
                row[2 + slot] = rng.randrange(smecka.CARDS)
