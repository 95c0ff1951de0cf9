### Tournaments. Write every command as /name: each platform shows it its own way.

command-tournament = A knockout, a league or Swiss rounds for this chat

words-knockout = knockout, cup
words-league = league
words-swiss = swiss
words-round = round, rounds
words-tournament-join = join, enter, signup
words-tournament-leave = leave, withdraw
words-tournament-ready = ready, play, next
words-tournament-standings = standings, bracket, table, results
words-tournament-rules = rules
words-tournament-winners = winners, history
words-tournament-more = more, help
words-tournament-start = start
words-tournament-sub = sub, substitute
words-tournament-result = result, correct
words-tournament-remove = remove, kick
words-tournament-end = end, stop, cancel
words-tournament-again = again, replay
words-tournament-extend = extend
words-tournament-export = export, csv

button-tournament = { $format ->
    [knockout] Knockout
    [swiss] Swiss
   *[league] League
}: { $game }{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}
button-tournament-join = 🙋 Sign up
button-tournament-leave = Withdraw
button-tournament-start = ▶️ Start
button-tournament-ready = ✅ Ready to play
button-tournament-standings = 📋 Standings
button-tournament-more = ☰ More
button-tournament-rules = 📜 Rules
button-tournament-winners = 🏆 Past winners
button-tournament-sub = Substitute
button-tournament-result = Correct a result
button-tournament-remove = Remove an entrant
button-tournament-end = End the tournament
button-tournament-again = Play it again
button-earlier = Earlier…
button-next-page = More… ({ $page }/{ $pages })
button-tournament-pace = { $slow ->
    [1] ✉️ By turns
   *[other] 🗓 At agreed times
}
button-tournament-partner = 🤝 Pick a partner
button-tournament-when = 🗓 Set a start
button-tournament-export = 📄 Export
button-tournament-extend = Extend the round

## Signing up

tournament-offer =
    A tournament is for up to { $most } people. A knockout takes one evening. In a league all play all, a round a week. Swiss rounds suit a large field.
    Pick one, or type it, as in <b>/tournament league smecka pairs bo3</b>.
tournament-title = { $game } { $format ->
    [knockout] knockout
    [swiss] Swiss tournament
   *[league] league
}{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}{ $games ->
    [1] {""}
   *[other] , best of { $games }
}
tournament-rules-knockout = • The bracket and its byes are drawn by lot. Whoever signs up stays for the evening.
tournament-rules-league = • Whoever wins the most fixtures comes first. Ties go by the fixtures among the tied, game difference, games won, and then by lot.
tournament-rules-swiss =
    • Each round pairs neighbours in the standings who have not met. A bye is a win.
    { tournament-rules-league }
tournament-rules-rounds = • A round lasts { $days ->
    [one] a day
   *[other] { $days } days
}. { $slow ->
    [1] Its games are played by turns, in private, with a day for a move.
   *[other] You agree each fixture's time in private, or play it by turns. At the deadline, a side that alone has offered times wins it.
}
tournament-rules-no-show = • A side that is { $time } late for an agreed time can be claimed as a no-show, and loses.
tournament-rules =
    • A drawn game is played again. Whoever withdraws loses what they have not played.
    • Someone who signs up after the start is a reserve, and can come in between games.
tournament-rules-pairs = • Those who sign up alone are drawn into pairs. The AI (🤖) plays for a missing partner.
tournament-rules-filler = • An AI (🤖) fills the table. If it wins, the game goes to the entrant who got further.
tournament-nobody = Nobody has signed up yet.
tournament-starts = 🗓 It starts on <b>{ $time }</b>.
tournament-start-title = { $title }: the start
tournament-sign-up-tap = Tap <b>Sign up</b>{ $teams ->
    [1] , or 🤝 for a partner. To name your pair, type <b>/tournament join</b> and the name
   *[other] {""}
}. The organiser taps <b>Start</b>.
tournament-sign-up-type = Type <b>/tournament join</b>{ $teams ->
    [1] , and for a pair both add the same name, as in <b>/tournament join Wolves</b>
   *[other] {""}
}. The organiser types <b>/tournament start</b>, or sets a time with <b>/tournament when</b>.

## Playing

