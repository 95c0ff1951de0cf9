### Lobbies, turns, results and commands. Write every command as /name: each platform shows it its own way.

language-name = English
    .spellings = english, anglicky, angličtina
list-and = { $others } and { $last }
list-or = { $others } or { $last }
and-more = … and { $count } more
nameless = Player
date-locale = en_GB
on = on
off = off
versus = {" "}against{" "}
tip = 💡 <i>{ $tip }</i>
    .named = 💡 { $name }: <i>{ $tip }</i>
back = ↩️ Back
    .caption = Back: pick another move
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
level-random = random
level-scripted = scripted
ai-player = 🤖 AI ({ $level })

## Words that people type. Every language's are understood in every chat.

words-teams = teams, team, pairs, pair, partners
words-singles = singles, solo
words-filler = game, players, player, people, seats, for, in, with, ai, of, a, the, to
words-level-easy = easy
words-level-normal = normal, medium
words-level-hard = hard
words-level-random = random
words-level-scripted = scripted
words-another = another, second
words-instead = for, instead of
words-all = all
words-wins = wins
words-rated = rated
words-unrated = unrated, friendly, casual
words-hints = hints, hint
words-without = without
words-today = today, day
words-week = week
words-month = month
words-with = with
words-ai = ai, the ai, bot, computer
words-anyone = random, anyone, at random
words-back = back, cancel, undo
words-yes = yes
words-on = on, yes
words-off = off, no, none, 0
words-language = language, lang
words-clock = clock, time, timer
words-pictures = pictures, picture, images
words-keyboard = keyboard
words-zone = zone, timezone
words-night = night
words-at = at, from, on
words-this-day = today, tonight
words-following = next
words-evening = pm, afternoon, evening, tonight
words-morning = am, morning
words-o-clock = h, o'clock
words-seconds = s, sec, second, seconds
words-minutes = m, min, minute, minutes
words-hours = h, hour, hours
words-days = d, day, days

# A command's names. `help` shows the first.
words-command-new = new, play
words-command-join = join, ready
words-command-deal = deal
words-command-invite = invite
words-command-hand = hand, cards
words-command-table = table, board
words-command-rules = rules
words-command-learn = learn, tutorial, lessons
words-command-hint = hint
words-command-undo = undo
words-command-pause = pause
words-command-resume = resume, continue
words-command-private = private
words-command-web = web
words-command-clock = clock
words-command-accept = accept
words-command-leave = leave
words-command-claim = claim
words-command-concede = concede, resign
words-command-stop = stop
words-command-kick = kick
words-command-rematch = rematch, again
words-command-level = level
words-command-easier = easier
words-command-harder = harder
words-command-tournament = tournament
words-command-review = review
words-command-record = record
words-command-history = history, games
words-command-stats = stats
words-command-top = top
words-command-settings = settings
words-command-forget = forget
words-command-help = help, commands
words-command-start = start

## Commands

command-new = Open a table
command-join = Sit down, queue, or take your seat back
command-leave = Get up; in a game the AI takes over
command-pause = Stop the clock for a break
command-resume = Play on after a break
command-private = Play this table from your private chat
command-clock = Set your table's clock (host)
command-accept = Give a latecomer an AI's seat (host)
command-concede = Give up, which is a loss
command-claim = Take the win from rivals who have gone
command-deal = Start, with the AI in the empty seats
command-hand = See your cards
command-undo = Take back your last move against the AI
command-table = Show the table again
command-rules = How to play, or what one card does
command-help = List the commands
command-stop = Call the game off, if the others agree
command-kick = Remove someone who is not playing (host or admin)
command-rematch = Ask the last game's players to play again
command-settings = Language, turn clock and pictures
command-stats = Your record here, or someone's against you
command-top = The best players here, ever or this month
command-history = Your last games, to review
command-hint = The AI's advice, against it or at a table with hints
command-forget = Erase what I hold about you
command-invite = A link or code for friends in other chats
command-review = The last game's turning points
command-record = The last game as a file that can be checked

