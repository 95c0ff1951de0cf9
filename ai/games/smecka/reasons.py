"""What speaks for and against a move in Smečka, from the seat's view. locales/en.ftl has the sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from statistics import fmean
from typing import Any

from brloh.ai.claims import Claim, claim
from brloh.ai.games.smecka.standing import Standing, possible_cards, seen_cards
from brloh.engine import Move
from brloh.engine.smecka.deck import ForestCard, Symbol
from brloh.engine.smecka.state import SLOTS, WINS_NEEDED
from brloh.engine.smecka.view import SmeckaView

HEART, SEASON, CLAW, TRAP = Symbol
SURE = 3  # the strength of a won round; a lead has about 1, and a chance of one less
TWO_SIDED = {
    "may-lead": ("long-odds",),
    "may-pair": ("long-odds",),
    "beats-seen": ("long-odds",),
    "awaits-flip": ("poor-card", "poor-flip", "behind"),
}


def merits(view: SmeckaView, move: Move) -> Iterator[Claim]:
    now = Standing.of(view)
    if move.verb == "claw":
        yield from _clawing(now, move)
        return
    cards = possible_cards(view, move)
    if len(cards) == 1:
        yield from _taking(now, move, cards[0])
    else:
        yield from _drawing(now, move, cards)
    if not now.laid[now.me]:
        yield from _keeping(now, move)
    if len(cards) > 1:
        yield from _guessing(now, move, cards)


def drawbacks(view: SmeckaView, move: Move) -> Iterator[Claim]:
    now = Standing.of(view)
    if move.verb == "claw":
        card, after = now.clawed_by(move)
        if move.seat in now.rivals and card and TRAP in card.symbols:
            yield claim("frees-rival", seat=move.seat)
        if now.leader is not None and now.clear_leader in now.friends and move.seat == now.leader:
            yield claim("breaks-lead", total=now.total(now.leader))
    elif len(cards := possible_cards(view, move)) == 1:
        after = now.laying(cards[0])
        if TRAP in cards[0].symbols and after.winner is None:
            yield claim("trap")
        if not now.laid[now.me] and (worth := after.worth(cards[0])) < 0:
            kind = "poor-card" if after.sign == now.sign else "poor-flip"
            yield claim(kind, card=cards[0], objective=after.objective).on("poor", -worth)
    else:
        after = now
        behind = sum(now.laying(card).is_behind for card in cards)
        if 2 * behind > len(cards):
            yield claim("long-odds", bad=behind, cards=len(cards)).on("behind", behind / len(cards))
    if after.winner in now.rivals:
        yield claim("loses-round", seat=after.winner).on("behind", SURE)
    elif after.is_behind and after.leader is not None and not after.is_trapped(now.me):
        theirs = after.total(after.leader)
        yield claim("behind", total=after.total(now.me), seat=after.leader, theirs=theirs).on("behind", 1)


def in_english(facts: Mapping[str, Any]) -> dict[str, str]:
    card = facts.get("card")
    return {"card": f"[{' '.join((str(card.value), *card.symbols))}]"} if card else {}


def effort(view: SmeckaView, move: Move) -> int:
    """A Claw that is not used is simplest, and a card in sight is simpler than a guess or another Claw."""
    if move.verb == "claw":
        return (move.slot is not None) + (move.seat is not None)
    cards = possible_cards(view, move)
    return 2 if len(cards) > 1 else CLAW in cards[0].symbols


def _winning(why: Claim) -> Claim:
    return replace(why.on("round", SURE), wins=True)


def _ending(now: Standing, after: Standing) -> Iterator[Claim]:
    """For a move that ends the round."""
    view, winner = now.view, after.winner
    if winner == now.me:
        yield _winning(claim("wins-round", total=after.total(winner), objective=after.objective))
    elif winner is not None and winner in now.friends:
        yield _winning(claim("partner-wins", seat=winner, total=after.total(winner)))
    elif winner is not None and view.seats[winner].wins < max(view.seats[seat].wins for seat in now.rivals):
        yield claim("lesser-winner", seat=winner, wins=view.seats[winner].wins).on(
            "winner", -view.seats[winner].wins
        )


def _taking(now: Standing, move: Move, card: ForestCard) -> Iterator[Claim]:
    me, after = now.me, now.laying(card)
    if after.is_paired(me):
        yield _winning(claim("pairing"))
        return
    if after.is_over:
        yield from _ending(now, after)
        return
    if HEART in card.symbols:
        for seat in now.heart_seekers:
            yield claim("denies-heart", seat=seat)
    if after.is_clawing:
        yield from _taking_claw(now, after)
    # A flip that hands the lead to the leader's partner hurts no rival.
    leaders = (now.leader, after.leader)
    is_handed_over = any(side in (leaders, leaders[::-1]) for side in map(tuple, now.view.sides))
    flips = after.sign != now.sign and not is_handed_over
    if (
        flips
        and now.leader is not None
        and now.clear_leader in now.rivals
        and after.leader not in (now.leader, me)
    ):
        yield claim("flips-leader", objective=after.objective, seat=now.leader, total=now.total(now.leader))
    if now.laid[me]:
        yield from _second_card(now, after)
    else:
        yield from _first_card(now, move, card)
    yield from _denying(now, card)
    if flips:
        yield from _flipping(now, after)
    if after.is_clawing and now.laid[me]:
        yield claim("claw-choice")
    if now.laid[me] and not after.is_trapped(me):
        yield from _hoping_for_flip(after, move)


def _taking_claw(now: Standing, after: Standing) -> Iterator[Claim]:
    if now.is_trapped(now.me):
        yield claim("claw-for-trap")
    for seat in now.heart_seekers:
        yield claim("claw-for-heart", seat=seat)
    if (leader := after.clear_leader) is not None and leader in now.rivals:
        yield claim("claw-for-leader", seat=leader, total=after.total(leader))
    for own in now.laid[now.me]:
        if after.worth(own) < 0:
            yield claim("claw-for-swap", card=own)


def _second_card(now: Standing, after: Standing) -> Iterator[Claim]:
    me, total, objective = now.me, after.total(now.me), after.objective
    if after.clear_leader != me:
        return
    strength = 1 + after.margin(me) / 1000
    if (seat := after.best_of(now.rivals)) is not None:
        facts = {"total": total, "seat": seat, "theirs": after.total(seat)}
        if after.sign == now.sign:
            yield claim("leads", **facts).on("round", strength)
        else:
            yield claim("flips-and-leads", objective=objective, **facts).on("round", strength)
    elif after.margin(me) > 0:
        kind = "strong-total" if after.sign == now.sign else "flips-to-total"
        yield claim(kind, objective=objective, total=total).on("round", strength)


def _first_card(now: Standing, move: Move, card: ForestCard) -> Iterator[Claim]:
    after, view = now.laying(card), now.view
    seen = {other: each for other, each in seen_cards(view).items() if other != move}
    if HEART in card.symbols and any(HEART in seen[other].symbols for other in seen if now.is_hidden(other)):
        yield claim("heart-in-hand")
    if TRAP in card.symbols:
        return
    spread = fmean(abs(now.worth(each)) for each in view.deck.cards)
    plans = [(after.laying(each), each) for other, each in seen.items() if now.is_hidden(other)]
    for end, second in sorted(plans, key=lambda plan: -plan[0].margin(now.me)):
        if end.margin(now.me) >= spread and not end.is_trapped(now.me):
            kind = "plans-total" if end.sign == after.sign else "plans-flip"
            facts = {"card": second, "total": end.total(now.me), "objective": end.objective}
            yield claim(kind, **facts).on("plan", end.margin(now.me))
    values = [each.value for each in seen.values() if TRAP not in each.symbols]
    is_best = all(after.sign * (card.value - value) >= 0 for value in values)
    is_strong, flips = after.worth(card) > 0, after.sign != now.sign
    if is_strong and flips:
        yield claim("flips-to-total", objective=after.objective, total=card.value).on(
            "card", after.worth(card)
        )
    elif is_strong and is_best:
        yield claim("best-card", card=card, objective=after.objective).on("card", after.margin(now.me))
    if HEART in card.symbols:
        if any(HEART in each.symbols for each in seen.values()):
            yield claim("heart-in-sight")
        elif hearts := sum(HEART in each.symbols for each in view.unseen):
            yield claim("first-heart", good=hearts, cards=len(view.unseen))
    if is_strong and not flips:
        beaten = sum(after.sign * (card.value - each.value) > 0 for each in view.unseen)
        facts = {"card": card, "objective": after.objective, "beaten": beaten, "cards": len(view.unseen)}
        if 2 * beaten > len(view.unseen):
            yield claim("good-card", **facts).on("card", after.margin(now.me))
    yield from _hoping_for_flip(after, move)


def _hoping_for_flip(after: Standing, move: Move) -> Iterator[Claim]:
    view = after.view
    left = [*view.unseen, *(card for other, card in seen_cards(view).items() if other != move)]
    if (seasons := sum(SEASON in card.symbols for card in left)) and after.margin(after.me) < 0:
        facts = {"total": after.total(after.me), "objective": after.flipped.objective, "seasons": seasons}
        yield claim("awaits-flip", **facts).on("flip", -after.margin(after.me))


def _flipping(now: Standing, after: Standing) -> Iterator[Claim]:
    for seat in sorted(now.rivals, key=after.margin):
        if after.margin(seat) < 0 and not now.is_trapped(seat):
            yield claim("flips-rival", objective=after.objective, seat=seat, total=now.total(seat))


def _denying(now: Standing, card: ForestCard) -> Iterator[Claim]:
    for seat in now.rivals:
        theirs = now.laying(card, seat) if len(now.laid[seat]) == 1 else None
        if theirs and theirs.clear_leader == seat and theirs.margin(seat) > 0:
            yield claim("denies-card", seat=seat, card=card, total=theirs.total(seat)).on(
                "denies", theirs.margin(seat)
            )


def _drawing(now: Standing, move: Move, cards: tuple[ForestCard, ...]) -> Iterator[Claim]:
    me, count, holder = now.me, len(cards), move.seat
    ends = [now.laying(card) for card in cards]
    hearts = sum(HEART in card.symbols for card in cards)
    if hearts and holder in now.heart_seekers:
        yield claim("may-deny-heart", seat=holder, good=hearts, cards=count)
    if now.laid[me]:
        is_contested = now.best_of(now.rivals) is not None
        good = sum(end.is_paired(me) or (is_contested and end.leader == me) for end in ends)
        if good and good == sum(end.is_paired(me) for end in ends):
            yield claim("may-pair", good=good, cards=count).on("round", good / count)
        elif good:
            yield claim("may-lead", good=good, cards=count).on("round", good / count)
    seen = [now.laying(card) for card in seen_cards(now.view).values()]
    if seen and not now.is_trapped(me):
        best = max((end.margin(me) for end in seen if not end.is_trapped(me)), default=-inf)
        good = sum(end.margin(me) > best and not end.is_trapped(me) for end in ends)
        if 3 * good >= count:
            yield claim("beats-seen", good=good, cards=count).on("beats", good / count)


def _guessing(now: Standing, move: Move, cards: tuple[ForestCard, ...]) -> Iterator[Claim]:
    """The lesser reasons for an unseen card."""
    claws, holder = sum(CLAW in card.symbols for card in cards), move.seat
    if claws and (now.is_trapped(now.me) or now.leader in now.rivals):
        yield claim("may-claw", good=claws, cards=len(cards)).on("claw", claws / len(cards))
    if holder is not None and holder in now.rivals and len(now.laid[holder]) < SLOTS and now.is_hidden(move):
        left = sum(held is not None for held in now.view.seats[holder].hand) - 1
        yield claim("robs", seat=holder, cards=left).on("robs", -left)
    if move.verb == "deck":
        hidden = {other.seat for other in now.view.moves if now.is_hidden(other)}
        for seat in now.rivals:
            if seat in hidden and any(played.seat == seat for played in now.view.trail):
                yield claim("passed-over", seat=seat)


def _keeping(now: Standing, move: Move) -> Iterator[Claim]:
    """Own cards that the others cannot see."""
    for other, card in seen_cards(now.view).items():
        if other != move and now.is_hidden(other) and TRAP not in card.symbols:
            is_strong = now.worth(card) > 0
            if is_strong or card.symbols:
                yield claim("keeps-card", card=card).on(f"keeps {other}")


def _clawing(now: Standing, move: Move) -> Iterator[Claim]:
    (card, after), seat = now.clawed_by(move), move.seat
    if after.is_over:
        yield from _ending(now, after)
    if card is None:
        if now.leader is not None and now.clear_leader in now.friends:
            yield claim("holds-lead", total=now.total(now.leader))
        theirs = [seat for seat in now.rivals if now.laid[seat]]
        if theirs and all(now.is_trapped(seat) or now.margin(seat) < 0 for seat in theirs):
            yield claim("leaves-rivals", objective=now.objective)
    elif seat is None:
        yield from _clawing_river(now, card)
    elif seat in now.friends:
        yield from _clawing_friend(now, seat, card)
    else:
        yield from _clawing_rival(now, seat, card)


def _clawing_river(now: Standing, card: ForestCard) -> Iterator[Claim]:
    if HEART in card.symbols:
        for seat in now.heart_seekers:
            yield claim("denies-heart", seat=seat)
    if all(len(now.laid[seat]) == SLOTS for seat in now.rivals):
        return
    yield from _denying(now, card)
    if SEASON in card.symbols:
        yield claim("removes-season", objective=now.flipped.objective)
    if CLAW in card.symbols:
        yield claim("removes-claw")
    if HEART in card.symbols:
        yield claim("removes-heart")
    if TRAP not in card.symbols and now.worth(card) > 0:
        yield claim("removes-card", card=card, objective=now.objective).on("removes", now.sign * card.value)


def _clawing_friend(now: Standing, seat: int, card: ForestCard) -> Iterator[Claim]:
    own = seat == now.me
    if TRAP in card.symbols:
        yield claim("sheds-trap") if own else claim("frees-partner", seat=seat)
    if own and all(len(laid) == SLOTS for laid in now.laid):
        yield claim("plays-last")
    if now.worth(card) < 0:
        facts = {"card": card, "objective": now.objective}
        found = claim("swaps-card", **facts) if own else claim("swaps-partner", seat=seat, **facts)
        yield found.on("swaps", -now.worth(card))
    if now.leader is not None and now.clear_leader in now.rivals:
        yield claim("another-try", seat=now.leader, total=now.total(now.leader))


def _clawing_rival(now: Standing, seat: int, card: ForestCard) -> Iterator[Claim]:
    if HEART in card.symbols and seat in now.heart_seekers:
        yield claim("takes-heart", seat=seat)
    if now.is_trapped(seat):
        return
    if seat == now.clear_leader:
        yield claim("breaks-leader", seat=seat, total=now.total(seat))
    if now.worth(card) > 0:
        facts = {"seat": seat, "card": card, "objective": now.objective}
        yield claim("takes-strong", **facts).on("takes", now.sign * card.value)
    if now.view.seats[seat].wins == WINS_NEEDED - 1:
        yield claim("stops-winner", seat=seat)
    if now.margin(seat) < 0 and any(SEASON in each.symbols for each in now.view.unseen):
        facts = {"seat": seat, "total": now.total(seat), "objective": now.flipped.objective}
        yield claim("guards-flip", **facts).on("guards", -now.sign * card.value)
