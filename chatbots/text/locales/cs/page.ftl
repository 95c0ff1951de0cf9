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
page-cancel = Zrušit výběr
page-all-moves = Všechny tahy
page-you = Ty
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
page-tap-card = Klepni na svítící kartu. Podržením ji přečteš.
page-legal = lze vybrat
page-chart = Totéž jako obrázek
page-back = Zpět
page-go-on = Pokračovat
page-loading = Načítám…
page-not-loaded = Část stránky se nenačetla. Zkouším to znovu…
page-unreachable = Herní server neodpovídá. Zkontroluj připojení, já to zkouším dál.
page-no-script = Tato stránka potřebuje JavaScript. Hrát se dá i v chatu.
page-result = Výsledek
page-see-table = Ukázat stůl
page-sound-on = 🔊 Zapnout zvuk
page-sound-off = 🔇 Vypnout zvuk
page-top-first = Odshora
page-won = Vyhráváš!
page-lost = Tentokrát to nevyšlo
page-over = Hra skončila