welcome = Welcome to <b>Brloh</b>, a den for two Czech card games. New to them? <b>/learn</b> teaches either in five minutes, and <b>/help</b> lists the commands.
help =
    I host two Czech card games, Medvěd WRR and Smečka, and my AI fills the empty seats.
    Type <b>/new</b> to begin, or say it all at once: <b>/new smecka 4 teams hard</b>.
help-line = <b>{ $command }</b> – { $what }
help-more = <b>/help all</b> lists every command.
help-unknown = There is no command “{ $word }”: <b>/help all</b> lists them.
no-words = I don't understand the words after { $command }: type it alone.
which-table = Which table do you mean?
rules-which = Type <b>/rules</b> and a game's name for its rules.
rules-more = For one card, type <b>/rules</b> and its name.
rules-type = Type /rules for the rest.
rules-unknown = I know no game or card called “{ $topic }”: try <b>/rules medved</b>, <b>/rules smecka</b> or <b>/rules pipp</b>.
unknown = I don't know “{ $text }”: <b>/new</b> starts a game, and <b>/help</b> lists the commands.
unknown-pick = I don't know “{ $text }”, but I can deal a game, and <b>/help</b> lists the commands.
unknown-move = I don't know “{ $text }”: pick a move from the menu, which <b>/table</b> shows again, or try <b>/help</b>.
unknown-here = I don't know “{ $text }”: your game is in another chat, and <b>/hand</b> shows your cards here.
unknown-at-table = I don't know “{ $text }”: <b>/table</b> shows the table, and <b>/help</b> lists the commands.
did-you-mean = Did you mean <b>{ $command }</b>?
bare-yes = Yes to what? Put the command before it, such as <b>/stop yes</b>.
number-unknown = That number is not on the menu: pick one that is. <b>/table</b> shows the menu again.
number-private = Your menu is in our private room: send the number there, or type the move here by its name.
number-tap = A move is made with the buttons under the table, which <b>/table</b> shows again.
too-long = That is too long: a command has at most { $limit } characters.
slow-down = That is too many commands for one minute: wait a moment, then try again.
mishap = Something went wrong on my side and nothing has changed: try again, and tell whoever hosts me if it keeps happening.
not-saved = I cannot write to my disk, which may be full, so that did not count: tell whoever hosts me, then try again.
not-allowed = This bot is private: ask whoever hosts it to add this chat ({ $chat }) to BRLOH_ALLOW.
anonymous = I cannot tell who you are while you write anonymously: turn that off, or tap a button instead.
unreadable = { $name }, I cannot decrypt your message: send it again, and if that fails, let your app send to unverified devices.
stale = That choice is out of date: use the newest message, or type <b>/table</b>.
no-table = No table is open here: type <b>/new</b> to open one.
no-table-sign-up = A tournament is being set up here: <b>/tournament join</b> signs you up, and its organiser types <b>/tournament start</b>.
no-table-tournament = No table is open here: <b>/tournament ready</b> calls your opponent, and <b>/new</b> opens an ordinary table.

## Buttons

button-join = 🙋 Join
button-leave = Leave
button-deal = ▶️ Deal
button-rules = 📜 Rules
button-hand = 🃏 My cards
button-table = Show the table
button-panel = { button-hand }
button-keyboard = ⌨️ Cards not showing?
button-panels = Private moves
button-hint = 💡 Hint
button-hints = 💡 Hints for anyone
button-more = ☰ More
button-undo = ↩️ Undo
button-pause = ⏸ Pause
button-clock = ⏱ Clock
button-private = ✉️ Play from my private chat
button-private-off = Play in the group
button-stop = ⏹ End the game…
button-concede = 🏳 Concede
button-claim = 🏆 Claim the win
button-call-off = Call it off
button-stop-now = Stop it
button-agree = Agree to call it off
button-play-on = Play on
button-accept = { $name } for { $ai }
button-ready = ✅ Ready
button-not-ready = Not yet
button-another = Open another table
button-unfold = 🔧 Options
button-fold = ▲ Fewer
button-send-link = 📨 Send the link
button-open-chat = ✉️ Open our private chat
button-seal = 🔒 Copy the seal
button-friend = 👥 Play with a friend
button-rated = { $rated ->
    [1] 🏅 Rated
   *[other] Unrated
}
button-top = 🏅 Top
button-top-month = This month
button-history = My games
button-return = 🙋 Take my seat back
button-resume = ▶️ Play on
button-on = ✓ { $label }
button-seats = { $count } 👤
button-level = 🤖 { $level }
button-teams = 🤝 Pairs
button-game-in-pairs = { $game } in pairs
button-series = { $games ->
    [1] One game
   *[other] Best of { $games }
}
button-partner = 🤝 With { $name }
button-partner-ai = 🤝 With the AI
button-partner-random = 🎲 Anyone
button-rematch = { $series ->
    [1] ▶️ Next game
   *[other] ▶️ Rematch
}
button-review = 📈 Review
button-record = 📄 Record
button-pictures-on = 🖼 Pictures
button-pictures-off = Text only
button-zone = 🌍 Time zone

