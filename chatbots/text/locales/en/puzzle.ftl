# The daily puzzle and the weekly summary.

words-command-puzzle = puzzle, puzzles
command-puzzle = Today’s puzzle: find the best move
button-puzzle-on = 🧩 Turn it on
button-puzzle-off = Turn the puzzle off

puzzle-you = You
puzzle-title = 🧩 <b>Today’s puzzle</b>: { $game }
puzzle-ask = One move is clearly the best. Which? Your answer is secret, and the solution comes tomorrow.
puzzle-ask-in-private = One move is clearly the best. Type <b>/puzzle</b> to answer in our private room. The solution comes tomorrow.
puzzle-in-private = 🧩 { $name }, the puzzle is in our private room. If we have none yet, accept my invitation and type <b>/puzzle</b> there.
puzzle-noted = 🧩 Your answer: { $move }. You can change it until the next puzzle.
puzzle-change = To do that, type <b>/puzzle</b> and another number.
puzzle-solution = 🧩 <b>The last puzzle’s solution:</b> { $move } ({ $chance }% to win, and { $next }% after the next best move)
puzzle-found = { $right ->
    [0] Nobody found it (answers: { $answers }).
   *[other] { $right } of { $answers } found it: { $names }
}
puzzle-solver = { $name }{ $streak ->
    [1] {""}
   *[other] {" "}🔥{ $streak }
}
puzzle-own = { $streak ->
    [0] You picked another move.
    [1] You found it!
   *[other] You found it: { $streak } in a row 🔥
}
puzzle-off = 🧩 The daily puzzle is off here. <b>/puzzle on</b> brings one position every morning, and in a group that is up to an admin.
puzzle-turned-on = 🧩 The daily puzzle is on: the first in a moment, and then one each day at { $hour }:00. <b>/puzzle off</b> ends it.
puzzle-turned-off = 🧩 The daily puzzle is off.
puzzle-stopped = 🧩 Nobody has answered for a week, so the puzzles stop. <b>/puzzle on</b> brings them back.
puzzle-is-on = The daily puzzle is on already: <b>/puzzle</b> shows it.
puzzle-coming = I am still looking for today’s puzzle, and will post it here.
puzzle-closed = That puzzle is closed: <b>/puzzle</b> shows the newest.
puzzle-not-secret = Others can read that, so it does not count. <b>/puzzle</b> lets you answer in secret.
puzzle-no-option = The puzzle’s moves are numbered from 1 to { $count }: pick one of those.
puzzle-how = Type <b>/puzzle</b>, <b>/puzzle on</b> or <b>/puzzle off</b>, or in private your answer, such as <b>/puzzle 2</b>.

words-command-summary = summary
command-summary = This week’s wins, and Monday’s summary on or off
button-summary-on = Post it on Mondays
button-summary-off = No more summaries
summary = 📅 <b>Last week here</b>
summary-so-far = 📅 <b>This week so far</b>
summary-empty = No game has been finished yet.
summary-stop = An admin can end these with <b>/summary off</b>.
summary-on = 📅 After each week with a game, a summary comes on Monday.
summary-off = 📅 No more weekly summaries. <b>/summary on</b> brings them back.
summary-how = Type <b>/summary</b>, <b>/summary on</b> or <b>/summary off</b>.
