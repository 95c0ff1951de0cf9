"""What an AI partner says about a card of its person's that it took or clawed."""

import random
import re
from pathlib import Path

from brloh.ai import advice
from brloh.ai.advice import partners_reasons
from brloh.engine import new_game
from brloh.engine.smecka.events import RoundEnded
from tests.ai.test_advice import check_words

SENTENCES = (Path(advice.__file__).parent / "games/smecka/locales/en.ftl").read_text("utf-8")


def symbols(card):
    return set(card.symbols) if card else set()


def is_good(card, objective):
    return card.value > 6 if objective == "wolf-pack" else card.value < 6


# Each is given a spectator's view before the partner's move, the laid cards after it, and the facts.
CHECKS = {
    "took-pairing": lambda v, laid, card: all("heart" in symbols(each) for each in laid[2]),
    "took-denies": lambda v, laid, card, seat: (
        "heart" in symbols(card) & set().union(*map(symbols, laid[seat]))
    ),
    "took-leads": lambda v, laid, card, total: total in [sum(c.value for c in laid[s]) for s in (0, 2)],
    "took-claw": lambda v, laid, card: "claw" in card.symbols,
    "took-season": lambda v, laid, card, objective: "season" in card.symbols and objective != v.objective,
    "took-heart": lambda v, laid, card: "heart" in card.symbols and len(laid[2]) == 1,
    "took-strong": lambda v, laid, card, objective: is_good(card, v.objective),
    "took-weak": lambda v, laid, card: "trap" in card.symbols or not is_good(card, v.objective),
    "took-spare": lambda v, laid, card: len(laid[0]) == 2,
    "took-blind": lambda v, laid, card: len(laid[0]) < 2,
    "clawed-trap": lambda v, laid, card: "trap" in card.symbols,
    "clawed-behind": lambda v, laid, card, seat, total: seat % 2 and v.seats[seat].total == total,
    "clawed-weak": lambda v, laid, card, objective: not is_good(card, v.objective),
    "clawed-turn": lambda v, laid, card: card in v.seats[0].laid,
}


def test_it_speaks_once_after_each_such_round_and_says_what_is_true():
    rng, said = random.Random(0), set()
    for seed in range(150):
        game, taken = new_game("smecka", 4, teams=True, seed=seed), []
        while not game.over:
            seat, before = game.to_act[0], game.view(None)
            moves = before.public_moves
            robbing = [move for move in moves if (seat, move.seat) == (2, 0) and rng.random() < 0.5]
            move = rng.choice(robbing or moves)
            events = game.play(seat, move)
            if (seat, move.seat) == (2, 0):
                laid = [[card for card in each.laid if card] for each in before.seats]
                laid[2] += [events[0].card] * (move.verb == "take")
                taken.append((move.verb == "claw", before, laid, events[0].card))
            why = next(iter(partners_reasons(game, 0, game.moves_played - 1).values()), None)
            has_ended = any(isinstance(event, RoundEnded) for event in events)
            assert bool(why) == (has_ended and bool(taken))
            if why:
                _, before, laid, card = max(reversed(taken), key=lambda each: each[0])
                facts = dict(why.facts)
                assert (facts.pop("round"), facts["card"]) == (before.round + 1, card)
                assert CHECKS[why.kind](before, laid, **facts), why
                if why.kind not in said:
                    check_words(why, new_game("smecka", 4, first_seat=0).view(0))
                said.add(why.kind)
            taken = [] if has_ended else taken
    assert (
        said
        == set(CHECKS)
        == set(re.findall(r"^smecka-reason-((?:took|clawed)-\S+)", SENTENCES, re.MULTILINE))
    )


def test_nobody_has_a_partner_outside_pairs():
    game = new_game("smecka", 4, seed=1)
    while not game.over:
        game.play(game.to_act[0], game.view(game.to_act[0]).moves[4 % len(game.view(game.to_act[0]).moves)])
    assert partners_reasons(game, 0, None) == {}
