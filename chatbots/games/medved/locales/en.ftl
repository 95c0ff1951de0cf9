medved-title = 🐻 Medvěd WRR
medved-pitch = Collect bears, dodge pirates and be the first to find all four parts of a machine.

## Cards
## The value is the card's name. `.object` is the card as the object of a verb, and `.does` is a reminder in a hand.
## A bear also has `.three`, for "3 Knights" as an object, and `.book`, which goes into "the … book".
## `.typed` lists what people may type, in any case and without diacritics; the first is the one to suggest.

medved-card-corsair = Corsair
    .object = a Corsair
    .three = 3 Corsairs
    .book = Corsair
    .does = steals a card
    .typed = corsair, corsairs
    .rules =
        A bear. Play one to take a random card from an opponent. Only you two learn which. 🏠
        Three Corsairs open the book with the ❤️ heart.
medved-card-explorer = Explorer
    .object = an Explorer
    .three = 3 Explorers
    .book = Explorer
    .does = looks into a book
    .typed = explorer, explorers
    .rules =
        A bear. Play one to see the cards of any book, in order. Your hand remembers them for you until that book is shuffled.
        Three Explorers open the book with the 🔺 triangle.
medved-card-knight = Knight
    .object = a Knight
    .three = 3 Knights
    .book = Knight
    .does = stops a pirate
    .typed = knight, knights
    .rules =
        A bear that is never played alone. When you meet a pirate, you may discard a Knight to keep your hand and turn the book's next card. A Knight that paid for the book is already gone.
        Three Knights open the book with the 🔵 circle.
medved-card-digger = Gold Digger
    .object = a Gold Digger
    .three = 3 Gold Diggers
    .book = Gold Digger
    .does = digs up a bear
    .typed = gold digger, digger, golddigger, gold diggers, diggers
    .rules =
        A bear. Play one to take any bear from the discards.
        Three Gold Diggers open the book with the ⚙️ cogwheel.
medved-card-crabson = Crabson
    .object = Crabson
    .does = sends pirates back
    .typed = crabson, crab
    .rules = The crab sends every revealed pirate back into its book. Only those books are shuffled. 🏠
medved-card-edward = Edward
    .object = Edward
    .does = any 3 bears open a book
    .typed = edward, tortoise, turtle
    .rules = With the tortoise, any three bears open any book whose part you lack. Pick the book, then the bears. You can back out until you pick the third.
medved-card-pipp = Pipp
    .object = Pipp
    .does = takes the top discard
    .typed = pipp, pip, pigeon
    .rules = The pigeon brings you the top card of the discards, whatever it is.
medved-card-suppino = Suppino
    .object = Suppino
    .does = all offer you a card
    .typed = suppino, supino, vulture
    .rules = The vulture makes every opponent offer you a card, in secret. 🏠 You keep one, and the rest are discarded.
medved-card-warren = Warren
    .object = Warren
    .does = draws 2 cards
    .typed = warren, bat
    .rules = The bat lets you draw two cards. On this turn you may end with more than five.

medved-copies = { $card } ×{ $copies }

medved-part-corsair = heart
    .object = the heart
medved-part-explorer = triangle
    .object = the triangle
medved-part-knight = circle
    .object = the circle
medved-part-digger = cogwheel
    .object = the cogwheel

## Rules

medved-rules =
    Be the first to hold all four parts: ❤️ 🔺 🔵 ⚙️. Each bear's book hides its part four times, among two pirates.

    <b>On your turn</b> you draw a card. Then open a book, play one card or pass. Keep at most 5 cards.

    <b>Open a book</b> by handing in 3 of its bear. Its top card is a part, which you keep, or a 💀 pirate, who costs you your whole hand.

    <b>Bears</b>
    ⚓ Corsair steals a card
    🧭 Explorer looks into a book
    🛡️ Knight stops a pirate
    ⛏️ Gold Digger takes a discarded bear
    <b>Friends</b>
    🦀 Crabson sends pirates back
    🐢 Edward: any 3 bears open a book
    🐦 Pipp takes the top discard
    🦅 Suppino: all offer you a card
    🦇 Warren draws 2 cards

    🏠 House rules: 2 to 4 players, a random starter, and no playing a card that would do nothing.
medved-rules-house = 🏠 marks a house rule.
medved-topic-pirate = Pirate
    .typed = pirate, pirates
    .rules =
        Every book starts with two. If you turn one up, you discard your whole hand, unless you choose to stop it with a Knight. 🏠 You never lose a part.
        The pirate then stays out of its book until someone plays Crabson.
