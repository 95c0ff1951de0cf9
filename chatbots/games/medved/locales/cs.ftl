# Model-written. Players' names stand only in the nominative, and verbs only in the present tense,
# so that nobody's gender is guessed. The English file explains the attributes.

medved-title = 🐻 Medvěd WRR
medved-pitch = Sbírej medvědy, vyhýbej se pirátům a najdi všechny čtyři součástky stroje dřív než ostatní.

## Cards: `.object` and `.three` are in the accusative, and `.book` is in the genitive.

medved-card-corsair = Korzár
    .object = Korzára
    .three = 3 Korzáry
    .book = Korzára
    .does = ukradne kartu
    .typed = korzár, korzára, korzáři, korzáry, korzárů, korzárem
    .rules =
        Medvěd. Když ho zahraješ, vezmeš soupeři naslepo jednu kartu. Kterou, to víte jen vy dva. 🏠
        Tři Korzáři otevřou knihu se ❤️ srdcem.
medved-card-explorer = Průzkumník
    .object = Průzkumníka
    .three = 3 Průzkumníky
    .book = Průzkumníka
    .does = nahlédne do knihy
    .typed = průzkumník, průzkumníka, průzkumníci, průzkumníky, průzkumníků, průzkumníkem
    .rules =
        Medvěd. Když ho zahraješ, uvidíš pořadí karet v libovolné knize. Dál ho pak uvidíš u svých karet, dokud se kniha nezamíchá.
        Tři Průzkumníci otevřou knihu s 🔺 trojúhelníkem.
medved-card-knight = Rytíř
    .object = Rytíře
    .three = 3 Rytíře
    .book = Rytíře
    .does = zažene piráta
    .typed = rytíř, rytíře, rytíři, rytířů, rytířem
    .rules =
        Medvěd, který se nehraje samostatně. Když narazíš na piráta, můžeš Rytíře odhodit: karty ti zůstanou a otočíš v knize další. Rytíř, kterým se za knihu platilo, už bránit nemůže.
        Tři Rytíři otevřou knihu s 🔵 kruhem.
medved-card-digger = Zlatokop
    .object = Zlatokopa
    .three = 3 Zlatokopy
    .book = Zlatokopa
    .does = vykope medvěda
    .typed = zlatokop, zlatokopa, zlatokopové, zlatokopi, zlatokopy, zlatokopů, zlatokopem
    .rules =
        Medvěd. Když ho zahraješ, vezmeš si z odhozených karet libovolného medvěda.
        Tři Zlatokopové otevřou knihu s ⚙️ ozubeným kolem.
medved-card-crabson = Krabson
    .object = Krabsona
    .does = vrátí piráty do knih
    .typed = krabson, krabsona, krab, kraba, crabsona
    .rules = Krab vrátí všechny odhalené piráty do jejich knih. Zamíchají se jen tyto knihy. 🏠
medved-card-edward = Edward
    .object = Edwarda
    .does = otevře knihu za jakékoli 3 medvědy
    .typed = edward, edwarda, edvard, edvarda, želva, želvu, želvák, želváka
    .rules = Se želvákem otevřeš za jakékoli tři medvědy kteroukoli knihu, jejíž součástka ti chybí. Vyber knihu a pak medvědy. Dokud nevybereš třetího, můžeš couvnout.
medved-card-pipp = Pipp
    .object = Pippa
    .does = přinese poslední odhozenou
    .typed = pipp, pippa, holub, holuba
    .rules = Holub ti přinese naposledy odhozenou kartu, ať je jakákoli.
medved-card-suppino = Suppino
    .object = Suppina
    .does = všichni ti nabídnou kartu
    .typed = suppino, suppina, supina, supa
    .rules = Sup přiměje každého soupeře, aby ti tajně nabídl kartu. 🏠 Jednu si necháš a ostatní se odhodí.
medved-card-warren = Warren
    .object = Warrena
    .does = lízneš si 2 karty
    .typed = warren, warrena, netopýr, netopýra
    .rules = S netopýrem si lízneš dvě karty. Na konci tohoto tahu jich smíš mít víc než pět.

