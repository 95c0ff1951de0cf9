### Model-written. Players' names stand only in the nominative, and verbs in the present tense, so that nothing has a gender.

language-name = Čeština
    .spellings = čeština, česky, cz, czech
list-and = { $others } a { $last }
list-or = { $others } nebo { $last }
and-more = … a další ({ $count })
nameless = Někdo
date-locale = cs
on = zapnuto
off = vypnuto
versus = {" "}vs.{" "}
tip = 💡 <i>{ $tip }</i>
    .named = 💡 { $name }: <i>{ $tip }</i>
back = ↩️ Zpět
    .caption = Zpět: vybrat jiný tah
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count ->
    [one] 1 den
    [few] { $count } dny
   *[other] { $count } dní
}
level-random = náhodná
level-scripted = podle pouček
ai-player = 🤖 AI ({ $level })

## Words that people type

words-teams = dvojice, dvojicích, týmy, páry, párech
words-singles = jednotlivci, sólo
words-filler = hra, hráči, hráče, hráčů, místa, míst, pro, ve, v, s, na, podle
words-level-easy = lehká, lehký, lehce, snadná
words-level-normal = střední, normální
words-level-hard = těžká, těžký, těžce
words-level-random = náhodná
words-level-scripted = poučky, pouček
words-another = další, druhý
words-instead = za, místo
words-all = vše, všechno
words-wins = výhry, vítězství
words-rated = hodnocená
words-unrated = nehodnocená, přátelská, přátelák
words-hints = rady, radami, rad
words-without = bez
words-today = dnes, dneska, den
words-week = týden
words-month = měsíc
words-with = s, se
words-ai = ai, počítač, počítačem, robot, robotem
words-anyone = náhodně, kdokoli, kýmkoli, los
words-back = zpět, zpátky, zrušit
words-yes = ano
words-on = ano, zapnout, zapnuto
words-off = ne, vypnout, vypnuto
words-language = jazyk
words-clock = čas, hodiny, limit
words-pictures = obrázky
words-keyboard = klávesnice
words-zone = pásmo, zóna
words-night = noc
words-at = v, ve, od
words-this-day = dnes, dneska
words-following = příští
words-evening = večer, odpoledne
words-morning = ráno, dopoledne
words-o-clock = h, hod, hodin, hodiny
words-seconds = sekund, sekundy, vteřin
words-minutes = minuta, minutu, minuty, minut
words-hours = hod, hodina, hodinu, hodiny, hodin
words-days = den, dny, dní, dnů

# A command's names. `help` shows the first.
words-command-new = nová, hrát, nový
words-command-join = hraju, přisednout, přidat, můžu
words-command-deal = rozdat, rozdej
words-command-invite = pozvat, pozvánka
words-command-hand = karty, ruka
words-command-table = stůl
words-command-rules = pravidla
words-command-learn = lekce, výuka, naučit
words-command-hint = rada, poraď
words-command-undo = zpět, vrátit
words-command-pause = pauza
words-command-resume = pokračovat
words-command-private = soukromě
words-command-web = stránka
words-command-clock = čas, hodiny
words-command-accept = přijmout
words-command-leave = odejít, odcházím
words-command-claim = kontumace
words-command-concede = vzdát, vzdávám
words-command-stop = ukončit
words-command-kick = vyřadit, vyhodit
words-command-rematch = odveta
words-command-level = úroveň, obtížnost
words-command-easier = lehčí
words-command-harder = těžší
words-command-tournament = turnaj
words-command-review = rozbor
words-command-record = záznam
words-command-history = historie
words-command-stats = statistiky
words-command-top = žebříček
words-command-settings = nastavení
words-command-forget = zapomenout, zapomeň
words-command-help = nápověda, pomoc, příkazy
words-command-start = začít

## Commands

command-new = Otevřít stůl
command-join = Přisednout, jít do fronty, nebo se vrátit
command-leave = Odejít; ve hře tě zastoupí AI
command-pause = Dát si pauzu a zastavit čas
command-resume = Pokračovat po pauze
command-private = Hrát u tohoto stolu ze soukromého chatu
command-clock = Nastavit čas na tah (kdo vede stůl)
command-accept = Pustit opozdilce na místo AI (kdo vede stůl)
command-concede = Vzdát se a prohrát
command-claim = Vzít si výhru, když soupeři odešli
command-deal = Začít, na volná místa sedne AI
command-hand = Ukázat tvé karty
command-undo = Vrátit tah ve hře proti AI
command-table = Znovu ukázat stůl
command-rules = Jak se hraje, nebo co dělá jedna karta
command-help = Seznam příkazů
command-stop = Zrušit hru, když ostatní souhlasí
command-kick = Vyřadit někoho, kdo nehraje (kdo vede stůl nebo chat)
command-rematch = Nabídnout odvetu hráčům z poslední hry
command-settings = Jazyk, čas na tah a obrázky
command-stats = Tvé výsledky, nebo vzájemná bilance s jiným hráčem
command-top = Zdejší žebříček, celkový nebo za měsíc
command-history = Tvé poslední hry a jejich rozbory
command-hint = Rada od AI, ve hře proti ní nebo u stolu s radami
command-forget = Smazat vše, co o tobě vím
command-invite = Odkaz nebo kód pro přátele z jiných chatů
command-review = Zlomové chvíle poslední hry
command-record = Poslední hra jako soubor k ověření

