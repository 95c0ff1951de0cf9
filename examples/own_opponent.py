"""An opponent of your own. Try: brloh arena smecka examples/own_opponent.py:Greedy random scripted"""


class Greedy:
    """Takes the best card that it can see, and draws blind if none beats the average."""

    brloh_games = ("smecka",)

    def choose(self, view):
        if view.phase == "claw":
            return "claw none"
        sign = 1 if view.objective == "wolf-pack" else -1
        average = sum(card.value for card in view.unseen) / max(len(view.unseen), 1)

        def worth(move):
            card = view.river[move.slot] if move.verb == "river" else None
            if move.verb == "take":
                card = view.seats[move.seat].hand[move.slot].card
            return sign * (card.value if card else average) - 100 * bool(card and "trap" in card.symbols)

        return max(view.moves, key=worth)
