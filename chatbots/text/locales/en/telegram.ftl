## The last line of an alert that is too long for one page.
telegram-page = { $page }/{ $pages } · tap again for more
telegram-last-page = { $page }/{ $pages }

## Shown for a moment in a chat's first private panel. An older server shows it to the whole group.
telegram-opening-panel = One moment…

telegram-busy = Telegram limits how fast I can write here. Tap again in { $seconds } s.
