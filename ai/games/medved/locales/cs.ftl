# Model-written. Players' names stand only in the nominative, and verbs about people not in the past tense,
# so that nobody's gender is guessed. $book is in the genitive and $card in the accusative.

medved-reason-only-move = jiný tah nemáš
medved-reason-proved = žádný pirát ti pak nezabrání získat v tomhle tahu poslední součástku
medved-reason-search = z toho, co vidíš, to poznat nejde, ale když AI hru zkoušela dohrát, tenhle tah vyšel nejlépe

medved-reason-use = { $kind ->
        [corsair] který může okrást soupeře
        [explorer] který zjistí, kde jsou v knize piráti
        [knight] který zažene piráta
        [digger] který vykope odhozeného medvěda
        [crabson] který může vrátit piráty soupeřům do cesty
        [edward] který otevře knihu za jakékoli tři medvědy
        [pipp] který přinese poslední odhozenou kartu
        [suppino] který připraví soupeře o kartu
       *[warren] se kterým si lízneš dvě karty
    }

## Opening a book

medved-reason-last-part = je to tvá poslední součástka{ $percent ->
        [100] {" "}a žádný pirát tě nezastaví: vyhraješ
       *[other] , takže na { $percent } % hned vyhraješ
    }
medved-reason-no-pirates = oba piráti jsou z knihy { $book } venku, takže součástku máš jistou
medved-reason-seen-part = od Průzkumníka víš, že v knize { $book } je navrchu součástka
medved-reason-knight-covers = { $knights ->
        [one] na piráta ti může zůstat Rytíř
       *[other] na oba piráty ti můžou zůstat dva Rytíři
    }, takže součástku { $percent ->
        [100] máš jistou
       *[other] získáš na { $percent } %
    }
medved-reason-part-odds = mezi { $cards } kartami té knihy { $pirates ->
        [one] je { $pirates } pirát
       *[other] jsou { $pirates } piráti
    }, takže součástku získáš na { $percent } %
medved-reason-clears-pirate = víš, že v knize { $book } je navrchu pirát, a takhle ho odklidíš z cesty
medved-reason-saves-edward = tuhle knihu otevře trojice a Edward ti zůstane na jinou
medved-reason-furthest-book = Edward se vyplatí na knihu, ke které máš daleko: do trojice na knihu { $book } ti chybí { $bears }
medved-reason-defends = Rytíř tohoto piráta zažene a součástku pak získáš { $percent ->
        [100] určitě
       *[other] na { $percent } %
    }
medved-reason-second-pirate = víš, že další karta je také pirát, a takhle ho tam necháš soupeřům
medved-reason-clears-book = víš, že další karta je druhý pirát, a když ho otočíš, bude kniha bezpečná

## Getting a card

medved-reason-completes-set = získáš třetího medvěda na knihu { $book }
medved-reason-readies-edward = budeš mít Edwarda a tři medvědy, a to stačí na otevření knihy
medved-reason-makes-pair = budeš mít dva ze tří medvědů na knihu { $book }
medved-reason-starts-set = získáš prvního medvěda na knihu { $book }, kterou ještě potřebuješ
medved-reason-gains-knight = získáš Rytíře, který ti ochrání karty před pirátem
medved-reason-denies-bear = { $seat } potřebuje už jen knihu { $book } a tohoto medvěda si na ni nevykope
medved-reason-gains-card = získáš { $card }, { medved-reason-use }
medved-reason-draws-for-set = lízneš si dvě karty a mezi { $cards }, které nevidíš, { $good ->
        [one] je jedna, která ti doplní
        [few] jsou { $good }, které ti doplní
       *[other] je { $good } takových, které ti doplní
    } trojici
medved-reason-draws = za jednu kartu dostaneš dvě a v tomto tahu nemusíš odhazovat

## Giving up a card

medved-reason-pays-all = Edward si vezme všechny tvé medvědy, takže pořadí mění jen odhozené karty
medved-reason-useless-offer = { $seat } už součástku z knihy { $book } má, takže tohoto medvěda do trojice nevyužije
medved-reason-spare-bear = součástku z knihy { $book } už máš, takže tohoto medvěda do trojice nepotřebuješ
medved-reason-opened-bear = jeho knihu právě otevíráš, a když součástku najdeš, { $card } už do trojice potřebovat nebudeš
medved-reason-surplus-bear = tři medvědy na knihu { $book } máš i bez něj
medved-reason-surplus-knight = dva Rytíře máš i bez něj a víc pirátů v žádné knize není
medved-reason-has-another = tuhle kartu máš { $held }×, takže { $card } budeš mít v ruce i potom
medved-reason-idle-crabson = žádný pirát není venku, takže Krabson zatím nemá co dělat
medved-reason-sheds = máš víc než pět karet, takže jedna musí pryč tak jako tak

