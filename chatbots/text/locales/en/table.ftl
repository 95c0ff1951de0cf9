### Lobbies, turns, results and commands. Write every command as /name: each platform shows it its own way.

language-name = English
    .spellings = english, anglicky, angličtina
list-and = { $others } and { $last }
list-or = { $others } or { $last }
nameless = Player
on = on
off = off
versus = {" "}against{" "}
tip = 💡 <i>{ $tip }</i>
back = ↩️ Back
    .caption = Back: pick another move
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
level-easy = easy
level-normal = normal
level-hard = hard
level-random = random
level-scripted = scripted
ai-player = 🤖 AI ({ $level })

## Words that people type. Every language's are understood in every chat.

words-teams = teams, team, pairs, pair, partners
words-singles = singles, solo
words-filler = game, players, player, people, seats, for, in, with, ai, of, a, the
words-level-easy = easy
words-level-normal = normal, medium
words-level-hard = hard
words-level-random = random
words-level-scripted = scripted
words-commands = commands=help, board=table, cards=hand, again=rematch, play=new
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
words-seconds = s, sec, second, seconds
words-minutes = m, min, minute, minutes
words-hours = h, hour, hours
words-days = d, day, days

## Commands

command-new = Open a table
command-join = Sit down, or take your seat back
command-leave = Get up; in a game the AI takes over
command-deal = Start, with the AI in the empty seats
command-hand = See your cards
command-table = Show the table again
command-rules = How to play, or what one card does
command-help = List the commands
command-stop = End the game (host or admin)
command-kick = Remove a player (host or admin)
command-rematch = Play again with the same seats
command-settings = Language, turn clock and pictures
command-stats = Your rating and record here
command-top = The best players and pairs here
command-hint = The AI's advice, when you play alone
command-forget = Erase what I hold about you
command-invite = Get a code that lets other chats join
command-review = The last game's turning points
command-record = The last game as a file that can be checked

welcome = Welcome to <b>Brloh</b>, a den for two Czech card games. You can learn as you play, and <b>/help</b> lists the commands.
help =
    I host two Czech card games, Medvěd WRR and Smečka, and my AI fills the empty seats.
    Type <b>/new</b> to begin, or say it all at once: <b>/new smecka 4 teams hard</b>.
help-line = <b>{ $command }</b> – { $what }
rules-which = Type <b>/rules medved</b> or <b>/rules smecka</b> for a game's rules.
rules-more = For one card, type <b>/rules</b> and its name.
rules-type = Type /rules for the rest.
rules-unknown = I know no game or card called “{ $topic }”: try <b>/rules medved</b>, <b>/rules smecka</b> or <b>/rules pipp</b>.
unknown = I don't know “{ $text }”: <b>/new</b> starts a game, and <b>/help</b> lists the commands.
unknown-move = I don't know “{ $text }”: pick a move from the menu, which <b>/table</b> shows again, or try <b>/help</b>.
unknown-here = I don't know “{ $text }”: your game is in another chat, and <b>/hand</b> shows your cards here.
unknown-at-table = I don't know “{ $text }”: <b>/table</b> shows the table, and <b>/help</b> lists the commands.
did-you-mean = Did you mean <b>{ $command }</b>?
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

## Buttons

button-join = 🙋 Join
button-leave = Leave
button-deal = ▶️ Deal
button-rules = 📖 Rules
button-hand = 👁 Peek
button-panel = 🃏 My cards and moves
button-keyboard = ⌨️ Moves not showing?
button-panels = 🃏 Private moves
button-hint = 💡 Hint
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
   *[other] 🔁 Rematch
}
button-review = 📈 Review
button-record = 📄 Record
button-pictures-on = 🖼 Pictures
button-pictures-off = Text only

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
lobby-tap = Tap <b>Join</b> to play, and <b>Deal</b> when everyone is in.
lobby-tap-partner = Pick your partner with a 🤝 button, or the pairs are drawn.
lobby-type =
    Type <b>/join</b> to play, and <b>/deal</b> when everyone is in.
    The host can change the game, seats or AI level, as in <b>/new { $game } 4 hard</b>.
