smecka-title = 🐺 Smečka
smecka-pitch = Take two cards from anywhere, even from other hands. The more you win, the less you see of your own.

## Symbols and objectives
## `.does` follows a move in a menu, and `.second` does so for a player who has one already.
## `.typed` lists what people may type, in any case and without diacritics; the first is the one to suggest.

smecka-symbol-heart = Heart
    .does = a second one would win
    .second = wins the round
    .typed = heart, hearts, pairing
    .rules = Two Hearts in front of one player are a Pairing. The round ends at once and that player wins it, whatever the totals, and even with a Trap. 🏠
smecka-symbol-season = Season Change
    .does = flips ⬆️ and ⬇️
    .typed = season, season change, seasons
    .rules = Laying it flips the objective between the highest total and the lowest. Clawing it away does not flip it back. The objective carries over into the next round. 🏠
smecka-symbol-claw = Claw
    .does = then claw a card
    .typed = claw, claws
    .rules =
        When you lay it, you may put one other card under the deck: a laid card, your own too, or one from the river. Hands are out of reach.
        Whoever loses a laid card takes another on their turn, and each Claw works once a round. 🏠
smecka-symbol-trap = Wolf Trap
    .does = traps you
    .typed = trap, traps, wolf trap
    .rules = With a Trap in front of you at the end, your total cannot win the round. A Claw can rid you of it. If everyone is trapped, nobody scores. 🏠

smecka-objective-wolf-pack = Wolf Pack
    .goal = highest total wins
    .typed = wolf pack, pack
    .rules = While this objective shows, the highest total wins the round. A 🔄 Season Change flips it to Lone Wolf. A game starts on Wolf Pack. 🏠
smecka-objective-lone-wolf = Lone Wolf
    .goal = lowest total wins
    .typed = lone wolf
    .rules = While this objective shows, the lowest total wins the round. A 🔄 Season Change flips it to Wolf Pack.


## Rules

smecka-rules =
    Be the first to win 3 rounds ★★★.

    <b>On your turn</b> take one card and lay it face up: from your hand, anyone else's hand, the river or the deck.

    <b>When all have laid two</b>, the best total wins the round: the highest ⬆️ or the lowest ⬇️, as the board says.

    ❤️ Two Hearts win the round at once
    🔄 Season Change flips ⬆️ and ⬇️
    🐾 Claw may remove a face-up card
    🪤 Wolf Trap: your total cannot win

    <b>Winning turns your hand around.</b> With ★ one card faces the others, and with ★★ both do. They see it, and you do not.

    🏠 House rules: the deck (1 to 11, twice, unless the host has another), a tie goes to whoever played earlier, and pairs share their wins.
smecka-rules-house = 🏠 marks a house rule.
smecka-topic-river = River
    .typed = river
    .rules = Two cards that lie face up for anyone to take. Their symbols do nothing until they are laid, and the river is not refilled during a round.
smecka-topic-pairs = Pairs
    .typed = pairs, pair, teams, team, partner
    .rules =
        Four or six can play in pairs. Partners may not talk about their cards, and see no more of each other's than opponents do.
        A round is still won by one player, who scores for the pair. Both hold their cards by the pair's wins. 🏠

## The board and the hand

smecka-board-round = <b>Round { $round }</b> · { $icon } { $goal }
smecka-board-middle = River { $river } · deck { $deck }
smecka-board-no-river = empty
smecka-board-trapped = trapped
smecka-moment = { smecka-picture-round }
smecka-hand = <b>Cards in hand</b>, round { $round }
    .short = <b>Cards in hand</b>
smecka-hand-holds = { $name } holds { $cards }
smecka-hand-you = You
smecka-hand-partner = { $name } (partner)
smecka-hand-empty = nothing left
smecka-hand-outward = { $outward ->
        [1] The others see your ①, and you do not.
       *[other] The others see your cards, and you do not.
    }
smecka-hand-clawed = Under the deck: { $cards }

## News. `.you` is told to the player who acts, and `.target` to the one who is acted on.

smecka-news-round = <b>Round { $round }</b> is dealt. { $name } starts.
    .you = <b>Round { $round }</b> is dealt. You start.
smecka-news-own = { $name } lays { $card } from their own hand.
    .you = You lay { $card } from your hand.
smecka-news-take = { $name } takes { $card } from { $victim }.
    .you = You take { $card } from { $victim }.
    .target = { $name } takes { $card } from you.
smecka-news-river = { $name } takes { $card } from the river.
    .you = You take { $card } from the river.
smecka-news-deck = { $name } draws { $card } from the deck.
    .you = You draw { $card } from the deck.
smecka-news-flipped = Now the <b>{ $goal }</b> { $icon }
smecka-news-spent = That Claw is already spent.
smecka-news-claw = 🐾 { $name } claws { $card } away from { $victim }.
    .you = 🐾 You claw { $card } away from { $victim }.
    .target = 🐾 { $name } claws { $card } away from you.
smecka-news-claw-own = 🐾 { $name } claws away their own { $card }.
    .you = 🐾 You claw away your own { $card }.