medved-copies = { $copies }× { $card }

medved-part-corsair = srdce
    .object = srdce
medved-part-explorer = trojúhelník
    .object = trojúhelník
medved-part-knight = kruh
    .object = kruh
medved-part-digger = ozubené kolo
    .object = ozubené kolo

## Rules

medved-rules =
    Vyhrává, kdo první získá všechny čtyři součástky: ❤️ 🔺 🔵 ⚙️. Každý medvěd má svou knihu a v ní čtyři stejné součástky a dva piráty.

    <b>Ve svém tahu</b> si lízneš kartu. Pak otevřeš knihu, zahraješ jednu kartu, nebo vynecháš. Nechat si smíš nejvýš 5 karet.

    <b>Knihu otevřeš</b> za 3 její medvědy. Navrchu je buď součástka, která ti už zůstane, nebo 💀 pirát, který ti sebere všechny karty z ruky.

    <b>Medvědi</b>
    ⚓ Korzár ukradne kartu
    🧭 Průzkumník nahlédne do knihy
    🛡️ Rytíř zažene piráta
    ⛏️ Zlatokop vezme odhozeného medvěda
    <b>Kamarádi</b>
    🦀 Krabson vrátí piráty do knih
    🐢 Edward otevře knihu za jakékoli 3 medvědy
    🐦 Pipp přinese poslední odhozenou kartu
    🦅 Suppino od každého vymůže nabídku karty
    🦇 Warren ti dá líznout 2 karty

    🏠 Domácí pravidla: hrají 2 až 4 hráči, o prvním tahu rozhoduje los a nelze zahrát kartu, která by nic neudělala.
medved-rules-house = 🏠 značí domácí pravidlo.
medved-topic-pirate = Pirát
    .typed = pirát, piráta, piráti
    .rules =
        V každé knize jsou na začátku dva. Když piráta otočíš, odhodíš všechny karty z ruky, ledaže se rozhodneš zahnat ho Rytířem. 🏠 O součástky nikdy nepřijdeš.
        Pirát pak zůstává mimo knihu, dokud někdo nezahraje Krabsona.
medved-topic-book = Kniha
    .typed = kniha, knihy, trojice, součástka, součástky
    .rules =
        Každý medvěd má knihu o šesti kartách lícem dolů: jsou v ní čtyři stejné součástky a dva piráti. Za tři takové medvědy otočíš vrchní kartu. Otevřít smíš jen knihu, jejíž součástka ti chybí.
        ❤️ Korzár · 🔺 Průzkumník · 🔵 Rytíř · ⚙️ Zlatokop 🏠

## The board and the hand

medved-board-parts = <b>Součástky</b>: získej všechny 4
medved-board-seat = { $parts } { $name } · { $cards ->
        [0] bez karet
        [one] 1 karta
        [few] { $cards } karty
       *[other] { $cards } karet
    }
medved-board-books = <b>Knihy</b> a riziko piráta
medved-board-book = { $part } za { $three } · { $pirates ->
        [0] bez pirátů
       *[other] 💀 { $pirates } { $cards ->
            [1] z
            [5] z
           *[other] ze
        } { $cards }
    }
    .seen = { $part } pořadí shora: { $pages }
    .empty = { $part } kniha je prázdná
medved-board-discards = Naposledy odhozeno: { $card }
medved-moment = { medved-picture-turn }
medved-hand = <b>Tvoje karty</b>
    .empty = <b>V ruce</b> nemáš žádnou kartu.
    .short = V ruce: { $cards }
    .none = Nemáš karty.
medved-hand-set = { $missing ->
        [0] můžeš otevřít knihu { $part }
       *[other] ještě jeden a otevřeš knihu { $part }
    }
medved-hand-holds = { $name } drží: { $cards }
    .known = { $name } určitě má { $cards }
medved-hand-offer = { $name } nabízí { $card }
    .you = Nabízíš { $card }
medved-hand-risks = Riziko piráta: { $risks }
medved-hand-risk = { $part }{ $percent }{"\u00A0"}%

## News

