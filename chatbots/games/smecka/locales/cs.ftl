# Model-written. Players' names stand only in the nominative, and verbs only in the present tense,
# so that nobody's gender is guessed. The English file explains the attributes.

smecka-title = 🐺 Smečka
smecka-pitch = Vezmi si dvě karty odkudkoli, i z cizí ruky. Čím víc vyhráváš, tím míň vidíš do vlastních karet.

## Symbols and objectives

smecka-symbol-heart = Srdce
    .does = dvě Srdce vyhrávají kolo
    .second = vyhraješ kolo
    .typed = srdce, srdíčko, párování
    .rules = Dvě Srdce vyložená před jedním hráčem znamenají Párování. Kolo hned končí a vyhrává je, kdo Srdce má, bez ohledu na součty, a dokonce i s Pastí. 🏠
smecka-symbol-season = Změna období
    .does = prohodí ⬆️ a ⬇️
    .typed = období, změna období, změna ročního období, roční období, změna
    .rules = Po vyložení obrátí cíl z nejvyššího součtu na nejnižší, nebo naopak. Když ji Dráp odstraní, cíl se zpátky neobrací. Cíl platí i do dalšího kola. 🏠
smecka-symbol-claw = Dráp
    .does = pak odstraníš kartu
    .typed = dráp, drápy
    .rules =
        Když ho vyložíš, smíš dát pod balíček jednu jinou kartu: vyloženou, klidně i svou, nebo z řeky. Na karty v ruce Dráp nedosáhne.
        Kdo o vyloženou kartu přijde, vezme si ve svém tahu novou. Každý Dráp funguje jen jednou za kolo. 🏠
smecka-symbol-trap = Vlčí past
    .does = budeš v pasti
    .typed = past, pasti, vlčí past
    .rules = Když před tebou na konci kola leží Past, tvůj součet nemůže vyhrát. Zbavit tě jí může Dráp. Jsou-li v pasti všichni, nevyhrává nikdo. 🏠

smecka-objective-wolf-pack = Vlčí smečka
    .goal = vyhrává nejvyšší součet
    .typed = vlčí smečka
    .rules = Dokud platí tento cíl, vyhrává kolo nejvyšší součet. 🔄 Změna období ho obrátí na Vlka samotáře. Hra začíná Vlčí smečkou. 🏠
smecka-objective-lone-wolf = Vlk samotář
    .goal = vyhrává nejnižší součet
    .typed = vlk samotář, samotář, osamělý vlk
    .rules = Dokud platí tento cíl, vyhrává kolo nejnižší součet. 🔄 Změna období ho obrátí na Vlčí smečku.


## Rules

smecka-rules =
    Vítězí, kdo první vyhraje 3 kola ★★★.

    <b>Ve svém tahu</b> vezmeš jednu kartu a vyložíš ji před sebe: ze své ruky, z cizí ruky, z řeky, nebo z balíčku.

    <b>Když mají všichni vyložené dvě</b>, vyhrává kolo nejlepší součet: nejvyšší ⬆️, nebo nejnižší ⬇️, podle toho, co ukazuje stůl.

    ❤️ Dvě Srdce hned vyhrávají kolo
    🔄 Změna období prohodí ⬆️ a ⬇️
    🐾 Dráp smí odstranit odkrytou kartu
    🪤 S Vlčí pastí tvůj součet nevyhraje

    <b>Výhry ti otáčejí karty v ruce.</b> S ★ držíš jednu lícem k ostatním, s ★★ obě. Oni je vidí, ty ne.

    🏠 Domácí pravidla: balíček (dvakrát 1 až 11, pokud provozovatel nemá jiný), při shodě vyhrává, kdo hraje dřív, a dvojice mají výhry společné.
smecka-rules-house = 🏠 značí domácí pravidlo.
smecka-topic-river = Řeka
    .typed = řeka, řeky
    .rules = Dvě karty lícem nahoru, které si může vzít kdokoli. Jejich symboly působí až po vyložení a řeka se během kola nedoplňuje.