lobby-type-partner = Pick a partner with <b>/join with</b> and a name, <b>ai</b> or <b>random</b>.
lobby-open = { $host } has a table open here: type <b>/join</b> to sit down.
host-sets-up = Only the host, { $host }, sets the table up.
lobby-full = Every seat is taken: the host can add one, if the game allows, or you can play the next game.
lobby-closed = The table is closed. <b>/new</b> opens another.
withdrawn = This chat has left the table, which goes on elsewhere. <b>/new</b> opens another.
table-deserted = Everyone has left, so the table is closed. <b>/new</b> opens another.
lobby-expired = Nobody dealt for an hour, so the table is closed. <b>/new</b> opens another.
game-expired = Nobody moved for two weeks, so the game is over. <b>/new</b> starts another.
topic-deleted = A game has ended because its topic was deleted. It counts against nobody.
stop-in-topic = The table is in another topic, and I have shown it again there: type <b>/stop</b> under it. If that topic is gone, the table closes by itself.
stopped-in-topic = I have stopped the game in the topic where I cannot write. It counts against nobody.
already-seated = You already have a seat.
already-dealt = The cards are already dealt: type <b>/table</b> to see the game.
not-dealt = The cards are not dealt yet: <b>/deal</b> starts the game.
not-in-lobby = You have no seat at this table: <b>/join</b> first.
no-game-picked = No game is picked yet: the host can type <b>/new medved</b> or <b>/new smecka</b>.
place-busy = A table is already open here: <b>/table</b> shows it, and <b>/stop</b> ends it.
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
series-game = Game { $number } of a best of { $games }.
deal-hash = 🔒 The deal is sealed, for checking afterwards: <code>{ $hash }</code>
not-playing = You are not in this game: you are welcome to watch, and to join the next one.
join-too-late = This game has begun: you are welcome to watch, and to join the next one.
not-your-turn = It is not your turn: { $who } { $count ->
    [one] is
   *[other] are
} to move.
not-your-turn-yet = It is not your turn yet.
too-late = That move was sent before this turn began, so I left it: type it again if you still want it.
nothing-to-undo = There is nothing to take back: pick a move.
played = ✓ { $move }
doubt = { $who }: { $question }
panel-refreshed = That menu was out of date. Here is the new one.
tap-to-see = Tap below. Only you will see the answer.
keyboard-on = Every move of this game is now on the board. Tap Peek for your cards, then tap a move. If you cannot make it, only you are told why.
keyboard-off = Your moves are private again: tap “My cards and moves”.
keyboard-in-use = ⌨️ Private moves are off, so every move is listed. 👁 Peek shows your cards, and “Private moves” switches back.
cards-on-tap = 👁 Peek shows your cards, only to you.
review-begun = 📈 Studying your game…
moves-in-private = Your cards and moves are in our private room.
unreachable = ✉️ { $name }: accept my invitation to a private room, where you will see your cards.
reminder = ⏰ { $name }, it is your move. In { $time } the AI makes it for you.
timed-out = ⏰ Time is up, so the AI moves for { $name }.
away-missed = ⏰ { $name } missed two moves, so the AI holds the seat. <b>/join</b> takes it back.
away-left = 🚪 { $name } left, so the AI holds the seat. <b>/join</b> takes it back.
away-kicked = 🚪 { $name } was removed, so the AI holds the seat.
away-withdrawn = 🚪 { $name } left along with their chat, so the AI holds the seat.
away-forgotten = 🚪 { $name } left for good, so the AI has the seat.
seat-held = The AI holds your seat: <b>/join</b> takes it back.
seat-taken-back = 🙋 { $name } is back.
new-host = { $name } is now the host.
paused = ⏸ Nobody is playing, so the game is paused. A player can type <b>/join</b> within two weeks to play on.
host-only = Only the host, { $host }, or a chat admin can do that.
kick-whom = Say whom to remove: <b>/kick</b> and then { $names }.
kick-self = To get up yourself, type <b>/leave</b>.
was-kicked = You were removed from this table: you can join the next one.
hint = 💡 The AI would play: { $move }. It guesses your chance of winning at { $chance }%.{ $first ->
    [1] {" "}This game is now unrated.
   *[other] {""}
}
hint-not-alone = Hints are only for a game with one person in it: try <b>/review</b> after this one.

