### `learn`. The lessons themselves are in each game's catalogue.

command-learn = Learn a game in five minutes
words-next = next, next lesson, go on
button-learn = 🎓 Learn in 5 minutes
button-lesson = 🎓 Show the lesson
button-learn-game = 🎓 Learn { $game }
button-next-lesson = ▶️ Next lesson
button-first-game = ▶️ Play a first game
button-own-game = ▶️ Back to my game

learn-intro = 🎓 A few short lessons, about five minutes in all. Each is one position, and you make the move. A wrong one costs nothing.
learn-which = Which game would you like to learn?
learn-link = 🎓 { $name }, the lessons are in a private chat with me.
learn-in-private = 🎓 { $name }, your lessons are in our private room. Accept my invitation if we have none yet.
learn-title = 🎓 Lesson { $number } of { $count }: <b>{ $title }</b>
learn-ask = 👉 <b>{ $task }</b>
learn-how = Pick a move by its number. <b>/hint</b> helps, and <b>/stop</b> leaves the lessons.
learn-right = ✅ { $text }
learn-wrong = 🤔 { $text }
learn-hint = 💡 Try this: { $move }
learn-offer = Shall we play? Against the AI, <b>/hint</b> and <b>/undo</b> are free.
learn-stopped = The lessons can wait: <b>/learn</b> goes on from here, and { $waiting ->
    [1] <b>/table</b> shows your game
   *[other] <b>/new</b> starts a game
}.
learn-stale = That choice is out of date: <b>/learn</b> shows your lesson.
learn-done = This lesson is done: type <b>next</b> for the next one.
learn-last = This is the last lesson: make its move, or ask for a <b>/hint</b>.
learn-unknown = I don't know “{ $text }”: pick from the lesson's menu, or leave the lessons with <b>/stop</b>.
learn-no-game = Name one of my games: { $commands }. A lesson's number may follow.
learn-no-lesson = That game has lessons 1 to { $count }: pick one of those numbers.