smecka-topic-pairs = Dvojice
    .typed = dvojice, páry, týmy, tým
    .rules =
        Ve čtyřech nebo v šesti se dá hrát ve dvojicích. Spoluhráči se nesmějí o kartách domlouvat a nevidí si do nich o nic víc než soupeři.
        Kolo vždy vyhrává jeden hráč a boduje za celou dvojici. Oba pak drží karty podle společných výher. 🏠

## The board and the hand

smecka-board-round = <b>{ $round }. kolo</b> · { $icon } { $goal }
smecka-board-middle = Řeka { $river } · balíček { $deck }
smecka-board-no-river = je prázdná
smecka-board-trapped = v pasti
smecka-moment = { smecka-picture-round }
smecka-hand = <b>Karty v rukou</b>, { $round }. kolo
    .short = <b>Karty v rukou</b>
smecka-hand-holds = { $name } drží { $cards }
smecka-hand-you = Ty
smecka-hand-partner = { $name } (s tebou)
smecka-hand-empty = už nic
smecka-hand-outward = { $outward ->
        [1] Tvou kartu ① vidí ostatní, ty ne.
       *[other] Tvoje karty vidí ostatní, ty ne.
    }
smecka-hand-clawed = Vespod balíčku: { $cards }

## News

smecka-news-round = <b>{ $round }. kolo</b> je rozdáno. Začíná { $name }.
    .you = <b>{ $round }. kolo</b> je rozdáno. Začínáš ty.
smecka-news-own = { $name } vykládá { $card } ze své ruky.
    .you = Vykládáš { $card } ze své ruky.
smecka-news-take = { $name } bere kartu, kterou drží { $victim }: { $card }.
    .you = Bereš kartu, kterou drží { $victim }: { $card }.
    .target = { $name } ti bere z ruky { $card }.
smecka-news-river = { $name } bere { $card } z řeky.
    .you = Bereš { $card } z řeky.
smecka-news-deck = { $name } bere { $card } z balíčku.
    .you = Bereš { $card } z balíčku.
smecka-news-flipped = Teď <b>{ $goal }</b> { $icon }
smecka-news-spent = Tenhle Dráp je už použitý.
smecka-news-claw = 🐾 { $name } seká Drápem a { $victim } přichází o { $card }.
    .you = 🐾 Sekáš Drápem a { $victim } přichází o { $card }.
    .target = 🐾 { $name } seká Drápem a ty přicházíš o { $card }.
smecka-news-claw-own = 🐾 { $name } se Drápem zbavuje své karty { $card }.
    .you = 🐾 Drápem se zbavuješ své karty { $card }.
smecka-news-claw-river = 🐾 { $name } odstraňuje Drápem { $card } z řeky.
    .you = 🐾 Odstraňuješ Drápem { $card } z řeky.
smecka-news-claw-none = { $name } Dráp nevyužívá.
    .you = Dráp nevyužíváš.
smecka-news-won = ⭐ <b>{ $name } vyhrává { $round }. kolo</b> { $why }.
    .you = ⭐ <b>Vyhráváš { $round }. kolo</b> { $why }.
smecka-news-all-trapped = 🪤 <b>{ $round }. kolo nevyhrává nikdo</b>: všichni jsou v pasti.
smecka-why-pairing = se dvěma Srdci
smecka-why-total = s { $objective ->
        [lone-wolf] nejnižším
       *[wolf-pack] nejvyšším
    } součtem ({ $total })
smecka-why-untrapped = s { $objective ->
        [lone-wolf] nejnižším
       *[wolf-pack] nejvyšším
    } součtem bez Pasti ({ $total })
smecka-why-tie = { $why }: při shodě má přednost, kdo hraje dřív

## What the awaited player is to do

smecka-ask-take = Vezmi si { $laid ->
        [0] kartu
       *[other] druhou kartu
    } z kterékoli ruky, z řeky, nebo z balíčku.