medved-news-dealt = Dostáváš { $cards }.
medved-news-drew = Lížeš si { $cards }.
medved-news-reshuffled = Z odhozených karet se míchá nový balíček.
medved-news-pass = { $name } vynechává.
    .you = Vynecháváš.
medved-news-set = 📖 { $name } odevzdává { $three } a otevírá jejich knihu.
    .you = 📖 Odevzdáváš { $three } a otevíráš jejich knihu.
medved-news-edward = 🐢 { $name } hraje Edwarda a otevírá knihu { $book }.
    .you = 🐢 Hraješ Edwarda a otevíráš knihu { $book }.
medved-news-paid = { $name } odevzdává { $cards }.
    .you = Odevzdáváš { $cards }.
    .also = Odevzdává { $cards }.
medved-news-corsair = ⚓ { $name } hraje Korzára a { $victim } přichází o kartu.
    .you = ⚓ Hraješ Korzára a { $victim } ti musí dát { $card }.
    .target = ⚓ { $name } hraje Korzára a krade ti { $card }.
medved-news-explorer = 🧭 { $name } hraje Průzkumníka a nahlíží do knihy { $book }.
    .you = 🧭 Nahlížíš do knihy { $book }. Shora v ní leží: { $pages }
medved-news-digger = ⛏️ { $name } hraje Zlatokopa a bere si z odhozených karet { $card }.
    .you = ⛏️ Hraješ Zlatokopa a bereš si z odhozených karet { $card }.
medved-news-crabson = 🦀 { $name } hraje Krabsona. Piráti se vracejí do knih: { $books }
    .you = 🦀 Hraješ Krabsona. Piráti se vracejí do knih: { $books }
medved-news-pipp = 🐦 { $name } hraje Pippa a bere si z odhozených karet { $card }.
    .you = 🐦 Pipp ti z odhozených karet přináší { $card }.
medved-news-suppino = 🦅 { $name } hraje Suppina a chce od každého kartu.
    .you = 🦅 Hraješ Suppina a chceš od každého kartu.
medved-news-offered = { $name } nabízí kartu.
    .you = Nabízíš { $card }.
    .target = { $name } ti nabízí { $card }.
medved-news-kept = { $name } si jednu z nabídnutých karet nechává a odhazuje { $rest }.
    .you = Necháváš si { $card } a odhazuješ { $rest }.
medved-news-kept-only = { $name } si nechává nabídnutou kartu.
    .you = Necháváš si { $card }.
medved-news-warren = 🦇 { $name } hraje Warrena a líže si 2 karty.
    .you = 🦇 Hraješ Warrena.
medved-news-part = Nachází <b>{ $part }</b> { $icon } a má { $held } ze 4 součástek!
    .you = Nacházíš <b>{ $part }</b> { $icon } a máš { $held } ze 4 součástek!
medved-news-pirate = 💀 <b>Pirát!</b>
medved-news-defended = 🛡️ { $name } zahání piráta Rytířem a otáčí další kartu.
    .you = 🛡️ Zaháníš piráta Rytířem a otáčíš další kartu.
medved-news-lost = Rytíř chybí, a tak pirát bere z ruky všechno: { $cards }.
    .you = Nemáš Rytíře, a tak ti pirát bere z ruky všechno: { $cards }.
medved-news-yielded = { $name } se pirátovi nebrání a přichází o { $cards }.
    .you = Pirátovi se nebráníš a přicházíš o { $cards }.
medved-news-nothing-lost = Jenže nemá co sebrat.
    .you = Jenže nemáš co ztratit.
medved-news-discarded = { $name } odhazuje { $cards }.
    .you = Odhazuješ { $cards }.
    .also = Odhazuje { $cards }.
medved-news-turn-limit = Uplynulo { $turns } tahů a nikdo nemá všechny čtyři součástky.

## What the awaited players are to do

medved-ask-play = Otevři knihu, zahraj kartu, nebo vynechej.
medved-ask-pay = Odevzdej za knihu { $book } { $owed ->
        [3] 3 medvědy
        [one] ještě 1 medvěda
       *[other] ještě { $owed } medvědy
    }.
