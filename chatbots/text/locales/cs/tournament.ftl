### Model-written. Names stand only in the nominative, and verbs in the present tense, so that nothing has a gender.

command-tournament = Vyřazovací turnaj, liga nebo švýcar pro tento chat

words-knockout = pavouk, vyřazovací, pohár
words-league = liga
words-swiss = švýcar, švýcarský
words-round = kolo, kola
words-tournament-join = přihlásit, hraju
words-tournament-leave = odhlásit, odstoupit
words-tournament-ready = hrát, můžu
words-tournament-standings = tabulka, pořadí, výsledky
words-tournament-rules = pravidla
words-tournament-winners = vítězové
words-tournament-more = další, nápověda
words-tournament-start = začít, zahájit
words-tournament-sub = střídat, střídání
words-tournament-result = výsledek, opravit
words-tournament-remove = vyřadit
words-tournament-end = ukončit, zrušit
words-tournament-again = znovu
words-tournament-extend = prodloužit
words-tournament-export = export, csv

button-tournament = { $format ->
    [knockout] Pavouk
    [swiss] Švýcar
   *[league] Liga
}: { $game }{ $teams ->
    [1] {" "}ve dvojicích
   *[other] {""}
}
button-tournament-join = 🙋 Přihlásit se
button-tournament-leave = Odhlásit se
button-tournament-start = ▶️ Zahájit
button-tournament-ready = ✅ Můžu hrát
button-tournament-standings = 📋 Výsledky
button-tournament-more = ☰ Další
button-tournament-rules = 📜 Pravidla
button-tournament-winners = 🏆 Dřívější vítězové
button-tournament-sub = Střídání
button-tournament-result = Opravit výsledek
button-tournament-remove = Někoho vyřadit
button-tournament-end = Ukončit turnaj
button-tournament-again = Hrát znovu
button-earlier = Starší…
button-next-page = Další… ({ $page }/{ $pages })
button-tournament-pace = { $slow ->
    [1] ✉️ Korespondenčně
   *[other] 🗓 V domluvený čas
}
button-tournament-partner = 🤝 Vybrat partnera
button-tournament-when = 🗓 Určit začátek
button-tournament-export = 📄 Export
button-tournament-extend = Prodloužit kolo

## Signing up

tournament-offer =
    Turnaj je až pro { $most } lidí. Pavouk se stihne za večer. V lize hraje každý s každým, jedno kolo týdně. Švýcar se hodí, když je vás hodně.
    Vyber si, nebo napiš třeba <b>/tournament liga smečka dvojice bo3</b>.
tournament-title = { $game }: { $format ->
    [knockout] vyřazovací turnaj
    [swiss] švýcarský turnaj
   *[league] liga
}{ $teams ->
    [1] {" "}dvojic
   *[other] {""}
}{ $games ->
    [1] {""}
    [3] , na 2 výhry
   *[other] , na 3 výhry
}
tournament-rules-knockout = • Pavouk se losuje. Na koho nezbude soupeř, postupuje rovnou do druhého kola. Kdo se přihlásí, zůstává na celý večer.
tournament-rules-league = • Rozhoduje počet vyhraných zápasů. Při rovnosti pak vzájemné zápasy, rozdíl skóre, počet vyhraných her a nakonec los.
tournament-rules-swiss =
    • V každém kole hrají sousedé v tabulce, kteří se ještě nepotkali. Volný los je výhra.
    { tournament-rules-league }
tournament-rules-rounds = • Kolo trvá { $days ->
    [one] den
    [few] { $days } dny
   *[other] { $days } dní
}. { $slow ->
    [1] Hraje se korespondenčně, v soukromém chatu, s dnem na tah.
   *[other] Čas zápasu si domluvíte soukromě, nebo ho odehrajete korespondenčně. Když do konce kola nabídne termíny jen jedna strana, vyhrává.
}
tournament-rules-no-show = • Kdo k domluvenému zápasu nenastoupí do { $time }, může prohrát kontumačně.
tournament-rules =
    • Po remíze se hraje znovu. Kdo odstoupí, prohrává všechny neodehrané zápasy.
    • Kdo se přihlásí po zahájení, je náhradník a může mezi hrami někoho vystřídat.
