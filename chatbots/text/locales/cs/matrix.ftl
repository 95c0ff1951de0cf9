matrix-menu-hint = Odpověz číslem.
matrix-poll-question = Vyber klepnutím
matrix-room-name = Brloh: tvoje karty
matrix-room-topic = Tuhle místnost vidíš jen ty. Během hry sem chodí tvoje karty.
