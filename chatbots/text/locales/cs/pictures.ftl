# Words inside pictures. Room is tight: a long line is shrunk, then cut. No markup or emoji.

picture-seat = Místo { $number }
picture-to-act = Na tahu:
picture-winners =
    { $count ->
        [one] Vyhrává:
       *[other] Vyhrávají:
    }
picture-draw = Remíza
picture-last-move = Poslední tah:
picture-private = Tohle vidí jen
picture-review = Rozbor:
picture-seen-by = Takhle to vidí
picture-puzzle = Úloha, na tahu:
picture-puzzle-task = Najdi nejlepší tah
picture-move-played = zahráno
picture-move-better = lepší tah
picture-move-tempting = nabízelo se
picture-move-unmarked = { $move } (viz text)

## The review's chart

picture-chances = Šance na výhru
picture-percent = { $percent } %
picture-start = začátek
picture-end = konec hry
picture-costliest = největší chyby
