matrix-menu-hint = Answer with a number.
matrix-poll-question = Tap your choice
matrix-room-name = Brloh: your cards
matrix-room-topic = Only you can see this room. Your cards come here during a game.
