matrix-menu-hint = Odpověz číslem.
matrix-no-keys = Nemůžu ti poslat karty, protože žádné tvoje zařízení nemá volný šifrovací klíč. Otevři aplikaci, která umí šifrovat, a karty přijdou, nejpozději v tvém dalším tahu. Pokud žádnou nemáš, založ si se mnou přímý chat bez šifrování.
matrix-poll-answered = Vybráno
matrix-poll-closed = Tahle volba už skončila
matrix-poll-question = Vyber klepnutím
matrix-result = Hra skončila
matrix-room-name = Brloh: tvoje karty
matrix-room-topic = Tuhle místnost vidíš jen ty. Během hry sem chodí tvoje karty.
