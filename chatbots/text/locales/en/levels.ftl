level = level { $number }
level-range = level 1 to level 8
level-auto = auto
level-same = like the rivals
words-level = level, lvl, difficulty
words-level-auto = auto, automatic
words-partner = partner
words-same = same

command-level = Set how well the AI plays: 1 to 8, or auto
command-easier = Play again against a weaker AI
command-harder = Play again against a stronger AI

button-easier = 🔽 Easier
button-harder = 🔼 Harder
button-pick-level = 🤖 AI: { $level }
button-partner-best = 🤝 Best partner
button-partner-same = 🤝 Like the rivals

level-ask = How well should the AI play? Level 1 is for a child's first game, and level 8 is its best. On auto, it follows your results.
level-type = Type <b>/level 3</b> or <b>/level auto</b>.
opening-level = 🤖 The AI plays at level { $number } of 8{ $auto ->
    [1] {" "}(auto: it follows your results)
   *[other] {""}
}.
opening-named = 🤖 The AI here is { $name }.
opening-partner = 🤝 AI partner: { $level }.
after-game-steps = That was level { $number }: { $steps ->
    [easier] <b>/easier</b> plays again at a lower one.
    [harder] <b>/harder</b> plays again at a higher one.
   *[other] <b>/easier</b> plays again at a lower one, and <b>/harder</b> at a higher.
}

level-how = The level is chosen before a game: type <b>/level</b> with a number from 1 to 8, or with <b>auto</b>.
level-in-game = The level does not change during a game: after it, type <b>/easier</b> or <b>/harder</b>.
level-fixed = A match or a tournament keeps its set-up to the end: pick the level when you open the next.
level-no-ai = The AI was not your rival in that game: <b>/rematch</b> plays again.
level-no-easier = Level 1 is the easiest: for help with the moves, open a table with <b>/new hints</b>.
level-no-harder = Level 8 is the hardest: the AI cannot play any better.
setup-level = There is no such level: pick <b>level 1</b> to <b>level 8</b>, or <b>auto</b>.
setup-partner = An AI partner needs a level: type <b>partner level 5</b>, or <b>partner same</b> for that of the rivals.
