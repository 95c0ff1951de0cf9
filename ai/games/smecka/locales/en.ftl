# Each reason is a clause that follows "Why:". reasons.py says when it holds. A Telegram alert has room for about 115 characters of it.
# $seat is a player's name, and $card a card's face.

smecka-reason-only-move = you have no other move
smecka-reason-search = nothing in sight settles it, but it did best when the AI played the round on from here
smecka-reason-proved = your side can then make sure of the round, whatever is hidden and whatever the others do

smecka-reason-best = { $objective ->
        [lone-wolf] lowest
       *[wolf-pack] highest
    }
smecka-reason-goal = the { smecka-reason-best } total wins
smecka-reason-flip = it flips the objective to the { smecka-reason-best } total
smecka-reason-pool = of the { $cards } possible cards
smecka-reason-odds = { $good } { smecka-reason-pool }

## Ending the round

smecka-reason-pairing = it is your second Heart, which wins the round at once
smecka-reason-wins-round = it ends the round, and your { $total } is the { smecka-reason-best } total that counts
smecka-reason-partner-wins = it ends the round, and { $seat } wins it for your pair with { $total }
smecka-reason-lesser-winner = it gives the round to { $seat }, who has fewer wins ({ $wins }) than another rival

## A card that you can see

smecka-reason-denies-heart = { $seat } has a Heart laid, and would win the round with this one
smecka-reason-denies-card = with the { $card }, { $seat } would take the lead on a total of { $total }
smecka-reason-leads = it makes your total { $total }, which leads: { $seat } has { $theirs }
smecka-reason-strong-total = it makes your total { $total }, better than average while { smecka-reason-goal }
smecka-reason-flips-and-leads = { smecka-reason-flip }, and your { $total } then leads: { $seat } has { $theirs }
smecka-reason-flips-to-total = { smecka-reason-flip }, which suits your { $total }
smecka-reason-flips-leader = { smecka-reason-flip }, so { $seat } no longer leads with { $total }
smecka-reason-flips-rival = { smecka-reason-flip }, which is bad for { $seat }, who has { $total } laid
smecka-reason-awaits-flip = your { $total } is good if the objective flips to the { smecka-reason-best } total, and { $seasons ->
        [one] a Season Change is
       *[other] { $seasons } Season Changes are
    } still about
smecka-reason-best-card = { smecka-reason-goal }, and of the cards in sight without a Trap, none beats the { $card }
smecka-reason-good-card = { smecka-reason-goal }, and the { $card } beats { $beaten } of the { $cards } cards that you cannot see
smecka-reason-plans-total = with the { $card } that you hide in your hand, it makes { $total }, and the { smecka-reason-best } total then wins
smecka-reason-plans-flip = the { $card } that you hide in your hand can then flip the objective to the { smecka-reason-best } total, and make { $total }
smecka-reason-heart-in-hand = you hide another Heart in your hand, and two win the round at once
smecka-reason-heart-in-sight = two Hearts win the round at once, and you can see another, if nobody takes it first
smecka-reason-first-heart = a second Heart would win the round, and { $good } of the { $cards } cards that you cannot see { $good ->
        [one] has
       *[other] have
    } one
smecka-reason-keeps-card = it saves your own { $card }, which nobody else can see, for your second card
smecka-reason-claw-for-trap = its Claw can rid you of your Trap
smecka-reason-claw-for-heart = { $seat } is one Heart from winning the round, and this Claw can remove their first
smecka-reason-claw-for-leader = { $seat } leads with { $total }, and this Claw can remove one of those cards
smecka-reason-claw-for-swap = its Claw can remove your weak { $card }, so that you take another card
smecka-reason-claw-choice = its Claw lets you remove a face-up card, or get another turn by removing your own

## A card that you cannot see

smecka-reason-may-pair = { smecka-reason-odds } would be your second Heart, which wins the round
smecka-reason-may-lead = { smecka-reason-odds } would put you in the lead
smecka-reason-beats-seen = { smecka-reason-odds } would do more for your total than any card that you can see
smecka-reason-may-deny-heart = { $seat } needs one more Heart and may hold it: { smecka-reason-odds } would be that Heart
smecka-reason-may-claw = you are behind, and { smecka-reason-odds } would give you a Claw
smecka-reason-robs = { $seat } still has to lay a card, and this leaves them { $cards ->
        [0] no card in hand
       *[other] only one in hand
    }