## Against rivals

medved-reason-robs-set = { $seat } určitě drží aspoň { $bears } { $bears ->
        [few] medvědy
       *[other] medvědů
    } na knihu { $book } a o jednoho může přijít
medved-reason-robs-leader = { $seat } potřebuje k výhře už jen knihu { $book } a přijde o { $cards ->
        [one] svou jedinou kartu
       *[other] jednu ze svých { $cards } karet
    }
medved-reason-robs-first = { $seat } vede, má { $parts } ze 4 součástek, a takhle přijde o kartu
medved-reason-steals-third = { $seat } určitě drží { $card }, který ti chybí do trojice, a získáš ho aspoň na { $percent } %
medved-reason-steals-edward = { $seat } určitě drží Edwarda a získáš ho aspoň na { $percent } %
medved-reason-spare-corsair = trojici Korzárů už nepotřebuješ a { $seat } ti za tohoto dá kartu
medved-reason-steals = za Korzára dostaneš jinou kartu, zatímco { $seat } { $cards ->
        [0] zůstane bez karet
        [one] bude mít už jen jednu
        [few] bude mít už jen { $cards }
       *[other] jich bude mít už jen { $cards }
    }
medved-reason-demands = { $rivals ->
        [one] soupeř přijde o kartu a ty ji získáš
       *[other] { $rivals } soupeři přijdou o kartu a ty si z nich jednu vybereš
    }
medved-reason-raises-risk = { $seat } potřebuje knihu { $book } a riziko piráta v ní stoupne z { $before } % na { $percent } %
medved-reason-spoils-look = { $seat } potřebuje knihu { $book } a zná její pořadí, které se tím zamíchá

## Looking and waiting

medved-reason-looks-first = na knihu { $book } už karty máš a napřed zjistíš, zda je navrchu pirát (riziko { $percent } %)
medved-reason-looks = knihu { $book } ještě potřebuješ a zjistíš, kde v ní jsou piráti (navrchu na { $percent } %)
medved-reason-shuffles-pirate = víš, že v knize { $book } je navrchu pirát, a takhle se zamíchá
medved-reason-waits = když teď otevřeš knihu, přijdeš o karty { $percent ->
        [100] určitě
       *[other] nejméně na { $percent } %
    }

## What stays in the hand

medved-reason-keeps-bears = { $bears ->
        [3] zůstane ti celá trojice
       *[other] zůstanou ti dva ze tří medvědů
    } na knihu { $book }
medved-reason-keeps-bear = necháš si { $card }, jehož knihu ještě potřebuješ
medved-reason-keeps-edward = necháš si Edwarda{ $bears ->
        [0] , který otevře knihu za jakékoli tři medvědy
        [3] {" "}a tři medvědy, a to stačí na otevření knihy
       *[other] {" "}a { $bears } ze tří medvědů, za které otevře knihu
    }
medved-reason-keeps-knight = necháš si Rytíře, který ti ochrání karty před pirátem
medved-reason-keeps-digger = mezi odhozenými není jiný medvěd, který ti chybí do trojice, takže Zlatokop může počkat
medved-reason-keeps-pipp = poslední odhozená karta se ti do žádné potřebné trojice nehodí, takže Pipp může počkat
medved-reason-keeps-pirates-out = Krabson by zvýšil riziko piráta v knize { $book }, kterou potřebuješ
medved-reason-keeps-card = necháš si { $card }, { medved-reason-use }

## Against a move that was played

medved-reason-risks-hand = { $percent ->
        [100] od Průzkumníka víš, že ti pirát sebere karty
       *[other] pirát ti na { $percent } % sebere karty
    }
medved-reason-loses-hand = přijdeš o všechny karty, přestože máš Rytíře
medved-reason-breaks-up = rozbiješ si { $bears ->
        [3] trojici
       *[other] dvojici
    } medvědů na knihu { $book }
medved-reason-loses-knight = přijdeš o svého jediného Rytíře
medved-reason-loses-edward = s Edwardem pak knihu neotevřeš
medved-reason-helps-rival = { $seat } knihu { $book } ještě potřebuje
medved-reason-own-pirates = zvýšíš riziko piráta v knize { $book }, kterou potřebuješ
medved-reason-idle-look = součástku z knihy { $book } už máš
medved-reason-gains-spare = součástku z knihy { $book } už máš, takže tohoto medvěda do trojice nevyužiješ