## After a game

result-win = 🏆 <b>{ $who }</b> { $count ->
    [one] wins
   *[other] win
} the game!
result-draw = 🏆 The game is a draw.
result-unrated = It was played with hints, so it is unrated.
stopped = ⏹ { $name } stopped the game. It is unrated.
series-score = The match goes to the first pair with { $needed } games:
series-side = { $who }: <b>{ $wins }</b>
series-won = 🎉 <b>{ $who }</b> take the match, { $score }.
record-hash = 🔒 The record's seal: <code>{ $hash }</code>
after-game = <b>/rematch</b> { $series ->
    [1] deals the next game
   *[other] plays again
}, <b>/review</b> shows the turning points, and <b>/record</b> gives the game as a file.
no-last-game = There is no last game to go back to: type <b>/new</b>.
not-over = That would show the cards, so it has to wait until the game is over.
rematch-not-yours = Only the last game's players can call a rematch: type <b>/new</b> for a table of your own.
review-not-yours = A review is of your own moves, and you were not in that game.
record-type = Type /record to get this game as a file.
record =
    📄 The whole game, with every card. To check it against the two seals and see it played with the cards open, run:
    <code>brloh replay { $file } --deal-hash { $deal } --record-hash { $whole }</code>
    That proves that the deal was fixed before the first move, and no more.
review = 📈 <b>Review for { $name }</b>, judged by the AI on what you knew at the time. { $slips ->
    [0] No decision of yours clearly cost anything.
    [one] The decision that cost most:
   *[other] The decisions that cost most:
}
review-slip =
    <b>{ $rank }.</b> Move { $number }
    Played: { $played } ({ $chance }% to win)
    Better: { $better } ({ $better_chance }%)

## Scores

stats-none = You have not finished a game here yet: type <b>/new</b>.
stats-title = { $game }: { $name }
stats-rating = Rating <b>{ $rating }</b>, place { $place } of { $of }
stats-games = Played { $played }, won { $won }, abandoned { $abandoned }
top-none = No rated game has been finished here yet: type <b>/new</b>.
top-line = { $place }. { $name }: <b>{ $rating }</b> (won { $won } of { $played })
best-pairs = Best partnerships:
pair-line = 🤝 { $names }: won { $won } of { $played }
forget-ask = This erases your name, ratings and games from all my chats, and gives your seats to the AI. It cannot be undone. To go ahead, type <b>/forget yes</b>.
forgotten = Done: your name, ratings and games are erased. Messages that are already in a chat stay there.

## Settings

settings =
    ⚙️ Language: <b>{ $language }</b>
    ⏱ Turn clock: <b>{ $clock }</b>
    🖼 Pictures: <b>{ $pictures }</b>
settings-how = An admin can type <b>/settings language cs</b>, <b>/settings clock 5 min</b> or <b>/settings pictures off</b>.
settings-keyboard = ⌨️ Every move is on the public keyboard, until <b>/settings keyboard off</b>.
admins-only = Only a chat admin can change the settings: ask one.
language-unknown = I don't speak that language: pick { $languages }.
clock-range = The clock runs from 30 seconds to a day, or is off: type, say, <b>/settings clock 90 s</b>, <b>5 min</b>, <b>1 day</b> or <b>off</b>.
