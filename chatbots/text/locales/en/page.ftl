### The live table in a browser.

command-web = Play on a web page
button-web = 🖥 Open table
button-play-here = 💬 Play in the chat

## In the chat

web-off = Whoever hosts me has not set up the web page, so games are played here.
web-link = 🖥 Your games on the web, for a day. Keep this link to yourself: it shows your cards. <b>/web</b> replaces it with a new one.
    { $link }
web-sent = I have sent your link to our private chat. If we have never talked there, open it and ask again.
button-open-link = 🖥 Open the page
web-watch = 🖥 Watch this table live: { $link }
web-offer = 🖥 Players can type <b>/web</b> for a live table in the browser. To watch: { $link }
web-turn = 👉 It is your turn on the page: { $table }
    { $link }
web-turn-type = <b>/web</b> opens it.
played-on-page = 🖥 It is played on the page, and the result will come here. <b>/table</b> brings your board back.

## In the terminal

page-open = Open this in your browser. Ctrl-C ends it.
    { $link }

## On the page

page-log = Log
page-rules = Rules
page-menu = Menu
page-close = Close
page-cancel = Cancel
page-all-moves = All moves
page-you = You
page-to-act = to move
page-winner = winner
page-watching = You are watching.
page-offer = 🤝 Offering to call the game off: { $names }
page-connecting = Connecting…
page-offline = The connection is lost. Reconnecting…
page-no-access = This link has expired or been replaced, or its table has closed. Open it again from the chat or the terminal.
page-too-many = Too many pages are open for this table. Close one, then reload.
page-tap-card = Tap a glowing card. Hold any card to read it.
page-legal = can be chosen
page-chart = A picture of the same
page-back = Back
page-go-on = Go on
page-loading = Loading…
page-not-loaded = Part of the page did not load. Trying again…
page-unreachable = The game's server does not answer. Check your connection; I keep trying.
page-no-script = This page needs JavaScript. The games can also be played in the chat.
page-result = Result
page-see-table = See the table
page-sound-on = 🔊 Turn sound on
page-sound-off = 🔇 Turn sound off
page-top-first = From the top
page-won = You win!
page-lost = Not this time
page-over = The game is over
page-not-now = That is not possible now.
page-games-won = Games won
page-open-it = Show
page-next-game = ▶️ Next game
page-match = Match { $score }
page-lesson = Lesson { $number } of { $count }

## The home

page-greeting = Hello, { $name }!
page-play = ▶️ Play
page-set-up = 👥 Set up a table
page-learn = 🎓 Learn it
page-learn-on = 🎓 Lesson { $number } of { $count }
page-ladder = { $beaten ->
    [0] Climb the ladder: beat the AI without hints
   *[other] The ladder: you have beaten level { $beaten }
}
page-shelf-tables = Your tables
page-shelf-tournaments = Tournaments
page-shelf-past = Past games
page-shelf-standings = Standings in your chats
page-state-called = They are asking for you
page-state-yours = Your turn
page-state-theirs = Waiting for the others
page-state-lobby = Not dealt yet
page-state-paused = Paused
page-past = { $outcome ->
    [won] Won
    [lost] Lost
    [drawn] Drawn
   *[void] Not counted
} · { $days ->
    [0] today
    [1] yesterday
   *[other] { $days } days ago
}
page-forget = Erase my name and games
page-puzzle = 🧩 Today’s puzzle

## Before the deal

page-setting-game = Game
page-setting-teams = Sides
page-setting-seats = Seats
page-setting-partner = Your partner
page-setting-level = The AI's level
page-setting-series = Length
page-setting-clock = Time for a move
page-setting-stakes = Stakes
page-singles = Each alone
page-stakes-rated = 🏅 Rated
page-stakes-unrated = For fun
page-stakes-hints = 💡 With hints
page-ai = AI
page-host = Host
page-ready = Ready
page-asked = Not ready yet
page-deal-now = ▶️ Deal now
page-invite = 👥 Invite a friend
page-send-link = Send this link to your friends
page-share = Share
page-copy = Copy
page-copied = The link is copied.
page-invited = { $name } invites you to play.
page-your-name = Your name
page-sit-down = 🙋 Join
page-are-you-ready = Are you ready to play now?
page-waiting-for = Waiting for { $names }.

## Over any screen

page-your-turn = 👉 <b>It is your turn</b>: { $table }
page-call-fixture = your tournament game is called. Ready: { $names }.
page-call-match = the match goes on. Ready: { $names }.
page-call-rematch = a rematch? Ready: { $names }.
page-call-deal = the cards are about to be dealt. Ready: { $names }.
page-call-resume = shall we play on? Ready: { $names }.
page-decline = No, thanks

## A tournament, and a review

page-tournament-lobby = People are signing up in the chat.
page-tournament-playing = The tournament is under way.
page-tournament-over = The tournament is over.
page-entrant = Who
page-tie-bye = No opponent
page-tie-walkover = Walkover
page-tie-unplayed = not played
page-chances = Chance to win
page-chances-of = The chart shows the chance to win of { $names }.
page-previous = One move back
page-next = One move on
page-played = Played
page-better = Better
