### Model-written.

command-web = Hrát nebo sledovat tento stůl na webu
button-web = 🖥 Otevřít stůl
button-play-here = 💬 Hrát v chatu

## In the chat

web-off = Ten, kdo mě provozuje, webovou stránku nezapnul, a tak se hraje tady.
web-link = 🖥 Tvé místo u stolu, platí jeden den. Odkaz nikomu nedávej, ukazuje tvé karty. Příkaz <b>/web</b> ho nahradí novým.
    { $link }
web-sent = Odkaz máš v našem soukromém chatu. Jestli si tam ještě nepíšeme, otevři ho a řekni si znovu.
web-watch = 🖥 Hru můžeš sledovat živě: { $link }
web-offer = 🖥 Kdo hraje, dostane příkazem <b>/web</b> živý stůl v prohlížeči. Pro diváky: { $link }
played-on-page = 🖥 Hraje se na webu, výsledek napíšu sem. Do chatu tě vrátí <b>/table</b>.

## In the terminal

page-open = Otevři v prohlížeči tuto adresu. Skončíš stiskem Ctrl-C.
    { $link }

## On the page

page-log = Průběh
page-rules = Pravidla
page-menu = Nabídka
page-close = Zavřít
page-cancel = Zpět
page-all-moves = Všechny tahy
page-you = ty
page-away = zastupuje AI
page-to-act = na tahu
page-winner = vyhrává
page-watching = Díváš se.
page-paused = ⏸ Je pauza.
page-offer = 🤝 Zrušení hry nabízí: { $names }
page-connecting = Připojuji se…
page-offline = Spojení se přerušilo. Připojuji se znovu…
page-no-access = Stůl je zavřený, nebo odkaz už neplatí. Otevři ho znovu z chatu či z terminálu.
page-too-many = U tohoto stolu je otevřeno moc stránek. Jednu zavři a načti tuto znovu.
page-tap-card = Klepni na kartu, nebo ji podrž a čti.
page-legal = lze vybrat
page-skip = Klepni kamkoli a hraje se dál.
page-chart = Totéž jako obrázek