welcome = Vítej v <b>Brlohu</b>, doupěti dvou českých karetních her. Neznáš je? <b>/learn</b> tě každou naučí za pět minut a příkazy vypíše <b>/help</b>.
help =
    Rozdávám dvě české karetní hry, Medvěda WRR a Smečku, a na volná místa posadím AI.
    Začni příkazem <b>/new</b>, nebo řekni vše najednou: <b>/new smečka 4 dvojice těžká</b>.
help-line = <b>{ $command }</b> – { $what }
help-more = Všechny příkazy vypíše <b>/help vše</b>.
help-unknown = Příkaz „{ $word }“ neznám: všechny vypíše <b>/help vše</b>.
no-words = Za { $command } se už nic nepíše: pošli jen samotný příkaz.
which-table = Který stůl myslíš?
rules-which = Pravidla hry ukáže <b>/rules</b> a její název.
rules-more = Jednu kartu vysvětlí <b>/rules</b> a její název.
rules-type = Zbytek ukáže /rules.
rules-unknown = Hru ani kartu „{ $topic }“ neznám: zkus <b>/rules medvěd</b>, <b>/rules smečka</b> nebo <b>/rules pipp</b>.
unknown = Nerozumím „{ $text }“: hru začne <b>/new</b> a příkazy vypíše <b>/help</b>.
unknown-pick = Nerozumím „{ $text }“, ale můžu rozdat karty. Příkazy vypíše <b>/help</b>.
unknown-move = Nerozumím „{ $text }“: vyber tah z nabídky, kterou znovu ukáže <b>/table</b>, nebo zkus <b>/help</b>.
unknown-here = Nerozumím „{ $text }“: tvá hra běží v jiném chatu. Karty ti tu ukáže <b>/hand</b>.
unknown-at-table = Nerozumím „{ $text }“: stůl ukáže <b>/table</b> a příkazy vypíše <b>/help</b>.
did-you-mean = Nemyslíš <b>{ $command }</b>?
bare-yes = Ano na co? Napiš před to i příkaz, třeba <b>/stop ano</b>.
number-unknown = Takové číslo v nabídce není: vyber jiné. Nabídku znovu ukáže <b>/table</b>.
number-private = Nabídku máš v naší soukromé místnosti: číslo pošli tam, nebo sem napiš tah slovy.
number-tap = Táhne se tlačítky pod stolem, který znovu ukáže <b>/table</b>.
too-long = To je moc dlouhé: příkaz smí mít nejvýš { $limit } znaků.
slow-down = To je na jednu minutu moc příkazů: chvilku počkej a zkus to znovu.
mishap = Něco se u mě pokazilo a nic se nezměnilo: zkus to znovu, a když to nepomůže, dej vědět tomu, kdo mě provozuje.
not-saved = Nemůžu zapisovat na disk, asi je plný, takže tohle neplatí: dej vědět tomu, kdo mě provozuje, a zkus to znovu.
not-allowed = Tento bot je soukromý: kdo ho provozuje, může tento chat ({ $chat }) přidat do BRLOH_ALLOW.
anonymous = Když píšeš anonymně, nepoznám tě: anonymitu vypni, nebo klepni na tlačítko.
unreadable = { $name }: tvou zprávu nemůžu dešifrovat. Pošli ji znovu, a když to nepomůže, povol v aplikaci posílání neověřeným zařízením.
stale = Tahle volba už neplatí: použij nejnovější zprávu, nebo napiš <b>/table</b>.
no-table = Tady se teď nehraje: stůl otevřeš příkazem <b>/new</b>.
no-table-sign-up = Právě běží přihlášky do turnaje: napiš <b>/tournament přihlásit</b>. Kdo ho pořádá, začne příkazem <b>/tournament zahájit</b>.
no-table-tournament = Teď se tu nehraje: soupeře v turnaji vyzveš příkazem <b>/tournament hrát</b> a běžný stůl otevře <b>/new</b>.

## Buttons

