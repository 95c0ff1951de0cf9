# Model-written. Players' names stand only in the nominative, and verbs about people not in the past tense,
# so that nobody's gender is guessed.

smecka-reason-only-move = jiný tah nemáš
smecka-reason-search = z toho, co vidíš, to poznat nejde, ale když AI kolo zkoušela dohrát, tenhle tah vyšel nejlépe
smecka-reason-proved = o kolo už pak nepřijdeš, ať jsou skryté karty jakékoli a ostatní hrají cokoli

smecka-reason-best = { $objective ->
        [lone-wolf] nejnižší
       *[wolf-pack] nejvyšší
    }
smecka-reason-goal = vyhrává { smecka-reason-best } součet
smecka-reason-flip = cíl se obrátí na { smecka-reason-best } součet
smecka-reason-pool = { $cards ->
        [2] ze
        [3] ze
        [4] ze
        [6] ze
        [7] ze
        [12] ze
        [13] ze
        [14] ze
        [16] ze
        [17] ze
       *[other] z
    } { $cards } možných karet
smecka-reason-odds = { $good } { smecka-reason-pool }

## Ending the round

smecka-reason-pairing = budeš mít druhé Srdce, takže hned vyhráváš kolo
smecka-reason-wins-round = kolo tím skončí a tvůj součet { $total } je { smecka-reason-best } z těch, které platí
smecka-reason-partner-wins = kolo tím skončí a { $seat } ho pro vaši dvojici vyhraje se součtem { $total }
smecka-reason-lesser-winner = kolo tak vyhraje { $seat }, což je menší zlo: má méně výher ({ $wins }) než jiný soupeř

## A card that you can see

smecka-reason-denies-heart = { $seat } má vyložené Srdce a s tímhle druhým vyhraje kolo
smecka-reason-denies-card = { $seat } může jít s kartou { $card } do vedení se součtem { $total }
smecka-reason-leads = budeš mít součet { $total } a povedeš: { $seat } má { $theirs }
smecka-reason-strong-total = { smecka-reason-goal } a tvůj součet { $total } bude lepší než průměr
smecka-reason-flips-and-leads = { smecka-reason-flip } a se součtem { $total } povedeš: { $seat } má { $theirs }
smecka-reason-flips-to-total = { smecka-reason-flip }, a to se k tvému součtu { $total } hodí
smecka-reason-flips-leader = { smecka-reason-flip }, takže { $seat } se součtem { $total } přestane vést
smecka-reason-flips-rival = { smecka-reason-flip } a { $seat } na tom se součtem { $total } tratí
smecka-reason-awaits-flip = součet { $total } je dobrý, když se cíl obrátí na { smecka-reason-best }, a ve hře { $seasons ->
        [one] je ještě Změna období
        [few] jsou ještě { $seasons } Změny období
       *[other] je ještě { $seasons } Změn období
    }
smecka-reason-best-card = { smecka-reason-goal } a lepší kartu bez Pasti než { $card } nevidíš
smecka-reason-good-card = { smecka-reason-goal } a { $card } je lepší než většina karet, které nevidíš ({ $beaten }/{ $cards })
smecka-reason-plans-total = s kartou { $card }, kterou skrýváš v ruce, dá součet { $total } a vyhrávat pak bude { smecka-reason-best }
smecka-reason-plans-flip = kartou { $card }, kterou skrýváš v ruce, pak můžeš obrátit cíl na { smecka-reason-best } součet a mít { $total }
smecka-reason-heart-in-hand = v ruce skrýváš další Srdce a dvě hned vyhrávají kolo
smecka-reason-heart-in-sight = dvě Srdce hned vyhrávají kolo a další vidíš, pokud ti ho nikdo nevezme
smecka-reason-first-heart = s druhým Srdcem vyhraješ kolo a mezi { $cards } kartami, které nevidíš, { $good ->
        [one] je ještě jedno
        [few] jsou ještě { $good }
       *[other] jich je ještě { $good }
    }
smecka-reason-keeps-card = svou kartu { $card }, kterou nikdo jiný nevidí, si necháš na druhý tah
smecka-reason-claw-for-trap = ta karta má Dráp, kterým se můžeš zbavit své Pasti
smecka-reason-claw-for-heart = { $seat } potřebuje k výhře v kole už jen jedno Srdce a tímhle Drápem odstraníš to první
smecka-reason-claw-for-leader = { $seat } vede se součtem { $total } a tímhle Drápem můžeš jednu z těch karet odstranit
smecka-reason-claw-for-swap = ta karta má Dráp, takže můžeš odstranit svou slabou kartu { $card } a vzít si jinou
smecka-reason-claw-choice = ta karta má Dráp, takže můžeš odstranit odkrytou kartu, a když svou, získáš tah navíc

## A card that you cannot see

smecka-reason-may-pair = může to být tvé druhé Srdce, které vyhrává kolo ({ smecka-reason-odds })
smecka-reason-may-lead = můžeš se s ní dostat do vedení ({ smecka-reason-odds })
smecka-reason-beats-seen = ta karta může tvému součtu pomoct víc než kterákoli karta, kterou vidíš ({ smecka-reason-odds })
smecka-reason-may-deny-heart = { $seat } potřebuje už jen jedno Srdce a může to být právě tahle karta ({ smecka-reason-odds })
smecka-reason-may-claw = teď prohráváš a tahle karta může mít Dráp ({ smecka-reason-odds })
smecka-reason-robs = { $seat } ještě musí vykládat a v ruce { $cards ->
        [0] už nebude mít nic
       *[other] bude mít jen jednu kartu
    }
