### The live table in a browser.

command-web = Play or watch this table on a web page
button-web = 🖥 Open table
button-play-here = 💬 Play in the chat

## In the chat

web-off = Whoever hosts me has not set up the web page, so games are played here.
web-link = 🖥 Your seat, for a day. Keep this link to yourself: it shows your cards. <b>/web</b> replaces it with a new one.
    { $link }
web-sent = I have sent your link to our private chat. If we have never talked there, open it and ask again.
web-watch = 🖥 Watch this table live: { $link }
web-offer = 🖥 Players can type <b>/web</b> for a live table in the browser. To watch: { $link }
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
page-away = the AI stands in
page-to-act = to move
page-winner = winner
page-watching = You are watching.
page-paused = ⏸ The game is paused.
page-offer = 🤝 Offering to call the game off: { $names }
page-connecting = Connecting…
page-offline = The connection is lost. Reconnecting…
page-no-access = This table has closed, or its link has expired or been replaced. Open it again from the chat or the terminal.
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