## The lobby

pick-game = Which game shall we play?
lobby-pick = <b>{ $host }</b>, which game shall we play?
lobby-setup = { $seats } seats{ $teams ->
    [1] , in pairs
   *[other] {""}
}{ $games ->
    [1] {""}
   *[other] , best of { $games }
}:
lobby-seat = 👤 { $name }{ $host ->
    [1] {" "}(host)
   *[other] {""}
}
lobby-partner = { $seat } 🤝 { $wish ->
    [person] { $partner }
    [ai] an AI
   *[random] any partner
}
lobby-empty = 🤖 { $count ->
    [one] 1 empty seat goes
   *[other] { $count } empty seats go
} to the AI ({ $level })
lobby-named = The AI here can also be { $names }.
lobby-code = From another chat: <code>/join { $code }</code>
lobby-invited = ⏳ { $name }
lobby-clock = ⏱ Turn clock: { $time }
lobby-aside = Another table has this chat's board, so this one is played in private.
friend-tap = Send the link to a friend, and tap <b>Deal</b> when they are in.
friend-type = Have a friend write that line to me, and type <b>/deal</b> when they are in.
rematch-wanted = { $name } wants a rematch.
deal-wanted = The cards are about to be dealt. Are you still here?
call-tap = Tap <b>Join</b> or <b>Leave</b>. It starts when all are ready, or at <b>Deal</b>, with the AI for the rest.
call-type = Type <b>/join</b> or <b>/leave</b>. It starts when all are ready, or at <b>/deal</b>, with the AI for the rest.
lobby-busy = ⏱ { $name } is playing another game with a clock.
busy-elsewhere = A clock runs on you at another table: finish or <b>/pause</b> that game first.
deal-unreachable = I cannot send you your cards yet: open a private chat with me first.
cards-come-here = ✉️ Your cards will come here.
rematch-asked = I have asked the others in the group.
ready-tap = It starts when all have tapped <b>Ready</b>.
ready-type = It starts when all have typed <b>/join</b>.
ready-wait = A side that stays away for { $time } is a no-show.
ready-deal = <b>/deal</b> starts it now, with stand-ins for the rest.
ready-claim = The other side has not come in time. Wait on, or <b>/claim</b> the { $tournament ->
    [1] fixture
   *[other] match
}.
side-missing = Nobody is ready on the other side yet.
rivals-partner-missing = A rival's partner has { $time } to come. Until then only their own side can start without them.
not-ready-yet = You are not marked as ready. <b>/join</b> does that.
not-all-came = Not everyone came, so this game was not dealt.
not-dealt-after-all = This game will not be dealt after all.
match-forfeited = 🎉 Only one side came to the next game, so it takes the match.
no-show-claimed = Only one side came, so it takes the fixture.
match-went-on = That match has gone on to its next game: <b>/table</b> shows it.
rematch-decided = That fixture is decided: <b>/tournament ready</b> calls your next opponent.
rematch-night = A game night deals its next game by itself: <b>/night</b> shows it.
match-goes-on = A match is not stopped between its games: a side that stays away loses it.
lobby-tap = Tap <b>Join</b> to play, and <b>Deal</b> when everyone is in.
lobby-tap-partner = Pick your partner with a 🤝 button, or the pairs are drawn.
lobby-type =
    Type <b>/join</b> to play, and <b>/deal</b> when everyone is in.
    The host can change the game, seats or AI level, as in <b>/new { $game } 4 level 5</b>.