button-join = 🙋 Hraju
button-leave = Odejít
button-deal = ▶️ Rozdat
button-rules = 📜 Pravidla
button-hand = 🃏 Moje karty
button-table = Ukázat stůl
button-panel = { button-hand }
button-keyboard = ⌨️ Nevidím karty
button-panels = Hrát skrytě
button-hint = 💡 Rada
button-hints = 💡 Rady pro všechny
button-more = ☰ Více
button-undo = ↩️ Vrátit tah
button-pause = ⏸ Pauza
button-clock = ⏱ Čas na tah
button-private = ✉️ Hrát ze soukromého chatu
button-private-off = Hrát ve skupině
button-stop = ⏹ Ukončit hru…
button-concede = 🏳 Vzdávám se
button-claim = 🏆 Vzít si výhru
button-call-off = Zrušit hru
button-stop-now = Ukončit
button-agree = Souhlasím se zrušením
button-play-on = Hrát dál
button-accept = { $name } → { $ai }
button-ready = ✅ Můžu hrát
button-not-ready = Ještě ne
button-another = Otevřít další stůl
button-unfold = 🔧 Možnosti
button-fold = ▲ Skrýt
button-send-link = 📨 Poslat odkaz
button-open-chat = ✉️ Otevřít soukromý chat
button-seal = 🔒 Zkopírovat pečeť
button-friend = 👥 Hrát s přáteli
button-rated = { $rated ->
    [1] 🏅 Hodnocená
   *[other] Přátelská
}
button-top = 🏅 Žebříček
button-top-month = Za měsíc
button-history = Moje hry
button-return = 🙋 Vrátit se na své místo
button-resume = ▶️ Hrát dál
button-on = ✓ { $label }
button-seats = { $count } 👤
button-level = 🤖 { $level }
button-teams = 🤝 Dvojice
button-game-in-pairs = { $game } ve dvojicích
button-series = { $games ->
    [1] Jedna hra
    [3] Na 2 výhry
   *[other] Na 3 výhry
}
button-partner = 🤝 Já a { $name }
button-partner-ai = 🤝 Já a AI
button-partner-random = 🎲 Kdokoli
button-rematch = { $series ->
    [1] ▶️ Další hra
   *[other] ▶️ Odveta
}
button-review = 📈 Rozbor
button-record = 📄 Záznam
button-pictures-on = 🖼 Obrázky
button-pictures-off = Jen text
button-zone = 🌍 Časové pásmo

## The lobby

pick-game = Co si zahrajeme?
lobby-pick = Hru vybírá <b>{ $host }</b>. Co si zahrajeme?
lobby-setup = { $seats ->
    [few] { $seats } místa
   *[other] { $seats } míst
}{ $teams ->
    [1] , ve dvojicích
   *[other] {""}
}{ $games ->
    [1] {""}
    [3] , zápas na 2 výhry
   *[other] , zápas na 3 výhry
}:
lobby-seat = 👤 { $name }{ $host ->
    [1] {" "}(vede stůl)
   *[other] {""}
}
lobby-partner = { $seat } 🤝 { $wish ->
    [person] { $partner }
    [ai] AI
   *[random] kdokoli
}
lobby-empty = 🤖 Na { $count ->
    [one] 1 volné místo
    [few] { $count } volná místa
   *[other] { $count } volných míst
} sedne AI ({ $level })
lobby-named = Za AI tu může hrát také { $names }.
lobby-code = Z jiného chatu: <code>/join { $code }</code>
lobby-invited = ⏳ { $name }
lobby-clock = ⏱ Čas na tah: { $time }
lobby-aside = V chatu už běží jiná hra, a tak se u tohoto stolu bude hrát soukromě.
friend-tap = Pošli odkaz přátelům, a až přisednou, klepni na <b>Rozdat</b>.
friend-type = Dej ten řádek přátelům, ať mi ho pošlou. Až přisednou, napiš <b>/deal</b>.
rematch-wanted = { $name } chce odvetu.
deal-wanted = Chystám se rozdat. Jste tu ještě?
call-tap = Klepni na <b>Hraju</b>, nebo na <b>Odejít</b>. Začneme, až se ozvou všichni. <b>Rozdat</b> začne hned a chybějící nahradí AI.
call-type = Napiš <b>/join</b>, nebo <b>/leave</b>. Začneme, až se ozvou všichni. <b>/deal</b> začne hned a chybějící nahradí AI.
lobby-busy = ⏱ { $name } právě hraje jinou hru na čas.
busy-elsewhere = U jiného stolu ti běží čas: nejdřív tu hru dohraj, nebo ji přeruš příkazem <b>/pause</b>.
deal-unreachable = Zatím ti nemůžu poslat karty: nejdřív si se mnou otevři soukromý chat.
cards-come-here = ✉️ Karty ti budu posílat sem.
rematch-asked = Ptám se ostatních ve skupině.
ready-tap = Začneme, až všichni klepnou na <b>Můžu hrát</b>.
ready-type = Začneme, až všichni napíšou <b>/join</b>.
ready-wait = Čekám { $time }. Straně, která se neozve, pak hrozí kontumace.
ready-deal = <b>/deal</b> začne hned a chybějící zastoupí AI.
ready-claim = Soupeř se včas neozval. Můžeš počkat, nebo příkazem <b>/claim</b> vyhrát zápas { $tournament ->
    [1] turnaje kontumačně
   *[other] kontumačně
}.
side-missing = Ze soupeřů zatím nikdo hrát nemůže.
rivals-partner-missing = Partner soupeře má na příchod { $time }. Do té doby může bez něj začít jen jeho vlastní strana.
not-ready-yet = Zatím na tebe čekáme. Až budeš moct, napiš <b>/join</b>.
not-all-came = Nesešli se všichni, a tak se nerozdává.
not-dealt-after-all = Tahle hra se nakonec hrát nebude.
match-forfeited = 🎉 K další hře nastoupila jen jedna strana, a tak zápas vyhrává kontumačně.
no-show-claimed = Soupeř nenastoupil, a tak prohrává kontumačně.
match-goes-on = Zápas se mezi hrami neruší: kdo k další hře nenastoupí, prohrává celý zápas.
match-went-on = Ten zápas už pokročil k další hře: ukáže ji <b>/table</b>.
rematch-decided = Ten zápas je rozhodnutý: dalšího soupeře vyzveš příkazem <b>/tournament hrát</b>.
rematch-night = Další hru večera rozdám sám: ukáže ji <b>/night</b>.
lobby-tap = Klepni na <b>Hraju</b>, a až budete všichni, na <b>Rozdat</b>.
lobby-tap-partner = Spoluhráče si vyber tlačítkem s 🤝, jinak rozhodne los.
lobby-type =
    Přisedni příkazem <b>/join</b>, a až budete všichni, napiš <b>/deal</b>.
    Kdo vede stůl, může změnit hru, počet míst i sílu AI, třeba <b>/new { $game } 4 úroveň 5</b>.