smecka-ask-claw = Drápem smíš dát jednu odkrytou kartu pod balíček.

## Moves

smecka-move-own = Vyložit svou kartu { $card }
    .label = Tvoje { $card }
smecka-move-take = Vzít kartu { $card }, kterou drží { $name }
    .label = { $name } { $card }
    .typed = vzít, vezmi, vezmu, beru, ber, vyložit, vylož, vykládám
smecka-move-river = Vzít { $card } z řeky
    .label = Řeka { $card }
    .typed = řeka, řeky, řeku
smecka-move-deck = Vzít vrchní kartu balíčku { $card }
    .label = Balíček { $card }
    .typed = balíček, balíčku, líznout, lízni, lížu
smecka-move-claw = Odstranit kartu { $card }, kterou má { $name }
    .label = 🐾 { $name } { $card }
    .typed = dráp, drápem, odstranit, odstraň
smecka-move-claw-own = Odstranit svou kartu { $card }
    .label = 🐾 Tvoje { $card }
smecka-move-claw-river = Odstranit { $card } z řeky
    .label = 🐾 Řeka { $card }
smecka-move-claw-none = Dráp nevyužít
    .label = Nic neodstraňovat
    .typed = nic, nikoho, žádnou, nevyužít

## Typed moves

smecka-typed-own = já, moje, moji, mou, svou, svoji, svoje, sobě, vlastní
smecka-fillers = z, ze, od, si, karta, kartu
smecka-unclear-take = Napiš, čí kartu a kterou (1, nebo 2), například „vzít { $example } 2“; hrají { $seats }.
smecka-unclear-river = Napiš, kterou kartu z řeky, počítáno zleva: „řeka 1“, nebo „řeka 2“.
smecka-unclear-claw = Napiš, co odstranit, například „dráp { $example } 1“, „dráp řeka 2“ nebo „dráp nic“; hrají { $seats }.

## Refusals, by the engine's reason

smecka-refusal-invalid-notation = Takový tah ve Smečce není; vyber si z nabídky.
smecka-refusal-no-such-seat = Tam nikdo nesedí; vyber někoho od stolu.
smecka-refusal-game-over = Hra už skončila, takže není co hrát.
smecka-refusal-not-your-turn = Nejsi na tahu; teď hraje { $who }.
smecka-refusal-wrong-phase = { $phase ->
        [claw] Nejdřív je na řadě tvůj Dráp; vyber kartu, kterou odstraníš, nebo žádnou.
       *[take] Dráp se dá použít jen hned po vyložení; teď si vezmi kartu.
    }
smecka-refusal-empty-slot = Na tom místě žádná karta není; vyber si z nabídky.
smecka-refusal-empty-deck = Balíček je prázdný; vezmi si kartu z některé ruky nebo z řeky.
smecka-refusal-claw-itself = Dráp nemůže odstranit sám sebe; vyber jinou kartu, nebo žádnou.

## Tips, for the first time that each thing happens

smecka-tip-goal =
    Vezmi kartu odkudkoli, i z cizí ruky ✋, a vylož ji. Až budou mít všichni dvě, získá ★ nejvyšší ⬆️, nebo nejnižší ⬇️ součet. Tři ★ vyhrávají.
    ❤️❤️ hned vyhrává · 🔄 prohodí ⬆️⬇️ · 🐾 odstraní kartu · 🪤 nemůže vyhrát