lobby-type-partner = Pick a partner with <b>/join with</b> and a name, <b>ai</b> or <b>random</b>.
lobby-open = { $host } has a table open here: <b>/join</b> sits down at it, and <b>/new another</b> opens a second.
host-sets-up = Only the host, { $host }, sets the table up.
lobby-full = Every seat at that table is taken: its host can add one, if the game allows.
lobby-closed = The table is closed. <b>/new</b> opens another.
withdrawn = This chat has left the table, which goes on elsewhere. <b>/new</b> opens another.
table-deserted = Everyone has left, so the table is closed. <b>/new</b> opens another.
lobby-expired = Nobody dealt for an hour, so the table is closed. <b>/new</b> opens another.
game-expired = 💤 Nobody has moved for two weeks, so the game is over.
topic-deleted = A game has ended because its topic was deleted. It counts against nobody.
stop-in-topic = The table is in another topic, and I have shown it again there: type <b>/stop</b> under it. If that topic is gone, the table closes by itself.
stopped-in-topic = I have stopped the game in the topic where I cannot write. It counts against nobody.
already-seated = You already have a seat.
already-dealt = The cards are already dealt: type <b>/table</b> to see the game.
not-dealt = The cards are not dealt yet: <b>/deal</b> starts the game.
not-in-lobby = You have no seat at this table: <b>/join</b> first.
no-game-picked = No game is picked yet: the host can type <b>/new</b> and its name.
place-busy = You already have a table here: <b>/table</b> shows it, and <b>/stop</b> ends it.
code-own = You are at that table already: send the link or code to a friend.
invite-nobody = Nobody else can reach me here: friends can play in a Telegram or Matrix chat.
queued = { $name } is number { $position } in the queue for the next game. <b>/new</b> opens another table meanwhile.
queue-next = Waiting for the next game: { $names }
queue-left = You have left the queue.
queue-full = The queue is full: <b>/new</b> opens another table.
tournament-table = That table belongs to a tournament: see <b>/tournament</b>.
partner-fixed = The sides of this game are fixed: type just <b>/join</b>.
too-many-tables = You sit at { $limit } tables, which is the limit: finish or <b>/stop</b> one first.
server-full = I have as many tables open as I can hold: try again later.
code-unknown = No open table has that code: check it, or get a new one with <b>/invite</b> before the deal.
setup-unknown = I don't know “{ $word }”: name a game ({ $games }), a number of seats, teams, or an AI level ({ $levels }).
setup-other-game = { $level } does not play { $game }: pick another AI or another game.
setup-twice = “{ $word }” contradicts an earlier word: give one game, one number of seats and one AI level.
setup-seats = { $game } is for { $counts } players: pick one of those numbers.
setup-seats-pairs = { $game } in pairs is for { $counts } players: pick one of those numbers.
setup-seats-any = A table has { $counts } seats: pick one of those numbers.
setup-no-pairs = { $game } is not played in pairs: leave that word out, or try <b>/new smecka teams</b>.
setup-series = A match is best of 3 or best of 5: type <b>bo3</b> or <b>bo5</b>.
setup-too-small = That leaves too few seats for the { $people } people here and their partners: pick more, or have someone <b>/leave</b>.
partner-no-pairs = This table does not play in pairs: type just <b>/join</b>, or have the host type <b>/new teams</b>.
partner-unknown = Nobody here is called “{ $name }”: name someone who has joined, or type <b>/join with ai</b>.
partner-whom = Pick someone who has joined, or type <b>/join with ai</b>.
partner-self = You cannot be your own partner: pick someone else, or the AI.
partner-taken = { $name } has picked another partner: choose someone else, or the AI.
partner-no-room = There is no seat left for an AI partner: pick a person, or have the host add seats.

## A game