lobby-type-partner = Spoluhráče si vybereš příkazem <b>/join s</b> a jménem, slovem <b>AI</b> nebo <b>kýmkoli</b>.
lobby-open = { $host } tu už má otevřený stůl: přisedni příkazem <b>/join</b>, nebo si otevři druhý příkazem <b>/new další</b>.
host-sets-up = Stůl nastavuje jen { $host }.
lobby-full = U toho stolu je plno: kdo ho vede, může přidat místo, pokud to hra dovolí.
lobby-closed = Stůl je zavřený. Nový otevře <b>/new</b>.
withdrawn = Tento chat od stolu odchází a jinde se hraje dál. Nový stůl otevře <b>/new</b>.
table-deserted = U stolu nikdo nezůstal, a tak je zavřený. Nový otevře <b>/new</b>.
lobby-expired = Za hodinu nikdo nerozdal, a tak je stůl zavřený. Nový otevře <b>/new</b>.
game-expired = 💤 Dva týdny nikdo netáhl, a tak hra končí.
topic-deleted = Jedna hra skončila, protože její téma někdo smazal. Nikomu se nepočítá.
stop-in-topic = Stůl je v jiném tématu a teď ho tam ukazuji znovu: napiš <b>/stop</b> pod něj. Jestli to téma už neexistuje, stůl se zavře sám.
stopped-in-topic = Hru v tématu, kam nemůžu psát, ukončuji. Nikomu se nepočítá.
already-seated = Už u stolu sedíš.
already-dealt = Už je rozdáno: hru ukáže <b>/table</b>.
not-dealt = Ještě není rozdáno: hru začne <b>/deal</b>.
not-in-lobby = U tohoto stolu nesedíš: nejdřív napiš <b>/join</b>.
no-game-picked = Ještě není vybraná hra: kdo vede stůl, může napsat <b>/new</b> a její název.
place-busy = Tady už u jednoho stolu sedíš: <b>/table</b> ho ukáže a <b>/stop</b> ukončí.
code-own = U toho stolu už sedíš: odkaz nebo kód pošli přátelům.
invite-nobody = Sem se nikdo další nedostane: s přáteli se hraje v Telegramu nebo Matrixu.
queued = { $name } čeká na příští hru jako { $position }. v pořadí. Další stůl mezitím otevře <b>/new</b>.
queue-next = Fronta na příští hru: { $names }
queue-left = Ve frontě už nejsi.
queue-full = Fronta je plná: další stůl otevře <b>/new</b>.
tournament-table = Ten stůl patří k turnaji: víc ukáže <b>/tournament</b>.
partner-fixed = Strany jsou v této hře dané: napiš jen <b>/join</b>.
too-many-tables = Sedíš u { $limit } stolů a víc to nejde: některou hru dohraj, nebo ji ukonči příkazem <b>/stop</b>.
server-full = Víc stolů už najednou neotevřu: zkus to později.
code-unknown = Pod tímto kódem žádný otevřený stůl není: zkontroluj ho, nebo si před rozdáním řekni o nový příkazem <b>/invite</b>.
setup-unknown = Nerozumím „{ $word }“: zadej hru ({ $games }), počet míst, dvojice nebo sílu AI ({ $levels }).
setup-other-game = { $level } hru { $game } neumí: vyber jinou AI, nebo jinou hru.
setup-twice = „{ $word }“ odporuje dřívějšímu slovu: zadej jednu hru, jeden počet míst a jednu sílu AI.
setup-seats = { $game } se v takovém počtu nehraje: vyber { $counts }.
setup-seats-pairs = { $game } ve dvojicích se v takovém počtu nehraje: vyber { $counts }.
setup-seats-any = Stůl má { $counts } míst: vyber jedno z těch čísel.
setup-no-pairs = { $game } se ve dvojicích nehraje: to slovo vynech, nebo zkus <b>/new smečka dvojice</b>.
setup-series = Zápas se hraje na 2 nebo na 3 výhry: napiš <b>bo3</b> nebo <b>bo5</b>.
setup-too-small = Na všechny u stolu ({ $people }) a jejich spoluhráče by nezbylo místo: vyber víc míst, nebo ať někdo napíše <b>/leave</b>.
partner-no-pairs = U tohoto stolu se ve dvojicích nehraje: napiš jen <b>/join</b>, nebo ať ten, kdo vede stůl, napíše <b>/new dvojice</b>.
partner-unknown = Jméno „{ $name }“ tu nikdo nemá: napiš ho bez skloňování, jak stojí u stolu, nebo zkus <b>/join s AI</b>.
partner-whom = Vyber někoho, kdo už sedí u stolu, nebo napiš <b>/join s AI</b>.
partner-self = Se sebou dvojici tvořit nejde: vyber někoho jiného, nebo AI.
partner-taken = { $name } už dvojici má: vyber někoho jiného, nebo AI.
partner-no-room = Pro AI do dvojice už není místo: vyber člověka, nebo ať ten, kdo vede stůl, místa přidá.

