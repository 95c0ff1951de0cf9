### Model-written.

command-web = Hrát na webu
button-web = 🖥 Otevřít stůl
button-play-here = 💬 Hrát v chatu

## In the chat

web-off = Ten, kdo mě provozuje, webovou stránku nezapnul, a tak se hraje tady.
web-link = 🖥 Tvoje hry na webu. Odkaz platí jeden den a nikomu ho nedávej, ukazuje tvé karty. Příkaz <b>/web</b> ho nahradí novým.
    { $link }
web-sent = Odkaz máš v našem soukromém chatu. Jestli si tam ještě nepíšeme, otevři ho a řekni si znovu.
button-open-link = 🖥 Otevřít stránku
web-watch = 🖥 Hru můžeš sledovat živě: { $link }
web-offer = 🖥 Kdo hraje, dostane příkazem <b>/web</b> živý stůl v prohlížeči. Pro diváky: { $link }
web-turn = 👉 Na webu jsi na tahu: { $table }
    { $link }
web-turn-type = Otevřeš ho příkazem <b>/web</b>.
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
page-to-act = na tahu
page-winner = vyhrává
page-watching = Díváš se.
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
page-not-now = To teď nejde.
page-games-won = Vyhrané hry
page-open-it = Ukázat
page-next-game = ▶️ Další hra
page-match = Zápas { $score }
page-lesson = Lekce { $number }/{ $count }

## The home

page-greeting = { $name }
page-play = ▶️ Hrát
page-set-up = 👥 Připravit stůl
page-learn = 🎓 Naučit se
page-learn-on = 🎓 Lekce { $number }/{ $count }
page-ladder = { $beaten ->
    [0] Stoupej po žebříku: poraz AI bez rad
   *[other] Žebřík: máš za sebou úroveň { $beaten }
}
page-shelf-tables = Tvoje stoly
page-shelf-tournaments = Turnaje
page-shelf-past = Odehrané hry
page-shelf-standings = Pořadí ve tvých chatech
page-state-called = Čeká se na tvou odpověď
page-state-yours = Jsi na tahu
page-state-theirs = Hrají ostatní
page-state-lobby = Ještě není rozdáno
page-state-paused = Pauza
page-past = { $outcome ->
    [won] Výhra
    [lost] Prohra
    [drawn] Remíza
   *[void] Nepočítá se
} · { $days ->
    [0] dnes
    [1] včera
   *[other] před { $days } dny
}
page-forget = Smazat moje jméno a hry
page-puzzle = 🧩 Dnešní úloha

## Before the deal

page-setting-game = Hra
page-setting-teams = Kdo s kým
page-setting-seats = Počet míst
page-setting-partner = S kým chceš hrát
page-setting-level = Úroveň AI
page-setting-series = Délka
page-setting-clock = Čas na tah
page-setting-stakes = O co se hraje
page-singles = Každý za sebe
page-stakes-rated = 🏅 O body
page-stakes-unrated = Pro radost
page-stakes-hints = 💡 S radami
page-ai = AI
page-host = Pořádá hru
page-ready = Může hrát
page-asked = Rozmýšlí se
page-deal-now = ▶️ Rozdat hned
page-invite = 👥 Pozvat kamarády
page-send-link = Pošli kamarádům tento odkaz
page-share = Sdílet
page-copy = Kopírovat
page-copied = Odkaz je zkopírovaný.
page-invited = { $name } tě zve ke hře.
page-your-name = Tvoje jméno
page-sit-down = 🙋 Přisednout
page-are-you-ready = Můžeš teď hrát?
page-waiting-for = Ještě chybí: { $names }.

## Over any screen

page-your-turn = 👉 <b>Jsi na tahu</b>: { $table }
page-call-fixture = začíná tvůj turnajový zápas. Už čeká: { $names }.
page-call-match = zápas pokračuje. Už čeká: { $names }.
page-call-rematch = dáme odvetu? Už čeká: { $names }.
page-call-deal = bude se rozdávat. Už čeká: { $names }.
page-call-resume = hrajeme dál? Už čeká: { $names }.
page-decline = Ne, díky

## A tournament, and a review

page-tournament-lobby = V chatu běží přihlašování.
page-tournament-playing = Turnaj se právě hraje.
page-tournament-over = Turnaj skončil.
page-entrant = Kdo
page-tie-bye = Bez soupeře
page-tie-walkover = Kontumačně
page-tie-unplayed = neodehráno
page-chances = Šance na výhru
page-chances-of = Graf ukazuje, jakou šanci na výhru má { $names }.
page-previous = O tah zpět
page-next = O tah dál
page-played = Zahráno
page-better = Lepší tah