medved-ask-defend = Zažeň piráta Rytířem, nebo přijdeš o všechny karty.
medved-ask-offer = { $name } čeká, až každý tajně nabídne jednu kartu.
medved-ask-keep = Vyber, kterou z nabídnutých karet si necháš.
medved-ask-discard = Odhoď { $extra ->
        [one] jednu kartu
        [few] { $extra } karty
       *[other] { $extra } karet
    }, v ruce jich smí zůstat jen 5.

## Moves

medved-move-pass = Vynechat a nechat si karty
    .label = Vynechat
    .short = Vynechat
    .typed = vynechat, vynechávám, vynechej, vynech, pas, pasuji, pasuju
medved-move-set = Odevzdat { $three } a otevřít jejich knihu { $part }
    .label = Otevřít { $part } za { $three }
    .short = 📖 Otevřít { $part }
    .typed = otevřít, otevři, otevírám, trojice, sada, tři
medved-move-edward = Edward: otevřít knihu { $book } { $part } za jakékoli 3 medvědy
    .label = 🐢 Edward otevře { $part }
    .short = 🐢 Otevřít { $part }
medved-move-pay = Odevzdat { $card }
    .label = { $icon } Dát { $card }
    .short = 🐢 Dát { $icon }
    .typed = odevzdat, odevzdej, odevzdávám, zaplatit, zaplať, platím
medved-move-corsair = Korzár: { $name } ti dá náhodnou kartu
    .label = ⚓ { $name } ti dá kartu
    .short = ⚓ { $name }
    .typed = okrást, okraď, okrádám
medved-move-explorer = Průzkumník: nahlédnout do knihy { $book } { $part }
    .label = 🧭 Nahlédnout do { $part }
    .short = 🧭 Do { $part }
    .typed = nahlédnout, nahlédni, prozkoumat, prozkoumej
medved-move-digger = Zlatokop: vzít si z odhozených karet { $card }
    .label = ⛏️ Vykopat { $card }
    .short = ⛏️ Vzít { $icon }
    .typed = vykopat, vykopej
medved-move-crabson = Krabson: zamíchat piráty zpět do knih
    .label = 🦀 Vrátit piráty
    .short = 🦀 Krabson
medved-move-pipp = Pipp: vzít si z odhozených karet { $card }
    .label = 🐦 Sebrat { $card }
    .short = 🐦 Pipp
medved-move-suppino = Suppino: každý ti nabídne kartu a ty si jednu necháš
    .label = 🦅 Zahrát Suppina
    .short = 🦅 Suppino
medved-move-warren = Warren: líznout si 2 karty
    .label = 🦇 Líznout si 2 karty
    .short = 🦇 Warren
medved-move-defend = Odhodit Rytíře a otočit další kartu
    .label = 🛡️ Zahnat piráta
    .short = 🛡️ Zahnat piráta
    .typed = zahnat, zažeň, zahnat piráta, bránit, bránit se, bráním se, obrana
medved-move-yield = Nebránit se pirátovi a přijít o všechny karty
    .label = 💀 Přijít o karty
    .short = 💀 Přijít o karty
    .typed = nebránit se, nebránit, vzdát se, vzdát, vzdávám se
medved-move-offer = Nabídnout { $card }
    .label = { $icon } Nabídnout { $card }
    .short = { $icon } { $bare }
    .typed = nabídnout, nabídni, nabízím
medved-move-keep = Nechat si { $card }
    .label = { $icon } Nechat si { $card }
    .short = { $icon } { $bare }
    .typed = nechat, nechej, nech, nechávám, nechám
medved-move-discard = Odhodit { $card }
    .label = { $icon } Odhodit { $card }
    .short = { $icon } { $bare }
    .typed = odhodit, odhoď, odhazuji, odhazuju, zahodit, zahoď
medved-warning-yield = Opravdu se nechceš bránit? Přijdeš o všechny karty včetně Rytíře.
    .label = Ano, přijít o karty

## Typed moves

