## The last line of an alert that is too long for one page.
telegram-page = { $page }/{ $pages } · tap again for more
telegram-last-page = { $page }/{ $pages }

## Shown for a moment in a chat's first private panel. An older server shows it to the whole group.
telegram-opening-panel = One moment…

telegram-busy = Telegram limits how fast I can write here. Tap again in { $seconds } s.
telegram-forbidden = I may not write here right now. Ask an admin to reopen the topic, or to let me post.
telegram-too-slow = That takes longer than Telegram lets me wait. Tap again in a moment.
telegram-panel-failed = Telegram did not show your moves. Tap again.

## All that is left of a board that Telegram no longer lets the bot delete.
telegram-old-board = This board is out of date.

## The bot's profile: at most 512 and 120 characters.
telegram-description =
    I deal two Czech card games: Medvěd WRR and Smečka.

    Press Start to play here against the AI, or add me to a group and type /new to play with friends. The AI takes any empty seats, and only you see your cards.
telegram-short-description = Play the Czech card games Medvěd WRR and Smečka, with friends in a group or against the AI.
