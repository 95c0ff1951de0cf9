### Model-written. Names stand only in the nominative, and verbs in the present tense, so that nothing has a gender.

command-when = Domluvit čas tvého zápasu
command-calendar = Domluvený čas jako soubor do kalendáře
command-night = Herní večer, jednou nebo každý týden
command-notify = Dát vědět, když se tu otevře stůl
words-command-when = kdy, termín
words-command-calendar = kalendář
words-command-night = večer
words-command-notify = upozornit, upozornění
words-by-turns = korespondenčně, korespondenční, pomalu
words-or = nebo, a
words-weekly = týdně, každý, každou, každé, týden
words-once = jednou
words-by = o
words-coming = hraju, přijdu, jdu, jsem tu, ano
words-not-coming = nepřijdu, nemůžu, nehraju, beze mě, odhlásit

## Agreeing a time

button-when = 🗓 Domluvit čas
button-offer-time = ➕ Navrhnout čas
button-by-turns = ✉️ Hrát korespondenčně
button-calendar = 📅 Do kalendáře
button-coming-1 = 🙋 Přijdu
button-coming-0 = Tentokrát ne
when-by-turns = korespondenčně, s dnem na tah
when-until = Odehrát do: { $time }.
when-offered = • { $time }: { $names }
when-fixed = ✅ <b>{ $time }</b>: { $names }
when-binding = Čas je domluvený. Připomenu ho, a kdo nepřijde, může zápas prohrát kontumačně.
when-who-comes = Kdo přijde?
when-tick = Zaškrtni všechny časy, které se ti hodí{ $anyone ->
    [1] , nebo navrhni další, třeba <b>/when čt 20:00, pá 19:00</b>
   *[other] , a já vyberu ten, který vyhovuje nejvíc lidem
}.
when-none = { $anyone ->
    [1] Navrhni
   *[other] Kdo pořádá, navrhne
} pár časů, třeba <b>/when čt 20:00, pá 19:00</b>.
when-soon = ⏰ Za hodinu se začíná.
when-which-day = Který den?
when-which-hour = { $day }: v kolik?
when-unknown = Z „{ $text }“ den a čas nepoznám: napiš třeba <b>čt 20:00</b> nebo <b>zítra v 8</b>, více časů odděl čárkou.
when-range = Termín musí být nejdřív za deset minut a dřív než { $time }.
when-past = { $time } už bylo.
when-too-many = Víc časů už se do nabídky nevejde: nejdřív některý odškrtni.
when-is-fixed = Ten čas už je domluvený. Navrhni jiný, a až ho zaškrtnou všichni, zápas se přesune.
when-not-fixed = Čas ještě není domluvený: návrhy ukáže <b>/when</b>.
when-nothing = Není co domlouvat: ve skupině něco naplánuje <b>/tournament</b> nebo <b>/night</b>.
when-not-yours = Tahle hra tě už nečeká: tu příští ukáže <b>/when</b>.
when-host-offers = Časy navrhuje jen ten, kdo pořádá nebo spravuje chat.

## A game night

button-weekly = { $weekly ->
    [1] Neopakovat
   *[other] 🔁 Opakovat každý týden
}
button-night-end = Zrušit
button-night-join = ✅ Jsem tu
button-night-leave = Beze mě
night-title = { $weekly ->
    [1] Pravidelný herní večer
   *[other] Herní večer
}: { $game }{ $teams ->
    [1] {" "}ve dvojicích
   *[other] {""}
}
night-offer = Při herním večeru rozsadím každého, kdo přijde, a mezi hrami stoly promíchám. Vyber hru, nebo napiš třeba <b>/night smečka dvojice každý pátek 19:00</b>.
night-gather = Kdo je tu? Hru { $number }/{ $games } rozdám nejpozději za { $time }. Můžeš i napsat <b>/night hraju</b>.
night-playing = U stolů se hraje. K další hře všechny svolám.
night-over = To je pro dnešek vše.
night-too-few = Přišlo málo lidí, a tak se nehraje.
night-next = Příště: <b>{ $time }</b>.
night-lapsed = Už { $weeks }. týden po sobě, a tak se přestávám ptát. Nový večer naplánuje <b>/night</b>.
night-called-off = Večer se ruší.
night-none = Žádný herní večer tu v plánu není: naplánuje ho <b>/night</b>.
no-table-night = Při herním večeru rozdávám sám: přihlásíš se příkazem <b>/night hraju</b>.
night-host-only = Večer mění jen ten, kdo ho pořádá nebo spravuje chat. Účast potvrdíš příkazem <b>/night přijdu</b>.
night-groups-only = Herní večer je pro skupinu: napiš <b>/night</b> tam.
night-has-begun = Večer už začal, a tak jeho nastavení zůstává.

## Being told of a table

button-notify-off = 🔕 Už neupozorňovat
notify-on = 🔔 Když se tu otevře stůl, dám ti soukromě vědět, jen ne v noci. Vypne to <b>/notify ne</b>.
notify-link = Jestli si spolu ještě nepíšeme, otevři nejdřív { $link }
notify-off = 🔕 Na nové stoly tě upozorňovat nebudu.
notify-in-group = Napiš <b>/notify</b> ve skupině, o jejíchž stolech chceš vědět.
notify-opened = 🔔 { $name } otevírá ve vaší skupině stůl.