medved-fillers = zahrát, zahraj, hraju, hraji, kniha, knihu, knihy, do, si, za, tři
medved-unclear-book = Napiš, čí knihu myslíš: Korzára, Průzkumníka, Rytíře, nebo Zlatokopa, například „{ $verb } rytíře“.
medved-unclear-bear = Napiš, kterého medvěda: Korzára, Průzkumníka, Rytíře, nebo Zlatokopa, například „{ $verb } rytíře“.
medved-unclear-card = Napiš jednu kartu, například „{ $verb } rytíře“.
medved-unclear-seat = Napiš jménem nebo číslem, koho okrást ({ $seats }), například „{ $verb } { $example }“.

## Refusals, by the engine's reason

medved-refusal-invalid-notation = Takový tah v Medvědovi není; vyber si z nabídky.
medved-refusal-no-such-seat = Tam nikdo nesedí; vyber někoho od stolu.
medved-refusal-game-over = Hra už skončila, takže není co hrát.
medved-refusal-not-your-turn = Nejsi na tahu; nejdřív musí hrát { $who }.
medved-refusal-wrong-phase = { $phase ->
        [pay] Edward ještě není zaplacený; vyber medvěda, kterého odevzdáš.
        [defend] Útočí pirát; zažeň ho Rytířem, nebo mu nech karty.
        [offer] Suppino čeká; nejdřív nabídni kartu.
        [keep] Nabídky jsou na stole; vyber, kterou si necháš.
        [discard] Máš víc než 5 karet; nejdřív jednu odhoď.
        [before-pay] Medvědy dostává Edward; nejdřív vyber knihu, kterou má otevřít.
       *[play] To teď není potřeba; otevři knihu, zahraj kartu, nebo vynechej.
    }
medved-refusal-card-not-held = { $card } v ruce nemáš; vyber některou ze svých karet.
medved-refusal-set-too-small = Na tuhle knihu potřebuješ { $three } a máš { $held }; sbírej dál, nebo zahraj něco jiného.
medved-refusal-too-few-bears = Edward chce 3 medvědy a ty máš { $held }; sbírej dál, nebo zahraj něco jiného.
medved-refusal-not-offered = { $card } ti nikdo nenabízí; vyber si z nabídnutých karet.
medved-refusal-part-already-held = Už máš { $part }; otevři knihu, jejíž součástka ti chybí.
medved-refusal-knight-alone = Rytíř se samostatně nehraje; nech si ho na piráta, nebo za tři otevři jejich knihu.
medved-refusal-own-seat = Sebe okrást nemůžeš; vyber někoho jiného.
medved-refusal-empty-hand = { $name } nemá žádné karty; vyber někoho jiného, nebo zahraj něco jiného.
medved-refusal-all-hands-empty = Nikdo nemá co nabídnout; nech si Suppina na později.
medved-refusal-empty-book = Kniha { $book } je prázdná; vyber jinou.
medved-refusal-not-in-discards = { $card } mezi odhozenými kartami nenajdeš; vyber medvěda, který tam je, nebo zahraj něco jiného.
medved-refusal-no-discards = Žádná karta není odhozená; nech si Pippa na později.
medved-refusal-no-pirates = Všichni piráti jsou v knihách; nech si Krabsona na později.

## Tips, for the first time that each thing happens

medved-tip-goal = Nasbírej 3 stejné medvědy, otevři jejich knihu a najdi součástku. Kdo má všechny čtyři, vyhrává. Klidně vynech: v každém tahu si lízneš novou kartu.
medved-tip-part = Součástka ti už zůstane. Z každé knihy potřebuješ jednu, takže dál sbírej jiného medvěda.
medved-tip-pirate = Pirát bere karty z ruky, součástky nikdy. Zůstává venku, takže jeho kniha je teď bezpečnější.
medved-tip-defend = Rytíř zachrání karty v ruce a otočí další kartu knihy, takže se vyplatí skoro vždycky.
medved-tip-corsair = Kterou kartu Korzár ukradl, vědí jen ti dva, kterých se to týká.
medved-tip-explorer = Co Průzkumník uvidí, najdeš u svých karet, dokud se kniha nezamíchá.
medved-tip-digger = Zlatokop vezme z odhozených karet libovolného medvěda: rychlá cesta k trojici.
medved-tip-crabson = Po Krabsonovi jsou knihy zase nebezpečné a to, co v nich viděli Průzkumníci, už neplatí.
medved-tip-edward = S Edwardem nemusejí být tři medvědi stejní ani patřit ke knize.
medved-tip-pipp = Pipp bere naposledy odhozenou kartu, takže pozor, co necháváš navrchu.
medved-tip-suppino = O kartu nabídnutou Suppinovi přijdeš tak jako tak. Nabídni tu, kterou potřebuješ nejmíň.
medved-tip-warren = Po Warrenovi smí v ruce až do dalšího tahu zůstat víc než 5 karet.
medved-tip-discard = Na konci tahu smíš mít nejvýš 5 karet. Nechávej si stejné medvědy a Rytíře.