opening = { $game }: { $sides }.
opening-clock = ⏱ { $time } for a move.
opening-unrated = This game is unrated.
opening-hints = 💡 Anyone may ask for a hint, in private. { opening-unrated }
played-without = 🤖 { $name } has not answered, so a stand-in plays, and the game does not count for them.
played-in-private = ✉️ It is played in private, and the result will come here.
back-in-group = This game goes on in the group.
clock-ask = How long may a move take? You can also type, say, <b>/clock 5 min</b>.
clock-changed = ⏱ The turn clock is now: { $time }.
clock-next-game = ⏱ This game keeps its clock. From the next one on: { $time }.
clock-alone = No clock runs at a table with only one person.
more = ☰ What else you can do, { $name }:
private-on = Your board will come to our private chat. <b>/private off</b> undoes that.
private-here = ✉️ Your board comes here now. <b>/private off</b> takes it back to the group.
private-off = You play in the group again.
private-needed = Another table has the group's board, so this one stays in private.
private-already = This table is already in our private chat.
private-how = Type <b>/private</b> or <b>/private off</b>.
latecomer = 🙋 { $host }, may { $name } take an AI's seat now? The game would not count for them.
latecomer-how = <b>/accept</b> says yes. Otherwise they play the next game.
host-accepts = Only the host, { $host }, can give a seat away.
accept-nobody = Nobody is waiting: a latecomer asks with <b>/join</b>.
accept-busy = { $name } is playing a timed game at another table: accept them once that is over.
accept-no-seat = No AI has a seat to give up.
accept-whom = Name who is waiting ({ $names }), and if you like the seat, as in “for { $ai }”.
seat-taken-over = 🙋 { $name } takes over from { $ai }.
series-game = Game { $number } of a best of { $games }.
deal-hash = 🔒 The deal is sealed: { $hash }
not-playing = You are not in this game: <b>/join</b> asks for a seat, and <b>/new</b> opens another table.
not-your-turn = It is not your turn: { $who } { $count ->
    [one] is
   *[other] are
} to move.
not-your-turn-yet = It is not your turn yet.
too-late = That move was sent before this turn began, so I left it: type it again if you still want it.
nothing-to-undo = There is nothing to take back: pick a move.
undone = ↩️ { $name } takes a move back, and all that followed it.
undo-not-alone = <b>/undo</b> is only for a game of your own against the AI.
undo-over = The game is over and its record is sealed, so no move can be taken back: <b>/rematch</b> plays again.
played = ✓ { $move }
doubt = { $who }: { $question }
panel-refreshed = That menu was out of date. Here is the new one.
tap-to-see = Tap below. Only you will see the answer.
keyboard-on = Every move of this game is now on the board. Tap “My cards” to see your hand, then tap a move. If you cannot make it, only you are told why.
keyboard-off = Your moves are private again: tap “My cards”.
keyboard-in-use = ⌨️ Private moves are off, so every move is listed. “My cards” shows your hand, and “Private moves” switches back.
cards-on-tap = “My cards” shows your hand and moves, only to you.
moves-in-private = Your cards and moves are in our private room.
unreachable = ✉️ { $name }: accept my invitation to a private room, where you will see your cards.
unreachable-no-key = ✉️ { $name }: none of your devices can decrypt your cards. Our private room says what to do.
unreachable-link = ✉️ { $name }: I cannot write to you first. Open our private chat to get your board.
away-conceded = 🏳 { $name } concedes, and the AI plays the seat to the end.
conceded = 🏳 { $name } concedes.
has-conceded = You have conceded this game: <b>/new</b> opens another table.
reminder = ⏰ { $name }, it is your move. You have { $time } left.
timed-out = ⏰ Time is up, so a stand-in moves for { $name }.
away-missed = ⏰ { $name } missed two moves, so the AI holds the seat. <b>/join</b> takes it back.
away-left = 🚪 { $name } left, so the AI holds the seat. <b>/join</b> takes it back.
away-kicked = 🚪 { $name } was removed, so the AI holds the seat.
away-withdrawn = 🚪 { $name } left along with their chat, so the AI holds the seat.
away-forgotten = 🚪 { $name } left for good, so the AI has the seat.
may-claim = Whoever is left can play on, or <b>/claim</b> the win.
claim-too-soon = A win can be claimed only from rivals who have walked out, or have not come in time.
seat-held = The AI holds your seat: <b>/join</b> takes it back.
seat-taken-back = 🙋 { $name } is back.
new-host = { $name } is now the host.
asleep = 💤 Nobody is playing, so the game sleeps, and counts against nobody. Within two weeks, <b>/resume</b> asks everyone to play on.
paused-by = ⏸ { $name } has paused the game. Any player can <b>/resume</b> it{ $timed ->
    [1] : at once within { $time }, and after that if the others agree
   *[other] {""}
}.
resume-asked = ⏸ Ready to play on: { $names }. { $who }, say <b>/resume</b> when you are too.
resume-no-rival = None of your rivals has answered yet. Wait for them, or <b>/stop</b> the game, which counts against nobody.
resume-wait = The others have { $time } to answer. After that, <b>/resume</b> plays on without them.
resumed = ▶️ { $name } resumes the game.
is-paused = The game is paused: <b>/resume</b> plays on, and <b>/stop</b> ends it.
not-paused = The game is not paused: <b>/table</b> shows it.
pauses-used = You have had your { $limit } pauses in this game: ask another player to call one.
pause-by-turns = A fixture that is played by turns has no pauses: you have a day for each move.
stop-ask = End this game? { $consent ->
    [1] Calling it off needs the others to agree.
   *[other] You can call it off now.
}
call-off-free = A game that is called off counts for nobody.
call-off-losers = A game that is called off counts only against those who have conceded: { $names }.
stop-ask-concede = Conceding is { $rated ->
    [1] a rated
   *[other] a
} loss.
stop-ask-claim = Your rivals have gone, so you can also <b>/claim</b> the win.
stop-how = Type <b>/stop yes</b> to call it off, or <b>/concede</b>.
stop-ask-admin = People are playing this game. Stop it for all of them?
stop-ask-guest = This game is run from another chat. Take this chat out of it? It would not count for those who are playing here.
stop-how-admin = To do that, type <b>/stop yes</b>.
call-off-offer = ⏹ { $name } { $first ->
    [1] offers
   *[other] agrees
} to call the game off. { $who }, do you agree?
call-off-how = Type <b>/stop yes</b> or <b>/stop no</b>.
agreed-already = You have offered that, and the others have yet to answer. You can also <b>/concede</b>.
plays-on = { $name } wants to play on.
nothing-changes = The game goes on.
players-only = Only its players or a chat admin can end that game. <b>/new</b> opens another table.
host-only = Only the host, { $host }, or a chat admin can do that.
kick-whom = Say whom to remove: <b>/kick</b> and then { $names }.
kick-playing = Nobody can be removed while they are playing, or have yet to answer.
kick-self = To get up yourself, type <b>/leave</b>.
was-kicked = You were removed from this table: you can join the next one.
hint-not-alone = Hints are only for a game against the AI, or one opened with <b>/new hints</b>: try <b>/review</b> after this one.

