words-quit = quit, exit, q
terminal-how = Type a menu number or a move. <b>/learn</b>, <b>/rules</b>, <b>/hint</b>, <b>/help</b> and <b>quit</b> work at any time.
terminal-resumed = Here is the game that you left unfinished. Type <b>stop</b> and then <b>new</b> for another.
terminal-not-kept = Another window has your saved games, so this one will not be kept.
terminal-no-option = There is no option { $number }: { $last ->
    [1] the only one is 1
   *[other] type a number from 1 to { $last }
}.
terminal-saved = Saved as { $file }.
terminal-not-saved = Cannot save { $file } ({ $cause }): start me in a folder that you can write to.
terminal-compiling = Compiling this game takes some seconds, the first time only. Meanwhile, here are the rules.