## Lessons

medved-lesson-book = Tři medvědi otevřou knihu
    .idea = Vyhraješ, když najdeš všechny čtyři součástky stroje: ❤️ 🔺 🔵 ⚙️. Každá je v knize jednoho z medvědů a tu otevřeš za tři takové medvědy.
    .ask = Korzár je medvěd a ty máš 3. Získej první součástku.
    .played = Samotný Korzár ukradne kartu, jenže pak ti zbudou jen dva. Odevzdej všechny tři najednou.
    .passed = Není na co čekat: trojici už máš. Odevzdej ji.
    .done = Ano! Součástka ti už zůstane. Další tři najdeš v ostatních knihách.
medved-lesson-saving = Kdo vynechá, šetří
    .idea = V každém tahu si lízneš kartu a pak uděláš jednu věc: otevřeš knihu, zahraješ kartu, nebo vynecháš. O zahranou kartu přijdeš.
    .ask = Sbíráš Průzkumníky na 🔺. Nech si je.
    .played = Tím jednoho Průzkumníka utratíš a zbude ti jediný. Když vynecháš, zůstanou ti oba.
    .done = Správně: dvojice ti zůstala a hned k ní přišel třetí. Vynechat se často vyplatí, jen na konci tahu smíš mít nejvýš 5 karet.
medved-lesson-digger = Vykopej třetího medvěda
    .idea = Medvěd, kterého nesbíráš, pro tebe může pracovat. ⛏️ Zlatokop vezme z odhozených karet libovolného medvěda.
    .ask = Dej dohromady tři Rytíře.
    .other-bear = Zlatokop je správná karta, ale tenhle medvěd se ti k ničemu nehodí. Kterého máš dvakrát?
    .passed = Rytíře si možná časem lízneš, ale jeden už leží mezi odhozenými kartami. Vykopej ho.
    .done = Výborně, máš tři Rytíře. Tím tvůj tah končí, takže jejich knihu můžeš otevřít v příštím.
medved-lesson-pirates = Pozor na piráty
    .idea = Každá kniha má na začátku 6 karet a z nich jsou dva 💀 piráti. Když piráta otočíš, přijdeš o všechny karty v ruce. On pak zůstane venku a kniha je bezpečnější.
    .ask = Můžeš otevřít dvě knihy. Otevři tu bezpečnější.
    .risky = V knize ❤️ jsou pořád oba piráti: ve 2 případech ze 6 přijdeš i o své 3 Zlatokopy. Porovnej nahoře riziko obou knih.
    .other = To počká: máš dvě celé trojice a v jedné z jejich knih už žádný pirát není. Otevři ji.
    .done = Přesně tak: oba její piráti byli venku, takže součástka byla jistá. A Korzáři ti zůstávají.
medved-lesson-knight = Rytíř zažene piráta
    .idea = Otevíráš knihu ❤️ a navrchu je 💀 pirát! Máš-li v ruce 🛡️ Rytíře, můžeš piráta zahnat a otočit v knize další kartu.
    .ask = Zachraň své karty.
    .yielded = Tak přijdeš o všechny karty včetně Rytíře a součástku nezískáš. Obrana tě stojí jen Rytíře.
    .done = To je ono: jeden Rytíř ti zachránil karty a dal druhý pokus. Na nebezpečné knihy si ho schovávej.
