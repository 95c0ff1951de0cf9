# Model-written. Nothing is said of a person in the past tense, which has a gender.

words-command-puzzle = úloha, úlohy, hádanka
command-puzzle = Dnešní úloha: najdi nejlepší tah
button-puzzle-on = 🧩 Zapnout
button-puzzle-off = Vypnout úlohy

puzzle-you = Ty
puzzle-title = 🧩 <b>Dnešní úloha</b>: { $game }
puzzle-ask = Jeden tah je jasně nejlepší. Který? Tvou odpověď nikdo neuvidí a řešení přijde zítra.
puzzle-ask-in-private = Jeden tah je jasně nejlepší. Napiš <b>/puzzle</b> a odpovíš v naší soukromé místnosti. Řešení přijde zítra.
puzzle-in-private = 🧩 { $name }, úlohu máš v naší soukromé místnosti. Jestli ji ještě nemáme, přijmi mou pozvánku a napiš <b>/puzzle</b> tam.
puzzle-noted = 🧩 Tvá odpověď: { $move }. Do příští úlohy ji můžeš změnit.
puzzle-change = Stačí napsat <b>/puzzle</b> a jiné číslo.
puzzle-solution = 🧩 <b>Řešení minulé úlohy:</b> { $move } (šance na výhru { $chance } %, po druhém nejlepším tahu { $next } %)
puzzle-found = { $right ->
    [0] Správně to nemá nikdo (odpovědí: { $answers }).
   *[other] Správné odpovědi ({ $right }/{ $answers }): { $names }
}
puzzle-solver = { $name }{ $streak ->
    [1] {""}
   *[other] {" "}🔥{ $streak }
}
puzzle-own = { $streak ->
    [0] Tentokrát to nevyšlo.
    [1] Máš to správně!
   *[other] Máš to správně, už { $streak }× za sebou 🔥
}
puzzle-off = 🧩 Denní úlohy jsou tu vypnuté. Po příkazu <b>/puzzle zapnout</b> přijde každé ráno jedna. Ve skupině je zapíná ten, kdo ji spravuje.
puzzle-turned-on = 🧩 Denní úlohy jsou zapnuté: první přijde za chvilku a další každý den v { $hour }:00. Zrušíš je příkazem <b>/puzzle vypnout</b>.
puzzle-turned-off = 🧩 Denní úlohy jsou vypnuté.
puzzle-stopped = 🧩 Už týden nikdo neodpovídá, a tak s úlohami končím. Znovu je spustí <b>/puzzle zapnout</b>.
puzzle-is-on = Denní úlohy už zapnuté jsou: tu dnešní ukáže <b>/puzzle</b>.
puzzle-coming = Dnešní úlohu ještě hledám, pak ji sem pošlu.
puzzle-closed = Na tuhle úlohu už odpovídat nejde: nejnovější ukáže <b>/puzzle</b>.
puzzle-not-secret = Tohle vidí i ostatní, a tak to neplatí. Napiš <b>/puzzle</b> a odpovíš tajně.
puzzle-no-option = Tahy v úloze mají čísla 1 až { $count }: vyber jedno z nich.
puzzle-how = Napiš <b>/puzzle</b>, <b>/puzzle zapnout</b> nebo <b>/puzzle vypnout</b>. V soukromém chatu můžeš i odpovědět, třeba <b>/puzzle 2</b>.

words-command-summary = přehled, souhrn
command-summary = Výhry za tento týden a nastavení pondělního přehledu
button-summary-on = Posílat každé pondělí
button-summary-off = Přehledy už neposílat
summary = 📅 <b>Jak se tu hrálo minulý týden</b>
summary-so-far = 📅 <b>Jak se tu hraje tento týden</b>
summary-empty = Zatím se nedohrála žádná hra.
summary-stop = Kdo spravuje chat, může přehledy zrušit příkazem <b>/summary vypnout</b>.
summary-on = 📅 Po každém týdnu, kdy se hrálo, pošlu v pondělí přehled.
summary-off = 📅 Týdenní přehledy už posílat nebudu. Znovu je spustí <b>/summary zapnout</b>.
summary-how = Napiš <b>/summary</b>, <b>/summary zapnout</b> nebo <b>/summary vypnout</b>.
