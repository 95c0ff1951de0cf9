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
picture-private = Soukromý pohled:
picture-deck = Balíček

## Medvěd

picture-turn = { $number }. tah
picture-goal = Najdi všechny 4 součástky
picture-pirate-odds = pirát { $percent } %
picture-discards = Odhozené
picture-pass = vynechává
picture-discard = odhazuje
picture-lost-hand = přichází o karty
picture-no-cards = Nemáš žádné karty

## Smečka

picture-round = { $number }. kolo
picture-river = Řeka
picture-under-deck = Pod balíčkem
picture-hand = V ruce
picture-laid = Vyložené
picture-total = Součet
picture-pair = Tým { $letter }
picture-outward = Lícem ven: vidí ji jen ostatní u stolu
picture-round-won = { $number }. kolo vyhrává
picture-round-void = { $number }. kolo nikdo nevyhrál

## The review's chart

picture-chances = Šance na výhru
picture-percent = { $percent } %
picture-start = začátek
picture-end = konec hry
picture-costliest = nejdražší rozhodnutí