medved-topic-book = Book
    .typed = book, books, set, part, parts
    .rules =
        Each bear has a book of six face-down cards: four of its part and two pirates. Hand in three of that bear to turn the top card. You can open only a book whose part you lack.
        ❤️ Corsair · 🔺 Explorer · 🔵 Knight · ⚙️ Gold Digger 🏠

## The board and the hand

medved-board-parts = <b>Parts</b>: collect all four
medved-board-seat = { $parts } { $name } · { $cards ->
        [0] no cards
        [one] 1 card
       *[other] { $cards } cards
    }
medved-board-books = <b>Books</b>, and the risk of a pirate
medved-board-book = { $part } for { $three } · { $pirates ->
        [0] safe
       *[other] 💀 { $pirates } in { $cards }
    }
    .seen = { $part } seen, top first: { $pages }
    .empty = { $part } none left
medved-board-discards = Top discard: { $card }
medved-moment = { medved-picture-turn }
medved-hand = <b>Your hand</b>
    .empty = <b>Your hand</b> is empty.
    .short = Hand: { $cards }
    .none = No cards.
medved-hand-set = { $missing ->
        [0] can open { $part }
       *[other] 1 more opens { $part }
    }
medved-hand-holds = { $name } holds: { $cards }
    .known = { $name } surely has { $cards }
medved-hand-offer = { $name } offers { $card }
    .you = You offer { $card }
medved-hand-risks = Pirate risk: { $risks }
medved-hand-risk = { $part }{ $percent }%

## News. `.you` is told to the player who acts, and `.target` to the one who is acted on.
## `.also` goes on from a sentence that has named the player.

medved-news-dealt = You are dealt { $cards }.
medved-news-drew = You draw { $cards }.
medved-news-reshuffled = The discards are shuffled into a new deck.
medved-news-pass = { $name } passes.
    .you = You pass.
medved-news-set = 📖 { $name } hands in { $three } and opens that book.
    .you = 📖 You hand in { $three } and open that book.
medved-news-edward = 🐢 { $name } plays Edward to open the { $book } book.
    .you = 🐢 You play Edward to open the { $book } book.
medved-news-paid = { $name } pays with { $cards }.
    .you = You pay with { $cards }.
    .also = Pays with { $cards }.
medved-news-corsair = ⚓ { $name } plays a Corsair and steals a card from { $victim }.
    .you = ⚓ Your Corsair steals { $card } from { $victim }.
    .target = ⚓ { $name } plays a Corsair and steals { $card } from you.
medved-news-explorer = 🧭 { $name } plays an Explorer and looks into the { $book } book.
    .you = 🧭 Your Explorer sees the { $book } book, top card first: { $pages }
medved-news-digger = ⛏️ { $name } plays a Gold Digger and takes { $card } from the discards.
    .you = ⛏️ Your Gold Digger takes { $card } from the discards.
medved-news-crabson = 🦀 { $name } plays Crabson. The pirates are shuffled back into their books: { $books }
    .you = 🦀 You play Crabson. The pirates are shuffled back into their books: { $books }
medved-news-pipp = 🐦 { $name } plays Pipp and takes the top discard, { $card }.
    .you = 🐦 Pipp brings you the top discard, { $card }.
medved-news-suppino = 🦅 { $name } plays Suppino and demands offers.
    .you = 🦅 You play Suppino and demand offers.
medved-news-offered = { $name } offers a card.
    .you = You offer { $card }.
    .target = { $name } offers you { $card }.
medved-news-kept = { $name } keeps one offer and discards the rest: { $rest }.
    .you = You keep { $card } and discard the rest: { $rest }.
medved-news-kept-only = { $name } keeps the offered card.
    .you = You keep { $card }.
medved-news-warren = 🦇 { $name } plays Warren and draws 2 cards.
    .you = 🦇 You play Warren.
medved-news-part = Finds <b>{ $part }</b> { $icon }, part { $held } of 4!
    .you = You find <b>{ $part }</b> { $icon }, part { $held } of 4!
medved-news-pirate = 💀 <b>A pirate!</b>
medved-news-defended = 🛡️ { $name } stops the pirate with a Knight and turns the next card.
    .you = 🛡️ You stop the pirate with a Knight and turn the next card.