medved-lesson-explorer = Nejdřív nahlédni
    .idea = 🧭 Průzkumník ukáže jen tobě, jak jdou karty v jedné knize za sebou. Knihu ❤️ už otevřít můžeš, ale nemáš Rytíře.
    .ask = Nejdřív zjisti, jestli je kniha ❤️ bezpečná.
    .other-book = Správná karta, ale tuhle knihu zatím otevřít nemůžeš. Nahlédni do té, na kterou máš 3 medvědy: ❤️.
    .blind = Ve 2 případech ze 6 přijdeš o karty a Rytíře nemáš. Pošli napřed Průzkumníka.
    .other = Tím se o knize nic nedozvíš. Zahraj Průzkumníka.
    .ask-again = To se vyplatilo! Teď otevři knihu, ale tomu pirátovi se vyhni.
    .pirate = Průzkumník viděl v knize ❤️ navrchu 💀, takže o karty přijdeš určitě. Máš teď i jinou trojici.
    .no-book = Čekat můžeš, ale právě ti přišel třetí Zlatokop. Otevři jejich knihu.
    .done = Dobrý tah: riziko 2 ze 6 je lepší než jistý pirát. Co Průzkumník viděl, máš před očima, dokud se kniha nezamíchá.
medved-lesson-corsair = Zastav toho, kdo vede
    .idea = Sleduj soupeře: chybí mu už jen 🔵. Ta kniha je bez pirátů a všichni viděli, že si vzal 3 Rytíře. ⚓ Korzár ukradne náhodnou kartu.
    .ask = Nenech soupeře v příštím tahu vyhrát.
    .passed = Šetřit bývá moudré, ale teď by soupeř odevzdal 3 Rytíře a vyhrál. Jednoho mu ukradni.
    .done = Právě včas: soupeř má už jen 2 Rytíře a potřebuje štěstí. Kdo má 3 součástky, toho brzdi.
medved-lesson-edward = Stačí jacíkoli tři medvědi
    .idea = Pomáhá ti i pět zvířecích kamarádů a u svých karet vždy vidíš, co který umí. 🐢 Edward otevře knihu za jakékoli tři medvědy, i když nejsou stejní.
    .ask = Chybí ti už jen ⚙️. Vyhraj hru.
    .other = To není třeba: kniha ⚙️ je bez pirátů a ty máš Edwarda i 3 medvědy. Zahraj ho.
    .ask-first = Teď odevzdej 3 medvědy, v jakémkoli pořadí.
    .ask-second = Odevzdej dalšího.
    .ask-third = A ještě posledního.
    .done = Máš všechny čtyři součástky a vyhráváš!
medved-lessons-end = To je celý Medvěd: sbírej trojice, otevírej bezpečnější knihy, schovávej si Rytíře a hlídej toho, kdo vede. Ostatní kamarády vysvětlí <b>/rules</b>.

## Words inside the picture. A long line is shrunk, then cut. No markup or emoji.

medved-picture-deck = Balíček
medved-picture-turn = { $number }. tah
medved-picture-goal = Najdi všechny 4 součástky
medved-picture-pirate-odds = pirát { $percent } %
medved-picture-discards = Odhozené
medved-picture-pass = vynechává
medved-picture-discard = odhazuje
medved-picture-lost-hand = přichází o karty
medved-picture-no-cards = Nemáš žádné karty
medved-page-hidden = Skrytá karta
medved-page-hand = Tvé karty
medved-page-offers = Nabídnuto
medved-page-cards = Karty v ruce: { $cards }
medved-page-parts = Součástky: { $parts }
medved-page-book = Kniha za { $three }
medved-page-books = Knihy
medved-page-pirates-out = Odhalení piráti: { $count }
medved-page-seen = Pořadí shora: { $pages }
medved-page-on-top = { $page } navrchu
medved-page-explored = Zná obsah těchto knih
medved-page-part = { $name } nachází <b>{ $part }</b> a má { $held } ze 4 součástek!
    .you = Nacházíš <b>{ $part }</b> a máš { $held } ze 4 součástek!
medved-page-pirate = { $name } naráží na <b>piráta!</b>
    .you = Narážíš na <b>piráta!</b>
