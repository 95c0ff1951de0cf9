### Tournaments. Write every command as /name: each platform shows it its own way.

command-tournament = A knockout or a league for this chat

words-knockout = knockout, cup
words-league = league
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

button-tournament = { $format ->
    [knockout] Knockout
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

## Signing up

tournament-offer =
    A tournament is for up to { $most } people. A knockout takes one evening. In a league all play all, and it can run for weeks.
    Pick one, or type it, as in <b>/tournament league smecka pairs bo3</b>.
tournament-title = { $game } { $format ->
    [knockout] knockout
   *[league] league
}{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}{ $games ->
    [1] {""}
   *[other] , best of { $games }
}
tournament-rules-knockout =
    • The bracket and its byes are drawn by lot.
    • Once your opponent is ready, you have { $time } to come, or you are out.
tournament-rules-league =
    • Whoever wins the most fixtures comes first. Ties go by the fixtures among the tied, game difference, games won, and then by lot.
    • Once your opponent is ready, you have { $time } to come. Miss that on { $calls } different days, and you lose the fixture.
tournament-rules =
    • A drawn game is played again. Whoever withdraws loses what they have not played.
    • Someone who signs up after the start is a reserve, and can come in between games.
tournament-rules-pairs = • Those who sign up alone are drawn into pairs. The AI (🤖) plays for a missing partner.
tournament-rules-filler = • An AI (🤖) fills the table. If it wins, the game goes to the entrant who got further.
tournament-nobody = Nobody has signed up yet.
tournament-sign-up-tap = Tap <b>Sign up</b>{ $teams ->
    [1] , or 🤝 for a partner. To name your pair, type <b>/tournament join</b> and the name
   *[other] {""}
}. The organiser taps <b>Start</b>.
tournament-sign-up-type = Type <b>/tournament join</b>{ $teams ->
    [1] , and for a pair both add the same name, as in <b>/tournament join Wolves</b>
   *[other] {""}
}. The organiser types <b>/tournament start</b>.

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
tournament-reserves = Reserves: { $names }
tournament-ready-tap = A fixture starts when all its players have tapped <b>Ready to play</b>.
tournament-ready-type = A fixture starts when all its players have typed <b>/tournament ready</b>.
tournament-no-show = ⏰ { $name } did not come{ $limit ->
    [1] {""}
   *[other] {" "}(miss { $missed } of { $limit })
}.
tournament-withdrawn = 🚪 { $name }: withdrawn.
tournament-substituted = 🙋 { $new } comes in for { $old }, from the next game.
tournament-corrected = ✏️ { $name } has set the result of fixture { $number }:
tournament-reopened = ✏️ { $name } has struck out the result of fixture { $number }, which is to be played again.
tournament-ended = ⏹ { $name } has ended the tournament.
tournament-no-winner = It has no winner.
tournament-winner =
    { $who }
    { $title }, { $days ->
        [0] today
        [one] 1 day ago
       *[other] { $days } days ago
    }
tournament-options = Each of these can also be typed after <b>/tournament</b>: ready, standings, rules, winners, join, leave and sub. The organiser has start, result, remove and end.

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
tournament-opponent-busy = Your opponent is playing another fixture: try again when that is over.
tournament-no-fixture = You have no such fixture to play now: <b>/tournament standings</b> shows them all.
tournament-no-winners = Nobody has won a tournament here yet.

## In the picture. No markup or emoji.

picture-bye = bye
picture-standings = Standings
picture-played = played
picture-won = won
picture-games = games