smecka-reason-passed-over = { $seat } has not played the cards that they hide, so the deck may have better ones

## The Claw

smecka-reason-sheds-trap = it rids you of the Trap, with which your total cannot win
smecka-reason-frees-partner = it rids your partner { $seat } of a Trap
smecka-reason-swaps-card = the { $card } is weak while { smecka-reason-goal }, and you take another card for it
smecka-reason-swaps-partner = the { $card } is weak while { smecka-reason-goal }, and your partner { $seat } takes another for it
smecka-reason-plays-last = everyone else has two cards, so you take the next one knowing every total
smecka-reason-another-try = { $seat } leads with { $total }, and a new card gives your side another try
smecka-reason-takes-heart = { $seat } is one Heart from winning the round, and this removes their first
smecka-reason-breaks-leader = { $seat } leads with { $total }, and has to replace this card
smecka-reason-takes-strong = the { $card } is strong while { smecka-reason-goal }, and { $seat } has to replace it
smecka-reason-stops-winner = { $seat } is one round from winning the game, and has to replace this card
smecka-reason-guards-flip = { $seat } has { $total } laid, which is good if a Season Change flips the objective to the { smecka-reason-best }
smecka-reason-removes-season = a rival could take this Season Change, and flip the objective to the { smecka-reason-best } total
smecka-reason-removes-claw = a rival could take this Claw, and use it on you
smecka-reason-removes-heart = it leaves one Heart fewer for a rival’s Pairing
smecka-reason-removes-card = the { $card } is strong while { smecka-reason-goal }, and a rival could take it
smecka-reason-holds-lead = your side leads with { $total }, and a clawed rival would get a new card
smecka-reason-leaves-rivals = your rivals’ cards are weak or trapped while { smecka-reason-goal }, and a Claw would let one be replaced

## Against a move that was played

smecka-reason-trap = it has a Trap, with which your total cannot win
smecka-reason-poor-card = the { $card } is weak while { smecka-reason-goal }
smecka-reason-poor-flip = { smecka-reason-flip }, which makes the { $card } weak
smecka-reason-behind = it leaves your total at { $total }, behind { $seat } with { $theirs }
smecka-reason-loses-round = it ends the round, and { $seat } wins it
smecka-reason-long-odds = { $bad } { smecka-reason-pool } leave you behind
smecka-reason-frees-rival = it rids { $seat } of a Trap
smecka-reason-breaks-lead = it breaks up your side’s leading total, { $total }

## What an AI partner says after a round in which it took or clawed its person's card. partner.py says when each holds.

smecka-reason-took = In round { $round } I took your { $card }
smecka-reason-clawed = In round { $round } I clawed your { $card }

smecka-reason-took-pairing = { smecka-reason-took }: it was my second Heart, which won us the round
smecka-reason-took-denies = { smecka-reason-took }: { $seat } was one Heart from winning the round
smecka-reason-took-leads = { smecka-reason-took }: it put our pair in the lead, on { $total }
smecka-reason-took-claw = { smecka-reason-took }: I wanted its Claw
smecka-reason-took-season = { smecka-reason-took }: it flipped the objective to the { smecka-reason-best } total
smecka-reason-took-heart = { smecka-reason-took }: with a second Heart it would have won us the round
smecka-reason-took-strong = { smecka-reason-took }: it was strong for the { smecka-reason-best } total, and our rivals could see it too
smecka-reason-took-weak = { smecka-reason-took }: it would have done little for you, and you could not see that
smecka-reason-took-spare = { smecka-reason-took } blind: you had laid both your cards, so you no longer needed it
smecka-reason-took-blind = { smecka-reason-took } blind: I guessed that it was better than what I could see
smecka-reason-clawed-trap = { smecka-reason-clawed }: with a Trap your total could not win
smecka-reason-clawed-behind = { smecka-reason-clawed }: { $seat } led with { $total }, and a new card gave us another try
smecka-reason-clawed-weak = { smecka-reason-clawed }: it was weak for the { smecka-reason-best } total, and you got to take another
smecka-reason-clawed-turn = { smecka-reason-clawed }: it gave our pair one more turn in the round