smecka-news-claw-river = 🐾 { $name } claws { $card } out of the river.
    .you = 🐾 You claw { $card } out of the river.
smecka-news-claw-none = { $name } leaves the Claw unused.
    .you = You leave the Claw unused.
smecka-news-won = ⭐ <b>{ $name } wins round { $round }</b> { $why }.
    .you = ⭐ <b>You win round { $round }</b> { $why }.
smecka-news-all-trapped = 🪤 <b>Nobody wins round { $round }</b>: everyone is trapped.
smecka-why-pairing = with two Hearts
smecka-why-total = with the { $objective ->
        [lone-wolf] lowest
       *[wolf-pack] highest
    } total, { $total }
smecka-why-untrapped = with the { $objective ->
        [lone-wolf] lowest
       *[wolf-pack] highest
    } total without a Trap, { $total }
smecka-why-tie = { $why }: a tie goes to the earlier player

## What the awaited player is to do

smecka-ask-take = take { $laid ->
        [0] a card
       *[other] a second card
    } from any hand, the river or the deck.
smecka-ask-claw = claw a face-up card away, or leave the Claw unused.

## Moves. The value is a caption, and `.label` fits half a row of buttons.
## $card is a hand's slot, such as ①, and the card's face if the reader may know it.

smecka-move-own = Lay your own card { $card }
    .label = Your own { $card }
smecka-move-take = Take card { $card } from { $name }
    .label = From { $name } { $card }
    .typed = take, steal, lay
smecka-move-river = Take { $card } from the river
    .label = River { $card }
    .typed = river
smecka-move-deck = Draw the top card of the deck { $card }
    .label = Deck { $card }
    .typed = deck, draw
smecka-move-claw = Claw { $card } away from { $name }
    .label = 🐾 { $name } { $card }
    .typed = claw
smecka-move-claw-own = Claw away your own { $card }
    .label = 🐾 Your own { $card }
smecka-move-claw-river = Claw { $card } out of the river
    .label = 🐾 River { $card }
smecka-move-claw-none = Leave the Claw unused
    .label = Claw nothing
    .typed = none, nothing, nobody

## Typed moves

# What people call their own seat.
smecka-typed-own = me, my, mine, own, my own, myself
# Words that a typed move may hold, and that mean nothing.
smecka-fillers = the, from, card, s
smecka-unclear-take = Say whose card and which, 1 or 2, as in “take { $example } 2”; the players are { $seats }.
smecka-unclear-river = Say which river card, counting from the left: “river 1” or “river 2”.
smecka-unclear-claw = Say what to claw, as in “claw { $example } 1”, “claw river 2” or “claw none”; the players are { $seats }.

## Refusals, by the engine's reason

smecka-refusal-invalid-notation = That is no move in Smečka; pick one from the menu.
smecka-refusal-no-such-seat = Nobody sits there; pick one of the players at the table.
smecka-refusal-game-over = The game is over, so there is no move to make.
smecka-refusal-not-your-turn = It is not your turn; wait for { $who }.
smecka-refusal-wrong-phase = { $phase ->
        [claw] Your Claw acts first; pick a card for it, or none.
       *[take] You can claw only just after laying a Claw; take a card.
    }
smecka-refusal-empty-slot = There is no card in that place; pick one from the menu.
smecka-refusal-empty-deck = The deck is empty; take a card from a hand or the river.
smecka-refusal-claw-itself = A Claw cannot remove itself; pick another card, or none.

## Tips, for the first time that each thing happens

smecka-tip-goal =
    Take a card from anywhere, even another hand ✋, and lay it down. When all have two, the highest ⬆️ or lowest ⬇️ total wins a ★. Three ★ win.
    ❤️❤️ wins at once · 🔄 flips ⬆️⬇️ · 🐾 removes a card · 🪤 cannot win
smecka-tip-pairs = A round that either partner wins counts for both. No talking about your cards!
smecka-tip-backs = In this deck a card's back shows its colour: 🌲 blue or 🍁 red.
smecka-tip-heart = A second ❤️ in front of the same player wins the round at once, whatever the totals.
smecka-tip-season = Each 🔄 that is laid flips the objective, so a bad total can still become the best.
smecka-tip-claw = A 🐾 can remove a rival's best card, or your own worst. Its owner then takes a new one.
smecka-tip-trap = With a 🪤 your total cannot win, unless a 🐾 removes it.
smecka-tip-outward = With ★, card ① faces outward: the others see it in their private view, and its holder does not.
smecka-tip-blind = With ★★, both cards face outward. One more round wins the game.

## Lessons. `.idea` comes first, `.ask…` is a task, `.done` follows the last right move, and the rest answer wrong ones.

smecka-hidden-card = You cannot see that card, so it is a gamble.
smecka-lesson-total = The highest total wins
    .idea = On your turn you take one card and lay it down: from your hand, anyone else's hand ✋, the face-up river or the deck. When all have laid two, the highest total wins the round.
    .ask = You have laid a 6, and the best total is 12. Beat it.
    .own = Your own 2 makes only 8. You need not use your own cards: look at the river.
    .hidden = You may take that card, but you cannot see it, so it is a gamble. A card in the river wins for certain.
    .done = Yes: 6 + 10 = 16. A round that you win is a ★, and three ★ win the game.