medved-news-lost = With no Knight, the whole hand is lost: { $cards }.
    .you = You have no Knight and lose your hand: { $cards }.
medved-news-yielded = { $name } yields to the pirate and loses the hand: { $cards }.
    .you = You yield to the pirate and lose your hand: { $cards }.
medved-news-nothing-lost = But there are no cards to lose.
    .you = But you have no cards to lose.
medved-news-discarded = { $name } discards { $cards }.
    .you = You discard { $cards }.
    .also = Discards { $cards }.
medved-news-turn-limit = { $turns } turns have passed, and nobody has all four parts.

## What the awaited players are to do

medved-ask-play = open a book, use a card or pass.
medved-ask-pay = pay Edward { $owed ->
        [3] 3 bears
        [one] 1 more bear
       *[other] { $owed } more bears
    } for the { $book } book.
medved-ask-defend = stop the pirate with a Knight, or lose the whole hand.
medved-ask-offer = offer { $name } a card, in secret.
medved-ask-keep = keep one of the offered cards.
medved-ask-discard = discard { $extra ->
        [one] a card
       *[other] { $extra } cards
    }, down to 5.

## Moves. The value is a caption, `.label` fits half a row of buttons, and `.short` a quarter.

medved-move-pass = Pass and keep your cards
    .label = Pass
    .short = Pass
    .typed = pass, skip, i pass
medved-move-set = Hand in { $three } and open their book { $part }
    .label = Open { $part } with { $three }
    .short = 📖 Open { $part }
    .typed = set, open, hand in, 3, three
medved-move-edward = Edward: open the { $book } book { $part } with any 3 bears
    .label = 🐢 Edward opens { $part }
    .short = 🐢 Open { $part }
medved-move-pay = Pay with { $card }
    .label = { $icon } Pay { $card }
    .short = 🐢 Pay { $icon }
    .typed = pay, pay with
medved-move-corsair = Corsair: steal a random card from { $name }
    .label = ⚓ Rob { $name }
    .short = ⚓ Rob { $name }
    .typed = rob, steal, steal from
medved-move-explorer = Explorer: look into the { $book } book { $part }
    .label = 🧭 Look into { $part }
    .short = 🧭 Look { $part }
    .typed = explore, look into
medved-move-digger = Gold Digger: take { $card } from the discards
    .label = ⛏️ Dig up { $card }
    .short = ⛏️ Dig { $icon }
    .typed = dig, dig up
medved-move-crabson = Crabson: shuffle the pirates back into their books
    .label = 🦀 Send pirates back
    .short = 🦀 Crabson
medved-move-pipp = Pipp: take the top discard, { $card }
    .label = 🐦 Pick up { $card }
    .short = 🐦 Pipp
medved-move-suppino = Suppino: everyone offers you a card, and you keep one
    .label = 🦅 Suppino: offers
    .short = 🦅 Suppino
medved-move-warren = Warren: draw 2 cards
    .label = 🦇 Warren: draw 2
    .short = 🦇 Warren
medved-move-defend = Discard a Knight and turn the next card
    .label = 🛡️ Stop the pirate
    .short = 🛡️ Stop the pirate
    .typed = defend, fight
medved-move-yield = Yield and lose your whole hand
    .label = 💀 Lose the hand
    .short = 💀 Lose the hand
    .typed = yield, give up
medved-move-offer = Offer { $card }
    .label = { $icon } Offer { $card }
    .short = { $icon } { $bare }
    .typed = offer, give
medved-move-keep = Keep { $card }
    .label = { $icon } Keep { $card }
    .short = { $icon } { $bare }
    .typed = keep
medved-move-discard = Discard { $card }
    .label = { $icon } Discard { $card }
    .short = { $icon } { $bare }
    .typed = discard, drop
medved-warning-yield = Really yield? You lose your whole hand, the Knight too.
    .label = Yes, lose my hand

## Typed moves

# Words that a typed move may hold, and that mean nothing.
medved-fillers = play, a, an, the, book, from, with, 3, three
medved-unclear-book = Name a book: Corsair, Explorer, Knight or Gold Digger, as in “{ $verb } knight”.
medved-unclear-bear = Name a bear: Corsair, Explorer, Knight or Gold Digger, as in “{ $verb } knight”.
medved-unclear-card = Name one card, as in “{ $verb } knight”.
medved-unclear-seat = Say whom to rob, by name or number ({ $seats }), as in “{ $verb } { $example }”.

## Refusals, by the engine's reason