## After a game

result-win = 🏆 <b>{ $who }</b> { $count ->
    [one] wins
   *[other] win
} the game!
result-draw = 🏆 The game is a draw.
result-unrated = It was unrated.
result-none = The game has no result{ $others ->
    [1] {" "}for the others
   *[other] , and counts for nobody
}.
result-walked-out = 🚪 { $name } has walked out, which is a loss.
result-void = It does not count for { $names }.
result-rating = 🏅 { $name }: { $rating } ({ $change })
result-helped = With a hint or an undo, it does not count on the ladder.
result-undos = ↩️ { $count ->
    [one] 1 move was taken back, and is
   *[other] { $count } moves were taken back, and are
} not in the record.
result-furthest = { $who } only filled a seat, so the game goes to the side that got furthest.
result-again = The fixture is played again.
stopped = ⏹ { $name } stopped the game.
called-off = ⏹ The game is called off by agreement.
series-score = The match goes to the first with { $needed } games:
series-side = { $who }: <b>{ $wins }</b>
series-won = 🎉 <b>{ $who }</b> { $count ->
    [one] takes
   *[other] take
} the match, { $score }.
record-hash = 🔒 The record's seal: { $hash }
after-game = <b>/rematch</b> { $series ->
    [1] deals the next game
   *[other] plays again
}, <b>/review</b> shows the turning points, and <b>/record</b> gives the game as a file.
after-last-game = <b>/review</b> shows the turning points, and <b>/record</b> gives the game as a file.
no-last-game = There is no last game to go back to: type <b>/new</b>.
not-over = That would show the cards, so it has to wait until the game is over.
rematch-not-yours = Only the last game's players can call a rematch: type <b>/new</b> for a table of your own.
record-type = Type /record to get this game as a file.
record =
    📄 The whole game, with every card. To check it against the two seals and see it played with the cards open, run:
    <code>brloh replay { $file } --deal-hash { $deal } --record-hash { $whole }</code>
    That proves that the deal was fixed before the first move, and no more.

