games-turn = Na tahu { $count ->
        [one] je
       *[other] jsou
    } { $who }. { $task }
    .you = <b>Jsi na tahu.</b> { $task }