medved-refusal-invalid-notation = That is no move in Medvěd; pick one from the menu.
medved-refusal-no-such-seat = Nobody sits there; pick one of the players at the table.
medved-refusal-game-over = The game is over, so there is no move to make.
medved-refusal-not-your-turn = It is not your turn; wait for { $who }.
medved-refusal-wrong-phase = { $phase ->
        [pay] Edward is not paid yet; pick a bear to pay with.
        [defend] A pirate is attacking; defend with a Knight, or yield.
        [offer] Suppino is waiting; offer a card first.
        [keep] The offers are in; pick the one to keep.
        [discard] You hold more than 5 cards; discard one first.
        [before-pay] Those bears are for Edward; first pick the book that he opens.
       *[play] Nothing calls for that now; open a book, use a card or pass.
    }
medved-refusal-card-not-held = You do not hold { $card }; pick a card from your hand.
medved-refusal-set-too-small = That book takes { $three } and you hold { $held }; collect more, or make another move.
medved-refusal-too-few-bears = Edward takes 3 bears and you hold { $held }; collect more, or make another move.
medved-refusal-not-offered = Nobody offered { $card }; keep one of the cards on offer.
medved-refusal-part-already-held = You already have { $part }; open a book whose part you lack.
medved-refusal-knight-alone = A Knight is not played alone; keep it to stop a pirate, or hand in three to open their book.
medved-refusal-own-seat = You cannot rob yourself; pick an opponent.
medved-refusal-empty-hand = { $name } has no cards; pick someone who has, or make another move.
medved-refusal-all-hands-empty = No opponent has a card to offer; keep Suppino for later.
medved-refusal-empty-book = The { $book } book is empty; pick another.
medved-refusal-not-in-discards = The discards do not hold { $card }; pick a bear that is there, or make another move.
medved-refusal-no-discards = The discards are empty; keep Pipp for later.
medved-refusal-no-pirates = No pirate is out of its book; keep Crabson for later.

## Tips, for the first time that each thing happens

medved-tip-goal = Collect 3 of one bear to open its book and find a part. All four parts win. Pass to save up cards.
medved-tip-part = A part is yours for good. Each book gives you one, so go for another bear next.
medved-tip-pirate = A pirate costs you your hand, never a part. It stays out, so that book is safer now.
medved-tip-defend = A Knight saves the hand and turns the next card, so it is nearly always worth it.
medved-tip-corsair = Only the Corsair's player and the victim learn which card was stolen.
medved-tip-explorer = What your Explorer saw is shown with your hand until that book is shuffled.
medved-tip-digger = A Gold Digger takes any bear from the discards: a quick way to three of a kind.
medved-tip-crabson = Crabson makes books risky again, and spoils what Explorers saw in them.
medved-tip-edward = With Edward, the three bears need not match each other or the book.
medved-tip-pipp = Pipp takes the newest discard, so mind what you leave on top.
medved-tip-suppino = You lose the card that you offer to Suppino, kept or not. Offer the one you need least.
medved-tip-warren = After Warren, a hand may stay above 5 cards until the next turn.
medved-tip-discard = A turn ends with at most 5 cards. Keep bears that match, and a Knight.

## Lessons. `.idea` comes first, `.ask…` is a task, `.done` follows the last right move, and the rest answer wrong ones.

medved-lesson-book = Three bears open a book
    .idea = You win by finding all four parts of a machine: ❤️ 🔺 🔵 ⚙️. Each is in the book of one kind of bear, and three of that bear open it.
    .ask = The Corsair is a bear, and you hold 3. Get your first part.
    .played = One Corsair played alone steals a card, but then you have only two. Hand in all three together.
    .passed = No need to wait: you already have three of a kind. Hand them in.
    .done = Yes! A part is yours for good. Each of the other three books has another.
medved-lesson-saving = Passing is saving
    .idea = Each turn you draw a card, and then do one thing: open a book, play a card, or pass. A card that you play is gone.
    .ask = You are collecting Explorers for 🔺. Keep them.
    .played = That spends an Explorer on a look, and leaves you with one. Pass, and you keep both.
    .done = Right: you kept the pair, and your next draw happened to be the third. Passing is often a good move, but a turn must end with at most 5 cards.