## Scores

stats-none = You have not finished a game here yet: type <b>/new</b>.
stats-title = { $game }: { $name }
stats-rating = Rating <b>{ $rating }</b>, place { $place } of { $of }
stats-provisional = Rating <b>{ $rating }</b>, provisional until it rests on { $games } games
stats-ladder = 🪜 Highest level beaten{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}: <b>{ $level }</b>
stats-games = Played { $played }, won { $won }, abandoned { $abandoned }
stats-matches = Matches: won { $won } of { $played }
stats-versus = { $me } against { $other }: <b>{ $won }:{ $lost }</b>
stats-unknown = <b>/stats</b> takes a player, and nobody of that name has finished a game here: <b>/top</b> lists the players.
top-none = Nobody here has finished a rated game, or beaten the AI, yet: type <b>/new</b>.
top-provisional = Provisional, on fewer than { $games } games:
top-ladder = 🪜 Highest level of the AI beaten{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}:
top-rung = { $place }. { $name }: <b>{ $level }</b>
top-line = { $place } { $name }: <b>{ $rating }</b> (won { $won } of { $played }{ $matches ->
    [0] {""}
    [one] , and 1 match
   *[other] , and { $matches } matches
})
top-period = { $game }, { $period ->
    [today] today
    [week] the last 7 days
   *[month] the last 30 days
}
top-period-line = { $place }. { $name }: won <b>{ $won }</b> of { $played }
top-none-lately = No game has been finished here in that time: <b>/top</b> alone shows the ratings.
top-one-period = Name one period: today, week or month.
top-how = I don't know “{ $word }”: <b>/top</b> takes a game, and today, week or month.
history = <b>{ $name }</b>’s last games:
history-line = { $number }. { $game }, { $days ->
    [0] today
    [one] 1 day ago
   *[other] { $days } days ago
}: { $outcome ->
    [won] 🏆 won
    [lost] lost
    [drawn] a draw
   *[void] no result
}, with { $others }
history-how = Open one by its number, as in <b>/review { $number }</b> or <b>/record { $number }</b>.
history-unknown = You have no game with that number: <b>/history</b> lists them.
history-too-old = I can go back { $limit } games, and no further.
best-pairs = Best partnerships:
pair-line = 🤝 { $names }: won { $won } of { $played }
forget-ask = This erases your name, ratings and games from all my chats, and gives your seats to the AI. It cannot be undone. To go ahead, type <b>/forget yes</b>.
forgotten = Done: your name, ratings and games are erased. Messages that are already in a chat stay there.

## Settings

settings =
    🌐 Language: <b>{ $language }</b>
    ⏱ Turn clock: <b>{ $clock }</b>
    🖼 Pictures: <b>{ $pictures }</b>
settings-how = An admin can type <b>/settings language cs</b>, <b>/settings clock 5 min</b> or <b>/settings pictures off</b>.
settings-keyboard = ⌨️ Every move is on the public keyboard, until <b>/settings keyboard off</b>.
settings-calendar = 🌍 Time zone: <b>{ $zone }</b>, where it is { $now }
    🌙 Night, when nothing rings: <b>{ $night }</b>
zone-ask = 🌍 Which time does this chat go by? I need it for dates, and to keep quiet at night. For another city, type <b>/settings zone</b> and its name.
zone-unknown = I know no such time zone: name a capital or a large city, as in <b>/settings zone Vienna</b>.
night-range = A night is at most { $hours } hours, as in <b>/settings night 22-8</b>, or <b>off</b>.
admins-only = Only a chat admin can change the settings: ask one.
language-unknown = I don't speak that language: pick { $languages }.
clock-range = The clock runs from 30 seconds to a day, or is off: give a time such as <b>90 s</b>, <b>5 min</b> or <b>1 day</b>, or <b>off</b>.
