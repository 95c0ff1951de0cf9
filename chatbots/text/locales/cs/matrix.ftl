matrix-menu-hint = Odpověz číslem.
matrix-poll-question = Vyber klepnutím
matrix-room-name = Brloh: tvoje karty
matrix-room-topic = Tuhle místnost vidíš jen ty. Chodí sem tvoje karty a můžeš odsud i hrát.
