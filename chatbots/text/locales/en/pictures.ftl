# Words inside pictures. Room is tight: a long line is shrunk, then cut. No markup or emoji.

picture-seat = Player { $number }
picture-to-act = To play:
picture-winners =
    { $count ->
        [one] Winner:
       *[other] Winners:
    }
picture-draw = A draw
picture-last-move = Last move:
picture-private = Private view:
picture-deck = Deck

## Medvěd

picture-turn = Turn { $number }
picture-goal = Collect all four parts
picture-pirate-odds = pirate { $percent }%
picture-discards = Discards
picture-pass = passes
picture-discard = discards
picture-lost-hand = gives up the hand
picture-no-cards = You have no cards

## Smečka

picture-round = Round { $number }
picture-river = River
picture-under-deck = Under the deck
picture-hand = In hand
picture-laid = Laid
picture-total = Total
picture-pair = Pair { $letter }
picture-outward = Faces outward: only the other players see it
picture-round-won = Round { $number } won by
picture-round-void = Nobody won round { $number }

## The review's chart

picture-chances = Chances of winning
picture-percent = { $percent }%
picture-start = start
picture-end = end of the game
picture-costliest = the costliest decisions
