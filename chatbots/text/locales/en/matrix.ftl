matrix-menu-hint = Answer with a number.
matrix-no-keys = I cannot send your cards, because none of your devices has an encryption key to spare. Open an app that supports encryption, and they will come, on your next turn at the latest. If you have none, start a direct chat with me without encryption.
matrix-poll-answered = Chosen
matrix-poll-closed = This choice is over
matrix-poll-question = Tap your choice
matrix-result = The game is over
matrix-room-name = Brloh: your cards
matrix-room-topic = Only you can see this room. Your cards come here during a game.