## A game

opening = { $game }: { $sides }.
opening-clock = ⏱ Čas na tah: { $time }.
opening-unrated = Hra se nepočítá do hodnocení.
opening-hints = 💡 Každý si může nechat soukromě poradit. { opening-unrated }
played-without = 🤖 { $name } se neozývá, a tak zaskočí AI. Hra se pak nepřítomným nepočítá.
played-in-private = ✉️ Hraje se soukromě, výsledek napíšu sem.
back-in-group = Hra pokračuje ve skupině.
clock-ask = Kolik času má být na tah? Můžeš také napsat třeba <b>/clock 5 min</b>.
clock-changed = ⏱ Nový čas na tah: { $time }.
clock-next-game = ⏱ Rozehraná hra si svůj čas nechává. Od příští: { $time }.
clock-alone = U stolu, kde je jen jeden člověk, čas neběží.
more = ☰ Co ještě může { $name } udělat:
private-on = Stůl ti budu posílat do soukromého chatu. Zpátky přepne <b>/private ne</b>.
private-here = ✉️ Stůl ti teď posílám sem. Zpátky do skupiny přepne <b>/private ne</b>.
private-off = Hraješ zase ve skupině.
private-needed = Ve skupině běží jiná hra, a tak tahle se dál hraje soukromě.
private-already = Tenhle stůl už v našem soukromém chatu je.
private-how = Napiš <b>/private</b>, nebo <b>/private ne</b>.
latecomer = 🙋 { $name } chce hned vystřídat AI. Do hodnocení by se to nepočítalo. Rozhodne { $host }.
latecomer-how = Střídání povolí <b>/accept</b>. Jinak se čeká na příští hru.
host-accepts = O místech rozhoduje jen { $host }.
accept-nobody = Nikdo nečeká: opozdilec se přihlásí příkazem <b>/join</b>.
accept-busy = { $name } teď hraje na čas u jiného stolu: přisednout může, až dohraje.
accept-no-seat = U stolu není žádná AI, kterou by šlo vystřídat.
accept-whom = Napiš, kdo má přisednout ({ $names }), a případně kam, třeba „za { $ai }“.
seat-taken-over = 🙋 Střídání: odchází { $ai }, přichází { $name }.
series-game = { $number }. hra zápasu na { $games ->
    [3] 2 výhry
   *[other] 3 výhry
}.
deal-hash = 🔒 Pečeť rozdání: { $hash }
not-playing = V této hře nehraješ: o místo si řekneš příkazem <b>/join</b> a další stůl otevře <b>/new</b>.
not-your-turn = Nejsi na tahu: teď { $count ->
    [one] hraje
   *[other] hrají
} { $who }.
not-your-turn-yet = Ještě nejsi na tahu.
too-late = Zpráva přišla ještě před začátkem tvého tahu, a tak neplatí: jestli to pořád chceš, napiš tah znovu.
nothing-to-undo = Není co vracet: vyber tah.
undone = ↩️ { $name } vrací svůj tah i všechno, co přišlo po něm.
undo-not-alone = Tahy se dají vracet, jen když proti AI hraješ bez dalších lidí.
undo-over = Hra skončila a její záznam je zapečetěný, takže tah už vrátit nejde: <b>/rematch</b> rozdá další.
played = ✓ { $move }
doubt = { $who }: { $question }
panel-refreshed = Ta nabídka už neplatila. Tady je nová.
tap-to-see = Klepni na tlačítko. Odpověď uvidíš jen ty.
keyboard-on = Do konce této hry jsou všechny tahy u stolu. Karty ti ukáže tlačítko „Moje karty“, pak klepni na tah. Když zahrát nepůjde, důvod se dozvíš jen ty.
keyboard-off = Své tahy zase vidíš jen ty: klepni na „Moje karty“.
keyboard-in-use = ⌨️ Tlačítka nabízejí všechny tahy, i ty, na které karty nemáš. Co držíš, ukáže tlačítko „Moje karty“, a zpátky přepne „Hrát skrytě“.
cards-on-tap = Tlačítko „Moje karty“ ukáže karty i tahy jen tobě.
moves-in-private = Karty a tahy máš v naší soukromé místnosti.
unreachable = ✉️ { $name }: přijmi mou pozvánku do soukromé místnosti, kde uvidíš své karty.
unreachable-no-key = ✉️ { $name }: žádné z tvých zařízení nedokáže rozšifrovat tvé karty. V naší soukromé místnosti najdeš, co s tím.
unreachable-link = ✉️ { $name }: dokud mi nenapíšeš, nemůžu ti nic poslat. Otevři soukromý chat a pošlu ti stůl.
away-conceded = 🏳 { $name } se vzdává a na uvolněném místě dohraje AI.
conceded = 🏳 { $name } se vzdává.
has-conceded = Tahle hra už pro tebe skončila: další stůl otevře <b>/new</b>.
reminder = ⏰ Na tahu je pořád { $name }. Zbývá { $time }.
timed-out = ⏰ { $name } nestíhá, a tak zaskočí AI.
away-missed = ⏰ { $name } podruhé nestíhá a dál zaskakuje AI. Zpátky do hry: <b>/join</b>
away-left = 🚪 { $name } odchází a zaskakuje AI. Zpátky do hry: <b>/join</b>
away-kicked = 🚪 { $name } musí od stolu a dohraje AI.
away-withdrawn = 🚪 { $name } odchází i se svým chatem a dohraje AI.
away-forgotten = 🚪 { $name } odchází nadobro a dohraje AI.
may-claim = Kdo zůstal, může hrát dál, nebo si vzít výhru příkazem <b>/claim</b>.
claim-too-soon = Výhru si můžeš vzít, jen když soupeři odešli od hry, nebo k ní včas nenastoupili.
seat-held = Zaskakuje za tebe AI: vrátíš se příkazem <b>/join</b>.
seat-taken-back = 🙋 { $name } se vrací.
new-host = Stůl teď vede { $name }.
asleep = 💤 Nikdo nehraje, a tak hra spí a nikomu se nepočítá. Do dvou týdnů můžeš ostatní svolat příkazem <b>/resume</b>.
paused-by = ⏸ { $name } si bere pauzu. Kdokoli od stolu může pokračovat příkazem <b>/resume</b>{ $timed ->
    [1] : do { $time } hned, později se souhlasem ostatních
   *[other] {""}
}.
resume-asked = ⏸ Pokračovat můžou: { $names }. Chybí ještě { $who }: až budeš moct, napiš <b>/resume</b>.
resume-no-rival = Ze soupeřů se zatím nikdo neozval. Počkej na ně, nebo hru bez následků zruš příkazem <b>/stop</b>.
resume-wait = Ostatní mají na odpověď { $time }. Potom <b>/resume</b> pokračuje i bez nich.
resumed = ▶️ { $name } ukončuje pauzu, hraje se dál.
is-paused = Je pauza: pokračuje se příkazem <b>/resume</b>, hru ukončí <b>/stop</b>.
not-paused = Pauza teď není: hru ukáže <b>/table</b>.
pauses-used = Na hru máš jen { $limit } pauzy a ty už jsou pryč: ať si další vezme někdo jiný.
pause-by-turns = Korespondenční zápas pauzy nemá: na každý tah máš den.
stop-ask = Ukončit hru? { $consent ->
    [1] Se zrušením musí souhlasit i ostatní.
   *[other] Zrušit ji můžeš hned.
}
call-off-free = Zrušená hra se nikomu nepočítá.
call-off-losers = Zrušená hra se počítá jako prohra jen těm, kdo se vzdali: { $names }.
stop-ask-concede = Kdo se vzdá, prohrává{ $rated ->
    [1] {" "}i v hodnocení
   *[other] {""}
}.
stop-ask-claim = Soupeři odešli, takže si můžeš také vzít výhru příkazem <b>/claim</b>.
stop-how = Hru zruší <b>/stop ano</b>, vzdáš se příkazem <b>/concede</b>.
stop-ask-admin = Tahle hra je rozehraná. Ukončit ji všem?
stop-ask-guest = Tahle hra patří jinému chatu. Má z ní tento chat odejít? Těm, kdo tu právě hrají, by se nepočítala.
stop-how-admin = Potvrdíš to příkazem <b>/stop ano</b>.
call-off-offer = ⏹ { $name } { $first ->
    [1] navrhuje hru zrušit
   *[other] souhlasí se zrušením hry
}. Co na to { $who }?
call-off-how = Napiš <b>/stop ano</b>, nebo <b>/stop ne</b>.
agreed-already = Tvůj návrh platí a čeká se na ostatní. Můžeš se také vzdát příkazem <b>/concede</b>.
plays-on = { $name } chce hrát dál.
nothing-changes = Hraje se dál.
players-only = Tu hru můžou ukončit jen její hráči, nebo kdo spravuje chat. Další stůl otevře <b>/new</b>.
host-only = To může jen { $host }, nebo kdo spravuje chat.
kick-whom = Napiš, kdo má od stolu: <b>/kick</b> a jméno ({ $names }).
kick-playing = Nejde vyřadit nikoho, kdo hraje nebo na koho se ještě čeká.
kick-self = Jestli chceš od stolu ty, napiš <b>/leave</b>.
was-kicked = K tomuto stolu se vrátit nemůžeš: přisedni k příštímu.
hint-not-alone = Radím, jen když hraješ pouze proti AI, nebo u stolu otevřeného příkazem <b>/new s radami</b>: po hře zkus <b>/review</b>.