smecka-lesson-lowest = Sometimes the lowest wins
    .idea = Always check the arrow at the top. With ⬆️ the highest total wins, but this round it shows ⬇️: the lowest wins.
    .ask = You have laid a 2. Get under 11.
    .river = A big card is good only under ⬆️. That one takes you over 11, and now the lowest total wins.
    .hidden = { smecka-hidden-card } A small card is in your own hand.
    .done = Right: 2 + 2 = 4 is the lowest total.
smecka-lesson-season = Flip the objective
    .idea = Laying a 🔄 Season Change flips ⬆️ and ⬇️ for everyone. So a hopeless total can become the best.
    .ask = With your 1 you cannot beat 16. Win anyway.
    .eleven = 1 + 11 = 12 is still less than 16. If you cannot be the highest, try being the lowest.
    .nine = Good idea, it flips the objective! But 1 + 9 = 10, and a rival's 8 is lower. Is there a smaller 🔄?
    .hidden = { smecka-hidden-card } Look for a 🔄 that you can see.
    .done = Exactly: the objective flipped, and 1 + 3 = 4 is the lowest. It stays flipped for the next round.
smecka-lesson-trap = Beware of the Trap
    .idea = With a 🪤 Wolf Trap in front of you, your total cannot win, however good it is.
    .ask = You have laid a 6. Beat 12, and win.
    .trap = Tempting: 6 + 11 = 17 is the most. But that card has a 🪤, so the round would go to the 12.
    .one = No Trap there, but 6 + 1 = 7 is less than 12. Look at your own hand.
    .hidden = { smecka-hidden-card } Your own hand has a sure win.
    .done = Well spotted: 16 without a Trap wins, and 17 with one would not.
smecka-lesson-hearts = Two Hearts
    .idea = Two ❤️ in front of you win the round at once, whatever the totals.
    .ask = With your 5 you cannot beat 21. Win anyway.
    .total = That total is far below 21. But your 5 has a ❤️: can you see another?
    .hidden = { smecka-hidden-card } There is a ❤️ in plain sight.
    .done = That's it! And when a rival has laid one ❤️, take the second before they do.
smecka-lesson-claw = The Claw
    .idea = When you lay a 🐾 Claw, you may remove one face-up card. Whoever loses a laid card takes another.
    .ask = No card that you see beats 17. Take the one that can cut it down.
    .low = That leaves you far below 17, and changes nothing for the leader. Look for a 🐾.
    .hidden = { smecka-hidden-card } There is a 🐾 in plain sight.
    .ask-claw = You have 14. Now hurt the leader most.
    .six = The right rival! But with the 11 left, even a 3 matches your 14. Remove the bigger card.
    .behind = That rival has 12, and is behind you already. The 17 would still win.
    .own = That is handy for your own 🪤, but here it leaves the 17 standing.
    .unused = Then the 17 still beats your 14. Claw one of its cards.
    .done = Well played. With only the 6 left, your rival needed an 8 or more, and drew a 5.
smecka-lesson-outward = Winning turns your cards around
    .idea = With ★, you hold one card facing the others, and with ★★ both. So you now see none of your own, but one card of each rival.
    .ask = You have laid a 10. Beat 16, and win the game.
    .one = Taking a rival's card is the idea! But 10 + 1 = 11 is too little. What does the other one hold?
    .own = Your rivals can see that card, but you cannot, so it is a gamble. One of them shows you a winner.
    .hidden = { smecka-hidden-card } A rival's hand shows you a winner.
    .done = 10 + 11 = 21, and your third ★: you win the game!
smecka-lessons-end = That is Smečka: check the arrow, take cards from anywhere, and watch for ❤️ 🔄 🐾 🪤. In a real round, others may move after you and spoil your plan.

## Words inside the picture. A long line is shrunk, then cut. No markup or emoji.

smecka-picture-deck = Deck
smecka-picture-round = Round { $number }
smecka-picture-river = River
smecka-picture-under-deck = Under the deck
smecka-picture-hand = In hand
smecka-picture-laid = Laid
smecka-picture-total = Total
smecka-picture-pair = Pair { $letter }
smecka-picture-outward = Faces outward: only the other players see it
smecka-picture-won = Round { $number } won by
smecka-picture-void = Nobody won round { $number }
smecka-page-empty = Empty
smecka-page-hidden = { $colour ->
    [red] A hidden red card
    [blue] A hidden blue card
   *[other] A hidden card
}
smecka-page-outward = Faces outward: all see it but its holder
smecka-page-wins = Rounds won: { $wins }
smecka-page-hand = Your hand
smecka-page-started = Started this round
smecka-page-for-pair = The ★ goes to pair { $letter }.
smecka-page-turned = { $outward ->
    [1] <b>One of your cards turns outward.</b> The others see it, and you do not.
   *[other] <b>Both your cards turn outward.</b> The others see them, and you do not.
}
