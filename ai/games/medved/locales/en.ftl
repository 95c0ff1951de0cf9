# Each reason is a clause that follows "Why:". reasons.py says when it holds. A Telegram alert has room for about 115 characters of it.
# $seat is a player's name, $book goes into "the … book", and $card is the object of a verb.

medved-reason-only-move = you have no other move
medved-reason-search = nothing in sight settles it, but it did best when the AI played the game on from here
medved-reason-proved = no pirate can then keep you from your last part in this turn

# What the card of the kind $kind is good for.
medved-reason-use = { $kind ->
        [corsair] who can rob a rival
        [explorer] who can check a book for pirates
        [knight] who can stop a pirate
        [digger] who can fetch a bear from the discards
        [crabson] who can put pirates back in a rival’s way
        [edward] who opens a book for any three bears
        [pipp] who can fetch the top discard
        [suppino] who makes your rivals give up a card
       *[warren] who draws two cards
    }

## Opening a book

medved-reason-last-part = it is your last part, { $percent ->
        [100] and no pirate can stop you: you win
       *[other] so you have a { $percent }% chance to win at once
    }
medved-reason-no-pirates = both pirates are out of the { $book } book, so the part is certain
medved-reason-seen-part = your Explorer saw that a part is on top of the { $book } book
medved-reason-knight-covers = you can keep { $knights ->
        [one] a Knight against a pirate
       *[other] two Knights against both pirates
    }, so { $percent ->
        [100] the part is certain
       *[other] you get the part { $percent }% of the time
    }
medved-reason-part-odds = { $pirates } of that book’s { $cards } cards { $pirates ->
        [one] is a pirate
       *[other] are pirates
    }, so you get the part { $percent }% of the time
medved-reason-clears-pirate = you saw a pirate on top of the { $book } book, and this gets it out of the way
medved-reason-saves-edward = a set opens this book, and saves Edward for another
medved-reason-furthest-book = Edward is best spent where a set is far off: you are { $bears } short for the { $book } book
medved-reason-defends = the Knight saves you from this pirate, and you then get the part { $percent ->
        [100] for certain
       *[other] { $percent }% of the time
    }
medved-reason-second-pirate = you saw that the next card is a pirate too, and yielding leaves it there for your rivals
medved-reason-clears-book = you saw that the next card is the second pirate, and turning it makes the book safe

## Getting a card

medved-reason-completes-set = it gives you the third bear for the { $book } book
medved-reason-readies-edward = you then hold Edward and three bears, enough to open a book
medved-reason-makes-pair = it gives you two of the three bears for the { $book } book
medved-reason-starts-set = it gives you a first bear for the { $book } book, which you still need
medved-reason-gains-knight = it gives you a Knight, who saves your hand from a pirate
medved-reason-denies-bear = { $seat } needs only the { $book } book, and can no longer dig up this bear for it
medved-reason-gains-card = it gives you { $card }, { medved-reason-use }
medved-reason-draws-for-set = you draw two cards, and { $good } of the { $cards } that you cannot see would complete a set
medved-reason-draws = one card becomes two, and you need not discard this turn

## Giving up a card

medved-reason-pays-all = Edward takes all your bears, so the order changes only the discards
medved-reason-useless-offer = { $seat } already has the { $book } book’s part, so this bear makes no set for them
medved-reason-spare-bear = you already have the { $book } book’s part, so you need no set of that bear
medved-reason-opened-bear = you are opening this bear’s book now, so if you find the part you will not need { $card } for a set
medved-reason-surplus-bear = you still have three bears for the { $book } book without it
medved-reason-surplus-knight = you still have two Knights without it, and no book has more than two pirates
medved-reason-has-another = you hold { $held } of this kind, so you still keep { $card }
medved-reason-idle-crabson = no pirate is out, so Crabson has nothing to do yet
medved-reason-sheds = you hold more than five cards, so one has to go anyway

## Against rivals

medved-reason-robs-set = { $seat } is known to hold { $bears } bears for the { $book } book, and you may take one
medved-reason-robs-leader = { $seat } needs only the { $book } book to win, and this takes { $cards ->
        [one] their only card
       *[other] one of their { $cards } cards
    }
medved-reason-robs-first = { $seat } leads with { $parts } of the four parts, and this costs them a card
medved-reason-steals-third = { $seat } is known to hold { $card }, which completes your set: you get it at least { $percent }% of the time
medved-reason-steals-edward = { $seat } is known to hold Edward, and you get him at least { $percent }% of the time
medved-reason-spare-corsair = you need no set of Corsairs any more, and this one costs { $seat } a card
medved-reason-steals = you get a card back for the Corsair, while { $seat } is left with { $cards ->
        [0] none
       *[other] { $cards }
    }
medved-reason-demands = { $rivals ->
        [one] a rival has to give you one of their cards
       *[other] { $rivals } rivals each lose a card, and you get the one you like
    }
medved-reason-raises-risk = { $seat } needs the { $book } book, and its odds of a pirate rise from { $before }% to { $percent }%
medved-reason-spoils-look = { $seat } needs the { $book } book and knows its order, which this shuffles

## Looking and waiting

medved-reason-looks-first = you have the cards to open the { $book } book, and can first check its { $percent }% odds of a pirate
medved-reason-looks = you still need the { $book } book, and learn where its pirates lie: one is on top { $percent }% of the time
medved-reason-shuffles-pirate = you saw a pirate on top of the { $book } book, and this shuffles it
medved-reason-waits = opening a book now would cost you your hand { $percent ->
        [100] for certain
       *[other] at least { $percent }% of the time
    }

## What stays in the hand

medved-reason-keeps-bears = you keep { $bears ->
        [3] a whole set
       *[other] two of the three bears
    } for the { $book } book
medved-reason-keeps-bear = you keep { $card }, whose book you still need
medved-reason-keeps-edward = you keep Edward{ $bears ->
        [0] , who opens a book for any three bears
        [3] {" "}and three bears, enough to open a book
       *[other] {" "}and { $bears } of the three bears that he needs to open a book
    }
medved-reason-keeps-knight = you keep a Knight, who saves your hand from a pirate
medved-reason-keeps-digger = the discards hold no other bear that you need for a set, so the Gold Digger can wait
medved-reason-keeps-pipp = the top discard adds nothing to a set that you need, so Pipp can wait
medved-reason-keeps-pirates-out = Crabson would raise the odds of a pirate in the { $book } book, which you need
medved-reason-keeps-card = you keep { $card }, { medved-reason-use }

## Against a move that was played

medved-reason-risks-hand = { $percent ->
        [100] you had seen that a pirate would take your hand
       *[other] a pirate takes your hand { $percent }% of the time
    }
medved-reason-loses-hand = it gives up your whole hand, although you hold a Knight
medved-reason-breaks-up = it breaks up your { $bears } bears for the { $book } book
medved-reason-loses-knight = it gives up your only Knight
medved-reason-loses-edward = you can then no longer open a book with Edward
medved-reason-helps-rival = { $seat } still needs bears for the { $book } book
medved-reason-own-pirates = it raises the odds of a pirate in the { $book } book, which you need
medved-reason-idle-look = you already have the { $book } book’s part
medved-reason-gains-spare = you already have the { $book } book’s part, so that bear makes no set for you