## After a game

result-win = 🏆 Hru { $count ->
    [one] vyhrává
   *[other] vyhrávají
} <b>{ $who }</b>!
result-draw = 🏆 Hra končí remízou.
result-unrated = Do hodnocení se nepočítá.
result-none = Hra končí bez výsledku{ $others ->
    [1] {" "}a ostatním se nepočítá
   *[other] {" "}a nikomu se nepočítá
}.
result-walked-out = 🚪 { $name } u stolu chybí, a tak prohrává.
result-void = Komu se hra nepočítá: { $names }.
result-rating = 🏅 { $name }: { $rating } ({ $change })
result-helped = S radou nebo vráceným tahem se úroveň jako pokořená nepočítá.
result-undos = ↩️ { $count ->
    [one] 1 vrácený tah v záznamu není
    [few] { $count } vrácené tahy v záznamu nejsou
   *[other] { $count } vrácených tahů v záznamu není
}.
result-furthest = { $who } u stolu jen zaskakuje, a tak hru bere ten, kdo se dostal nejdál.
result-again = Zápas se hraje znovu.
stopped = ⏹ { $name } hru ukončuje.
called-off = ⏹ Hra je po dohodě zrušená.
series-score = Zápas se hraje na { $needed } výhry:
series-side = { $who }: <b>{ $wins }</b>
series-won = 🎉 Zápas { $count ->
    [one] vyhrává
   *[other] vyhrávají
} <b>{ $who }</b>, { $score }.
record-hash = 🔒 Pečeť záznamu: { $hash }
after-game = <b>/rematch</b> { $series ->
    [1] rozdá další hru
   *[other] začne odvetu
}, <b>/review</b> ukáže zlomové chvíle a <b>/record</b> pošle hru jako soubor.
after-last-game = <b>/review</b> ukáže zlomové chvíle a <b>/record</b> pošle hru jako soubor.
no-last-game = Není tu žádná poslední hra, ke které by se šlo vrátit: napiš <b>/new</b>.
not-over = To by prozradilo karty, takže to musí počkat do konce hry.
rematch-not-yours = Odvetu může chtít jen někdo z poslední hry: vlastní stůl otevřeš příkazem <b>/new</b>.
record-type = Hru jako soubor pošle /record.
record =
    📄 Celá hra se všemi kartami. Tímto příkazem ji porovnáš s oběma pečetěmi a projdeš s odkrytými kartami:
    <code>brloh replay { $file } --deal-hash { $deal } --record-hash { $whole }</code>
    Dokazuje to, že rozdání bylo dané před prvním tahem, a nic víc.