smecka-reason-passed-over = { $seat } své skryté karty zatím nechává v ruce, takže v balíčku můžou být lepší

## The Claw

smecka-reason-sheds-trap = zbavíš se Pasti, se kterou tvůj součet nemůže vyhrát
smecka-reason-frees-partner = { $seat } z tvé dvojice se zbaví Pasti
smecka-reason-swaps-card = { smecka-reason-goal }, takže { $card } je slabá karta, a vezmeš si za ni jinou
smecka-reason-swaps-partner = { smecka-reason-goal }, takže { $card } je slabá karta, a { $seat } z tvé dvojice si vezme jinou
smecka-reason-plays-last = ostatní už mají obě karty, takže při výběru další budeš znát všechny součty
smecka-reason-another-try = { $seat } vede se součtem { $total } a s novou kartou se to ještě může obrátit
smecka-reason-takes-heart = { $seat } potřebuje k výhře v kole už jen jedno Srdce a takhle přijde o to první
smecka-reason-breaks-leader = { $seat } vede se součtem { $total } a tuhle kartu bude muset nahradit
smecka-reason-takes-strong = { smecka-reason-goal }, takže { $card } je silná karta, a { $seat } ji bude muset nahradit
smecka-reason-stops-winner = { $seat } potřebuje k vítězství už jen jedno kolo a tuhle kartu bude muset nahradit
smecka-reason-guards-flip = { $seat } má součet { $total }, a ten bude dobrý, když Změna období obrátí cíl na { smecka-reason-best }
smecka-reason-removes-season = soupeř by si tuhle Změnu období mohl vzít a obrátit cíl na { smecka-reason-best } součet
smecka-reason-removes-claw = soupeř by si tenhle Dráp mohl vzít a použít ho proti tobě
smecka-reason-removes-heart = soupeřům zbude na Párování o jedno Srdce méně
smecka-reason-removes-card = { smecka-reason-goal }, takže { $card } je silná karta, a soupeř by si ji mohl vzít
smecka-reason-holds-lead = součet { $total } ti zatím vyhrává kolo a soupeř by po Drápu dostal novou kartu
smecka-reason-leaves-rivals = { smecka-reason-goal }, soupeři mají slabé karty nebo Past a po Drápu by si vzali jinou

## Against a move that was played

smecka-reason-trap = ta karta má Past, se kterou tvůj součet nemůže vyhrát
smecka-reason-poor-card = { smecka-reason-goal }, takže { $card } je slabá karta
smecka-reason-poor-flip = { smecka-reason-flip }, takže { $card } bude slabá karta
smecka-reason-behind = se součtem { $total } prohráváš: { $seat } má { $theirs }
smecka-reason-loses-round = kolo tím skončí a vyhraje ho { $seat }
smecka-reason-long-odds = ta karta tě do vedení nejspíš nedostane (nestačí { $bad } { smecka-reason-pool })
smecka-reason-frees-rival = { $seat } se tím zbaví Pasti
smecka-reason-breaks-lead = rozbiješ součet { $total }, který ti zatím vyhrává kolo

## What an AI partner says after a round. It never speaks of itself in the past tense, which has a gender.

smecka-reason-took = Proč tvá karta { $card } skončila u mě ({ $round }. kolo)
smecka-reason-clawed = Proč můj Dráp odstranil tvou kartu { $card } ({ $round }. kolo)

smecka-reason-took-pairing = { smecka-reason-took }: bylo to mé druhé Srdce a vyhrálo nám kolo
smecka-reason-took-denies = { smecka-reason-took }: hrozilo, že { $seat } získá druhé Srdce a vyhraje kolo
smecka-reason-took-leads = { smecka-reason-took }: naše dvojice s ní šla do vedení se součtem { $total }
smecka-reason-took-claw = { smecka-reason-took }: hodil se mi její Dráp
smecka-reason-took-season = { smecka-reason-took }: obrátila cíl na { smecka-reason-best } součet
smecka-reason-took-heart = { smecka-reason-took }: s druhým Srdcem by nám vyhrála kolo
smecka-reason-took-strong = { smecka-reason-took }: byla silná pro { smecka-reason-best } součet a soupeři ji viděli taky
smecka-reason-took-weak = { smecka-reason-took }: moc by ti nepomohla a z tvé strany to nebylo vidět
smecka-reason-took-spare = { smecka-reason-took }: byl to tah naslepo a před tebou už ležely obě karty, takže ti nechyběla
smecka-reason-took-blind = { smecka-reason-took }: byl to tah naslepo v naději, že bude lepší než karty, které byly vidět
smecka-reason-clawed-trap = { smecka-reason-clawed }: s Pastí tvůj součet nemohl vyhrát
smecka-reason-clawed-behind = { smecka-reason-clawed }: ve vedení byl součet { $total } ({ $seat }) a nová karta nám dala další pokus
smecka-reason-clawed-weak = { smecka-reason-clawed }: byla slabá pro { smecka-reason-best } součet a šlo ji vyměnit za jinou
smecka-reason-clawed-turn = { smecka-reason-clawed }: naše dvojice tím v kole získala tah navíc