smecka-tip-pairs = Vyhrané kolo se počítá celé dvojici. O kartách se nedomlouvejte!
smecka-tip-backs = V tomto balíčku prozrazuje rub barvu karty: 🌲 modrou, nebo 🍁 červenou.
smecka-tip-heart = Kdo před sebe vyloží druhé ❤️, hned vyhrává kolo bez ohledu na součty.
smecka-tip-season = Každá vyložená 🔄 obrátí cíl, takže i špatný součet se ještě může stát nejlepším.
smecka-tip-claw = 🐾 může odstranit soupeřovu nejlepší kartu, nebo tvou nejhorší. Kdo o ni přijde, bere si novou.
smecka-tip-trap = S 🪤 tvůj součet nevyhraje, ledaže ji odstraní 🐾.
smecka-tip-outward = Kdo má ★, drží kartu ① lícem ven a nevidí ji. Ostatním se ukáže spolu s jejich kartami.
smecka-tip-blind = Kdo má ★★, drží lícem ven obě karty. K vítězství stačí už jen jedno kolo.

## Lessons

smecka-hidden-card = Tu kartu nevidíš, takže je to sázka naslepo.
smecka-lesson-total = Vyhrává nejvyšší součet
    .idea = Ve svém tahu vezmeš jednu kartu a vyložíš ji: ze své ruky, z cizí ruky ✋, z odkryté řeky, nebo z balíčku. Až mají všichni vyložené dvě, vyhrává kolo nejvyšší součet.
    .ask = Máš vyloženou 6 a nejlepší součet je 12. Překonej ho.
    .own = S tvou 2 je to jen 8. Nemusíš hrát vlastní karty: podívej se do řeky.
    .hidden = Tu kartu si vzít smíš, ale nevidíš ji, takže je to sázka naslepo. Karta v řece vyhraje určitě.
    .done = Ano: 6 + 10 = 16. Za vyhrané kolo je ★ a tři ★ vyhrávají hru.
smecka-lesson-lowest = Někdy vyhrává nejnižší
    .idea = Vždycky se podívej na šipku nahoře. Při ⬆️ vyhrává nejvyšší součet, ale v tomhle kole platí ⬇️: vyhrává nejnižší.
    .ask = Máš vyloženou 2. Dostaň se pod 11.
    .river = Vysoká karta se hodí jen při ⬆️. S touhle máš přes 11, a teď vyhrává nejnižší součet.
    .hidden = { smecka-hidden-card } Nízkou kartu máš ve vlastní ruce.
    .done = Správně: 2 + 2 = 4 je nejnižší součet.
smecka-lesson-season = Obrať cíl
    .idea = Vyložená 🔄 Změna období prohodí všem ⬆️ a ⬇️. I z beznadějného součtu se tak může stát ten nejlepší.
    .ask = Se svou 1 součet 16 nepřekonáš. Přesto vyhraj.
    .eleven = 1 + 11 = 12 je pořád méně než 16. Když nemůžeš mít nejvíc, zkus mít nejmíň.
    .nine = Dobrý nápad, cíl se obrátí! Jenže 1 + 9 = 10 a soupeřových 8 je méně. Není tu nižší 🔄?
    .hidden = { smecka-hidden-card } Hledej 🔄 mezi kartami, které vidíš.
    .done = Přesně tak: cíl se obrátil a 1 + 3 = 4 je nejméně. Obrácený zůstává i do dalšího kola.
smecka-lesson-trap = Pozor na Past
    .idea = Když před tebou leží 🪤 Vlčí past, tvůj součet nevyhraje, ať je sebelepší.
    .ask = Máš vyloženou 6. Překonej 12 a vyhraj.
    .trap = To láká: 6 + 11 = 17 je nejvíc. Jenže na té kartě je 🪤, takže by kolo vyhrál součet 12.
    .one = Past tam není, ale 6 + 1 = 7 je méně než 12. Podívej se do své ruky.
    .hidden = { smecka-hidden-card } Jistou výhru máš ve vlastní ruce.
    .done = Dobrý postřeh: 16 bez Pasti vyhrává, 17 s Pastí by nevyhrálo.