## Scores

stats-none = Tady ještě nemáš žádnou dohranou hru: napiš <b>/new</b>.
stats-title = { $game }: { $name }
stats-rating = Hodnocení <b>{ $rating }</b>, { $place }. místo (celkem { $of })
stats-provisional = Hodnocení <b>{ $rating }</b>, předběžné, dokud nevychází z { $games } her
stats-ladder = 🪜 Nejvyšší pokořená úroveň{ $teams ->
    [1] {" "}ve dvojicích
   *[other] {""}
}: <b>{ $level }</b>
stats-games = Hry: { $played }, výhry: { $won }, nedohrané: { $abandoned }
stats-matches = Zápasy: { $played }, výhry: { $won }
stats-versus = { $me } vs. { $other }: <b>{ $won }:{ $lost }</b>
stats-unknown = Za <b>/stats</b> patří jméno hráče, a nikdo takový tu ještě hru nedohrál: hráče ukáže <b>/top</b>.
top-none = Tady ještě nikdo nedohrál hodnocenou hru ani neporazil AI: napiš <b>/new</b>.
top-provisional = Předběžně, z méně než { $games } her:
top-ladder = 🪜 Nejvyšší pokořená úroveň AI{ $teams ->
    [1] {" "}ve dvojicích
   *[other] {""}
}:
top-rung = { $place }. { $name }: <b>{ $level }</b>
top-line = { $place } { $name }: <b>{ $rating }</b> (výhry { $won }/{ $played }{ $matches ->
    [0] {""}
   *[other] , vyhrané zápasy: { $matches }
})
top-period = { $game } { $period ->
    [today] dnes
    [week] za posledních 7 dní
   *[month] za posledních 30 dní
}
top-period-line = { $place }. { $name }: výhry <b>{ $won }</b>/{ $played }
top-none-lately = Za tu dobu se tu žádná hra nedohrála: celkový žebříček ukáže samotné <b>/top</b>.
top-one-period = Zadej jen jedno období: dnes, týden, nebo měsíc.
top-how = Nerozumím „{ $word }“: za <b>/top</b> může být hra a slovo dnes, týden nebo měsíc.
history = <b>{ $name }</b> – poslední hry:
history-line = { $number }. { $game }, { $days ->
    [0] dnes
    [one] včera
   *[other] před { $days } dny
}: { $outcome ->
    [won] 🏆 výhra
    [lost] prohra
    [drawn] remíza
   *[void] bez výsledku
} (u stolu { $others })
history-how = Hru otevřeš podle čísla, třeba <b>/review { $number }</b> nebo <b>/record { $number }</b>.
history-unknown = Hru s takovým číslem nemáš: seznam ukáže <b>/history</b>.
history-too-old = Vrátit se umím nejvýš o { $limit } her.
best-pairs = Nejlepší dvojice:
pair-line = 🤝 { $names }: výhry { $won }/{ $played }
forget-ask = Zapomenu tvé jméno, hodnocení i hry ve všech chatech a tvá místa převezme AI. Vrátit to nejde. Jestli to chceš, napiš <b>/forget ano</b>.
forgotten = Hotovo: tvoje jméno, hodnocení i hry jsou smazané. Zprávy, které už v chatech jsou, v nich zůstanou.