tournament-rules-pairs = • Kdo se přihlásí bez partnera, dostane ho losem. Za chybějícího partnera hraje AI (🤖).
tournament-rules-filler = • Stůl doplní AI (🤖). Když vyhraje, bod bere ten z účastníků, kdo se dostal dál.
tournament-nobody = Zatím se nikdo nepřihlásil.
tournament-starts = 🗓 Začátek: <b>{ $time }</b>.
tournament-start-title = { $title }: začátek
tournament-sign-up-tap = Klepni na <b>Přihlásit se</b>{ $teams ->
    [1] , nebo si vyber partnera tlačítkem „Já a…“. Dvojici pojmenuješ třeba takhle: <b>/tournament přihlásit Vlci</b>
   *[other] {""}
}. Kdo turnaj pořádá, klepne na <b>Zahájit</b>.
tournament-sign-up-type = Napiš <b>/tournament přihlásit</b>{ $teams ->
    [1] . Kdo chcete hrát spolu, připište oba stejný název, třeba <b>/tournament přihlásit Vlci</b>
   *[other] {""}
}. Kdo turnaj pořádá, napíše <b>/tournament zahájit</b>, nebo určí začátek příkazem <b>/tournament kdy</b>.

## Playing

tournament-drawn = 🎲 Je rozlosováno.
tournament-round = { $left ->
    [0] Finále
    [1] Semifinále
    [2] Čtvrtfinále
    [3] Osmifinále
   *[other] { $number }. kolo
}
tournament-fixture = { $number }. { $first } { $score } { $second }{ $how ->
    [walkover] {" "}(kontumačně)
    [unplayed] {" "}(neodehráno)
    [corrected] {" "}(rozhodnutím pořadatele)
   *[other] {""}
}
tournament-bye = { $name } (volný los)
tournament-row = { $place }. { $name }: výhry <b>{ $won }</b>/{ $played }, skóre { $games }{ $withdrawn ->
    [1] {" "}(mimo turnaj)
   *[other] {""}
}
tournament-next = { $who } – další soupeř: <b>{ $opponent }</b>.
tournament-waits = { $who } – postup! Soupeř ještě není známý.
tournament-own = Tvoje zápasy:
tournament-to-play = Zbývá odehrát:
tournament-deadline = Kolo { $number }/{ $count }, odehrát do <b>{ $time }</b>.
tournament-agree = Čas zápasu s hráči domlouvám soukromě. Svůj najdeš pod <b>/when</b>.
tournament-by-turns = Hry jsou rozdané v soukromém chatu a na tah je den.
tournament-reserves = Náhradníci: { $names }
tournament-ready-tap = Zápas začne, jakmile všichni jeho hráči klepnou na <b>Můžu hrát</b>.
tournament-ready-type = Zápas začne, až všichni jeho hráči napíšou <b>/tournament hrát</b>.
tournament-no-show = ⏰ K zápasu nenastupuje: { $name }.
tournament-withdrawn = 🚪 Z turnaje odstupuje: { $name }.
tournament-substituted = 🙋 Střídání od příští hry: odchází { $old }, přichází { $new }.
tournament-corrected = ✏️ { $name } určuje výsledek zápasu č. { $number }:
tournament-reopened = ✏️ { $name } ruší výsledek zápasu č. { $number }. Bude se hrát znovu.
tournament-ended = ⏹ { $name } turnaj ukončuje.
tournament-extended = 🗓 { $name } prodlužuje kolo.
tournament-postponed = ⏳ Na konci kola jsem nebyl k zastižení, a tak ho o den prodlužuji.
tournament-champion = 🎉 Turnaj je u konce. Gratuluji, { $who }!
tournament-no-winner = Turnaj nemá vítěze.
tournament-winner =
    { $who }
    { $title }, { $days ->
        [0] dnes
        [one] včera
       *[other] před { $days } dny
    }
