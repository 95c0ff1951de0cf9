# $task is a game's `ask` message, and $count is how many players are awaited.
games-turn = { $count ->
        [one] { $who }’s turn: { $task }
       *[other] { $who }: { $task }
    }
    .you = <b>Your turn</b>: { $task }