## Settings

settings =
    🌐 Jazyk: <b>{ $language }</b>
    ⏱ Čas na tah: <b>{ $clock }</b>
    🖼 Obrázky: <b>{ $pictures }</b>
settings-how = Kdo spravuje chat, může napsat <b>/settings language en</b>, <b>/settings čas 5 min</b> nebo <b>/settings obrázky ne</b>.
settings-keyboard = ⌨️ Všechny tahy jsou veřejně u stolu. Vypne to <b>/settings klávesnice ne</b>.
settings-calendar = 🌍 Časové pásmo: <b>{ $zone }</b>, teď je { $now }
    🌙 Noční klid: <b>{ $night }</b>
zone-ask = 🌍 Podle jakého času se tu řídíte? Potřebuji ho kvůli termínům a nočnímu klidu. Jiné město zadáš třeba takhle: <b>/settings pásmo Vídeň</b>
zone-unknown = Takové časové pásmo neznám: napiš hlavní nebo velké město, třeba <b>/settings pásmo Vídeň</b>.
night-range = Noc může mít nejvýš { $hours } hodin: zadej třeba <b>/settings noc 22-8</b>, nebo <b>ne</b>.
admins-only = Nastavení mění jen ten, kdo spravuje chat: požádej o to.
language-unknown = Tenhle jazyk neumím: vyber { $languages }.
clock-range = Čas na tah může být od 30 sekund do jednoho dne, nebo žádný: zadej třeba <b>90 s</b>, <b>5 min</b>, <b>1 den</b> nebo <b>ne</b>.