medved-lesson-digger = Dig up the third bear
    .idea = A bear that you are not collecting can work for you. A ⛏️ Gold Digger takes any bear from the discards.
    .ask = Make it three Knights.
    .other-bear = That is the right card to play, but this bear matches nothing in your hand. Which do you hold two of?
    .passed = You might draw a Knight some day, but one lies in the discards now. Dig it up.
    .done = Well done: three Knights. That was this turn's move, so you can open their book on your next.
medved-lesson-pirates = Mind the pirates
    .idea = Each book starts with two 💀 pirates among its 6 cards. Turn one up, and you lose your whole hand. That pirate then stays out, so the book gets safer.
    .ask = You can open two books. Open the safer one.
    .risky = The ❤️ book still has both pirates: 2 chances in 6 of losing your 3 Gold Diggers too. Compare the books' risks above.
    .other = Not yet: you hold two full sets, and one of their books has no pirate left. Open that one.
    .done = Exactly: both of its pirates were out, so the part was certain. And you still hold your Corsairs.
medved-lesson-knight = A Knight stops a pirate
    .idea = You have just opened the ❤️ book and met a 💀 pirate! A 🛡️ Knight in your hand can chase him off, and then you turn the book's next card.
    .ask = Save your hand.
    .yielded = Yielding loses your whole hand, the Knight too, and finds no part. Defending costs only the Knight.
    .done = That's it: one Knight saved your hand and gave you a second try. Keep one for risky books.
medved-lesson-explorer = Look before you open
    .idea = An 🧭 Explorer shows you all the cards of one book in order, and nobody else sees them. You could open ❤️, but you have no Knight.
    .ask = Find out first whether ❤️ is safe.
    .other-book = The right card, but you cannot open that book yet. Look into the one that you have 3 bears for: ❤️.
    .blind = That is 2 chances in 6 of losing your hand, with no Knight to help. Send the Explorer in first.
    .other = That tells you nothing about the book. Play your Explorer.
    .ask-again = Good thing you looked! Now open a book, but not that pirate's.
    .pirate = Your Explorer saw a 💀 on top of ❤️, so you would surely lose your hand. You have another set now.
    .no-book = You could wait, but you have just drawn a third Gold Digger. Open their book.
    .done = Well played: a risk of 2 in 6 beats a certain pirate. What an Explorer saw stays on your board until that book is shuffled.
medved-lesson-corsair = Stop the leader
    .idea = Watch your rival, who lacks only 🔵. That book is safe, and everyone has seen 3 Knights go into that hand. A ⚓ Corsair steals a random card.
    .ask = Keep your rival from winning next turn.
    .passed = Saving is usually wise, but now your rival would hand in 3 Knights and win. Steal one first.
    .done = Just in time: your rival is down to 2 Knights, and needs a lucky draw. When someone has 3 parts, slow them down.
medved-lesson-edward = Any three bears
    .idea = Five animal friends help you, and your hand always says what each does. With 🐢 Edward, any three bears open a book, even if they do not match.
    .ask = You lack only ⚙️. Win the game.
    .other = There is no need: the ⚙️ book is safe, and you hold Edward and 3 bears. Play him.
    .ask-first = Now pay 3 bears, in any order.
    .ask-second = Pay another.
    .ask-third = And the last one.
    .done = All four parts: you win!
medved-lessons-end = That is Medvěd: collect three of a kind, open the safer books, keep a Knight and watch the leader. <b>/rules</b> explains the other friends.

## Words inside the picture. A long line is shrunk, then cut. No markup or emoji.

medved-picture-deck = Deck
medved-picture-turn = Turn { $number }
medved-picture-goal = Collect all four parts
medved-picture-pirate-odds = pirate { $percent }%
medved-picture-discards = Discards
medved-picture-pass = passes
medved-picture-discard = discards
medved-picture-lost-hand = gives up the hand
medved-picture-no-cards = You have no cards
medved-page-hidden = A hidden card
medved-page-hand = Your hand
medved-page-offers = Offered
medved-page-cards = Cards in hand: { $cards }
medved-page-parts = Parts: { $parts }
medved-page-book = Book for { $three }
medved-page-books = Books
medved-page-pirates-out = Pirates already out: { $count }
medved-page-seen = Seen, top first: { $pages }
medved-page-on-top = { $page } on top
medved-page-explored = Has looked into these books
medved-page-part = { $name } finds <b>{ $part }</b>, part { $held } of 4!
    .you = You find <b>{ $part }</b>, part { $held } of 4!
medved-page-pirate = { $name } meets <b>a pirate!</b>
    .you = You meet <b>a pirate!</b>