tournament-drawn = 🎲 The draw is made.
tournament-round = { $left ->
    [0] Final
    [1] Semi-finals
    [2] Quarter-finals
    [3] Round of 16
   *[other] Round { $number }
}
tournament-fixture = { $number }. { $first } { $score } { $second }{ $how ->
    [walkover] {" "}(walkover)
    [unplayed] {" "}(not played)
    [corrected] {" "}(set by the organiser)
   *[other] {""}
}
tournament-bye = { $name } (bye)
tournament-row = { $place }. { $name }: won <b>{ $won }</b> of { $played }, games { $games }{ $withdrawn ->
    [1] {" "}(withdrawn)
   *[other] {""}
}
tournament-next = { $who }: next you play <b>{ $opponent }</b>.
tournament-waits = { $who }: you are through, and wait for your opponent.
tournament-own = Your fixtures:
tournament-to-play = To be played:
tournament-deadline = Round { $number } of { $count }, to be played by <b>{ $time }</b>.
tournament-agree = I ask each fixture's players for a time in private, and <b>/when</b> shows yours.
tournament-by-turns = The games are dealt in private, with a day for a move.
tournament-reserves = Reserves: { $names }
tournament-ready-tap = A fixture starts as soon as all its players have tapped <b>Ready to play</b>.
tournament-ready-type = A fixture starts when all its players have typed <b>/tournament ready</b>.
tournament-no-show = ⏰ { $name } did not come.
tournament-withdrawn = 🚪 { $name }: withdrawn.
tournament-substituted = 🙋 { $new } comes in for { $old }, from the next game.
tournament-corrected = ✏️ { $name } has set the result of fixture { $number }:
tournament-reopened = ✏️ { $name } has struck out the result of fixture { $number }, which is to be played again.
tournament-ended = ⏹ { $name } has ended the tournament.
tournament-extended = 🗓 { $name } has extended the round.
tournament-postponed = ⏳ I could not be reached at the deadline, so it moves by a day.
tournament-champion = 🎉 The tournament is over. Congratulations, { $who }!
tournament-no-winner = It has no winner.
tournament-winner =
    { $who }
    { $title }, { $days ->
        [0] today
        [one] 1 day ago
       *[other] { $days } days ago
    }
tournament-options = Each of these can also be typed after <b>/tournament</b>: ready, standings, rules, winners, export, join, leave and sub. The organiser has start, extend, result, remove and end.

## Questions and refusals

tournament-leave-ask = Leave the tournament? The AI would play with your partner. Without a partner, you would lose your remaining fixtures. To go ahead: <b>/tournament leave yes</b>
tournament-end-ask = End the tournament now, { $winner ->
    [1] with its leader as the winner
   *[other] with no winner
}? To go ahead: <b>/tournament end yes</b>
tournament-remove-whom = Whom shall I remove? Pick, or type <b>/tournament remove</b> and the name.
tournament-result-which = Which fixture? Pick, or type its number and winner, as in <b>/tournament result 3 Wolves</b>.
tournament-result-who = Who gets this fixture? Pick, or add the winner's name or “again”.
    { $fixture }
tournament-result-later = Its winner has played on. First strike that out, with <b>/tournament result { $number } again</b>.
tournament-sub-whom = Who is to be replaced? Pick, or type both names, as in <b>/tournament sub Eva for Anna</b>.
tournament-sub-who = Who comes in for { $name }? It has to be a reserve, which anyone becomes with <b>/tournament join</b>.
tournament-none = This chat has no tournament: <b>/tournament</b> opens one.
tournament-groups-only = A tournament is run in a group: add me to one, and type <b>/tournament</b> there.
tournament-how = After <b>/tournament</b> I know one format, a game and its set-up, as in <b>knockout smecka pairs bo3</b>. While one runs, <b>/tournament more</b> lists the rest.
tournament-seats = A fixture is for two sides, and anyone may sign up: leave the number out.
tournament-is-lobby = The tournament has not started: <b>/tournament</b> shows who has signed up.
tournament-is-playing = A tournament is under way here: <b>/tournament</b> shows it.
tournament-is-over = That tournament is over: <b>/tournament</b> opens another.
tournament-organiser-only = Only the organiser or a chat admin can do that.
tournament-too-few = It takes at least { $teams ->
    [1] three people
   *[other] two people
}: wait for more to sign up.
tournament-full = The tournament is full, with { $most } people.
tournament-entered = You have already signed up.
tournament-not-entered = You are not in this tournament: <b>/tournament join</b> signs you up.
tournament-bad-name = That name has nothing that I can show: use letters or digits.
tournament-pair-full = { $name } has no free place: pick another name or partner.
tournament-unknown = Nobody in the tournament is called “{ $name }”: they have to sign up first.
tournament-in-game = Finish your game first: <b>/table</b> shows it.
tournament-no-fixture = You have no such fixture to play now: <b>/tournament standings</b> shows them all.
tournament-no-winners = Nobody has won a tournament here yet.
tournament-no-rounds = A knockout has no deadlines.
tournament-days = Give a number of days from 1 to { $most }.
tournament-extend-ask = By how much shall I extend the round? Pick, or type <b>/tournament extend</b> and a number of days.
which-tournament = Which tournament do you mean?

## In the picture. No markup or emoji.

picture-bye = bye
picture-standings = Standings
picture-played = played
picture-won = won
picture-games = games
