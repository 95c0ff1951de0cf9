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
picture-review = Review:
picture-seen-by = As seen by
picture-puzzle = Puzzle, to play:
picture-puzzle-task = Find the best move
picture-move-played = played
picture-move-better = better
picture-move-tempting = tempting
picture-move-unmarked = { $move } (see the text)

## The review's chart

picture-chances = Chances of winning
picture-percent = { $percent }%
picture-start = start
picture-end = end of the game
picture-costliest = the costliest decisions