tournament-options = Za <b>/tournament</b> jde také napsat: hrát, výsledky, pravidla, vítězové, export, přihlásit, odhlásit a střídat. Kdo turnaj pořádá, má navíc zahájit, prodloužit, opravit, vyřadit a ukončit.

## Questions and refusals

tournament-leave-ask = Opravdu z turnaje odejít? S tvým partnerem by hrála AI. Bez partnera prohráváš zbývající zápasy. Potvrdí to <b>/tournament odhlásit ano</b>.
tournament-end-ask = Opravdu turnaj ukončit { $winner ->
    [1] a vyhlásit vítěze podle tabulky
   *[other] bez vítěze
}? Potvrdí to <b>/tournament ukončit ano</b>.
tournament-remove-whom = Koho mám vyřadit? Vyber, nebo napiš <b>/tournament vyřadit</b> a jméno.
tournament-result-which = Který zápas? Vyber, nebo napiš jeho číslo a vítěze, třeba <b>/tournament opravit 3 Vlci</b>.
tournament-result-who = Komu mám připsat výhru? Vyber, nebo připiš jméno vítěze či slovo „znovu“.
    { $fixture }
tournament-result-later = Vítěz už odehrál další zápas. Nejdřív zruš jeho výsledek: <b>/tournament opravit { $number } znovu</b>.
tournament-sub-whom = Kdo jde ze hry? Vyber, nebo napiš obě jména bez skloňování: <b>/tournament střídat Eva za Anna</b>.
tournament-sub-who = Ze hry jde { $name }. Kdo nastoupí? Musí to být náhradník. Tím se může stát kdokoli příkazem <b>/tournament přihlásit</b>.
tournament-none = V tomto chatu žádný turnaj není: založí ho <b>/tournament</b>.
tournament-groups-only = Turnaj se pořádá ve skupině: přidej mě do nějaké a napiš tam <b>/tournament</b>.
tournament-how = Za <b>/tournament</b> patří pavouk, liga nebo švýcar, hra a její nastavení, třeba <b>pavouk smečka dvojice bo3</b>. Ostatní možnosti ukáže během turnaje <b>/tournament další</b>.
tournament-seats = Zápas hrají vždy dvě strany a přihlásit se může kdokoli: to číslo vynech.
tournament-is-lobby = Turnaj ještě nezačal: přihlášené ukáže <b>/tournament</b>.
tournament-is-playing = Turnaj už tu běží: ukáže ho <b>/tournament</b>.
tournament-is-over = Ten turnaj už skončil: nový založí <b>/tournament</b>.
tournament-organiser-only = To může jen ten, kdo turnaj pořádá nebo spravuje chat.
tournament-too-few = Jsou potřeba aspoň { $teams ->
    [1] tři
   *[other] dva
} lidé: počkej na další přihlášky.
tournament-full = Turnaj je plný, víc než { $most } lidí se do něj nevejde.
tournament-entered = V turnaji už jsi.
tournament-not-entered = V tomto turnaji nehraješ: nejdřív napiš <b>/tournament přihlásit</b>.
tournament-bad-name = Z toho názvu neumím nic zobrazit: použij písmena nebo číslice.
tournament-pair-full = { $name }: tam už volné místo není. Vyber jiný název nebo partnera.
tournament-unknown = „{ $name }“ v turnaji není: musí se nejdřív přihlásit.
tournament-in-game = Nejdřív dohraj svou hru: ukáže ji <b>/table</b>.
tournament-no-fixture = Takový zápas tě teď nečeká: všechny ukáže <b>/tournament výsledky</b>.
tournament-no-winners = Tady zatím žádný turnaj nikdo nevyhrál.
tournament-no-rounds = Pavouk žádné termíny kol nemá.
tournament-days = Zadej počet dní od 1 do { $most }.
tournament-extend-ask = O kolik mám kolo prodloužit? Vyber, nebo napiš <b>/tournament prodloužit</b> a počet dní.
which-tournament = Který turnaj myslíš?

## In the picture. No markup or emoji.

picture-bye = volný los
picture-standings = Tabulka
picture-played = zápasy
picture-won = výhry
picture-games = skóre