smecka-lesson-hearts = Dvě Srdce
    .idea = Kdo před sebe vyloží dvě ❤️, hned vyhrává kolo bez ohledu na součty.
    .ask = Se svou 5 součet 21 nepřekonáš. Přesto vyhraj.
    .total = Takový součet má k 21 daleko. Na tvé 5 je ale ❤️: nevidíš někde druhé?
    .hidden = { smecka-hidden-card } Jedno ❤️ máš přímo na očích.
    .done = To je ono! A když má jedno ❤️ vyložené soupeř, seber druhé dřív než on.
smecka-lesson-claw = Dráp
    .idea = Když vyložíš 🐾 Dráp, smíš odstranit jednu odkrytou kartu. Kdo o vyloženou kartu přijde, vezme si jinou.
    .ask = Žádná karta, kterou vidíš, na 17 nestačí. Vezmi tu, která ten součet srazí.
    .low = Tak máš k 17 daleko a soupeři se nic nestane. Hledej 🐾.
    .hidden = { smecka-hidden-card } Jeden 🐾 máš přímo na očích.
    .ask-claw = Máš 14. Teď co nejvíc oslab toho, kdo vede.
    .six = Správný soupeř! Ale když mu zůstane 11, dorovná tvých 14 už i s 3. Odstraň vyšší kartu.
    .behind = Tenhle soupeř má 12, takže už za tebou je. Pořád by vyhrálo 17.
    .own = To se hodí na vlastní 🪤, ale tady by soupeři zůstalo 17.
    .unused = Pak 17 pořád porazí tvých 14. Odstraň jednu z těch dvou karet.
    .done = Dobrý tah. Soupeři zbyla jen 6, takže potřeboval aspoň 8, a přišla mu 5.
smecka-lesson-outward = Výhry ti otáčejí karty
    .idea = S ★ držíš jednu kartu lícem k ostatním, s ★★ obě. Své karty teď tedy nevidíš, zato vidíš jednu u každého soupeře.
    .ask = Máš vyloženou 10. Překonej 16 a vyhraj hru.
    .one = Vzít kartu soupeři je správný nápad! Jenže 10 + 1 = 11 nestačí. Co drží ten druhý?
    .own = Soupeři tu kartu vidí, ale ty ne, takže je to sázka naslepo. Jeden z nich ti ukazuje vítěznou.
    .hidden = { smecka-hidden-card } Vítěznou ti ukazuje soupeř v ruce.
    .done = 10 + 11 = 21 a třetí ★: vyhráváš hru!
smecka-lessons-end = To je celá Smečka: hlídej šipku, ber karty odkudkoli a dávej pozor na ❤️ 🔄 🐾 🪤. Ve skutečném kole mohou po tobě hrát další a plán ti zkazit.

## Words inside the picture. A long line is shrunk, then cut. No markup or emoji.

smecka-picture-deck = Balíček
smecka-picture-round = { $number }. kolo
smecka-picture-river = Řeka
smecka-picture-under-deck = Pod balíčkem
smecka-picture-hand = V ruce
smecka-picture-laid = Vyložené
smecka-picture-total = Součet
smecka-picture-pair = Pár { $letter }
smecka-picture-outward = Lícem ven: vidí ji jen ostatní u stolu
smecka-picture-won = { $number }. kolo vyhrává
smecka-picture-void = { $number }. kolo nevyhrává nikdo
smecka-page-empty = Prázdné místo
smecka-page-hidden = { $colour ->
    [red] Skrytá červená karta
    [blue] Skrytá modrá karta
   *[other] Skrytá karta
}
smecka-page-outward = Lícem ven: vidí ji všichni kromě držitele
smecka-page-wins = Vyhraná kola: { $wins }
smecka-page-hand = Tvoje karty
smecka-page-started = Začíná toto kolo
smecka-page-for-pair = ★ získává pár { $letter }.
smecka-page-turned = { $outward ->
    [1] <b>Jedna tvoje karta se otáčí lícem ven.</b> Ostatní ji vidí, ty ne.
   *[other] <b>Obě tvoje karty se otáčejí lícem ven.</b> Ostatní je vidí, ty ne.
}
