# Hints and reviews. $reason is a clause from a game's file in ai/games/, and $moment is a turn or a round.

advice-why = Why: { $reason }.

hint =
    💡 I would play: { $move }.
    { advice-why }
    { $chance ->
        [100] The game is then yours for certain.
       *[other] { $chance }% to win the game.
    }
hint-close = It is a close call. About as good: { $move }.
partner-explains = 💬 { $name }: { $reason }.
hint-outdated = 💡 The game moved on while I was thinking: ask again for a new hint.
hint-failed = 💡 I could not work out a hint. Try again in a moment.

review-begun = 📈 Studying the game…
review-link = 📈 { $name }, your review opens in a private chat with me.
review-in-private = 📈 { $name }, your review is on its way to our private room.
review-not-yours = Only someone who played in that game has a review of it.
review-no-group = That game was not played from a group, so there is nowhere to share it.
review-shared = 📣 I will post it in the group in a moment.
review-share-how = Only you have this. To show it to the group, type <b>/review share{ $number ->
    [0] {""}
   *[other] {" "}{ $number }
}</b> there.
button-share = 📣 Share with the group
words-share = share
review-failed = 📈 I could not finish the review. Try <b>/review</b> again in a moment.
review-chart = 📈 Each side’s chance of winning through the game, as a spectator could have judged it.
review = 📈 <b>Review for { $name }</b>, judged by the AI on what you knew at the time. { $slips ->
    [0] No decision of yours clearly cost anything.
    [one] One decision clearly cost you.
   *[other] These { $slips } decisions cost you most.
}
review-bad-luck = 🎲 <b>Luck decided.</b> { $moment }: your move left you { $before }% to win. Hidden cards and the others’ moves then cut that to { $after }%.
review-good-luck = 🎲 <b>Luck was with you.</b> { $moment }: your move left you { $before }% to win. Hidden cards and the others’ moves then raised that to { $after }%.
review-faultless = 🎲 <b>Luck decided</b>: you played about as well as the AI would have.
review-slip = <b>{ $rank }. { $moment }</b>
review-praise = 👏 <b>{ $moment }: a good move that was easy to miss</b>
review-played = <b>You played:</b> { $move } ({ $chance }% to win the game)
review-better = <b>Better:</b> { $move } ({ $chance }%)
review-obvious = <b>Tempting:</b> { $move } ({ $chance }%)
review-drawback = But { $reason }.
