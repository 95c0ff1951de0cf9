telegram-page = { $page }/{ $pages } · dál dalším klepnutím
telegram-last-page = { $page }/{ $pages }

telegram-opening-panel = Okamžik…

telegram-busy = Telegram omezuje, jak rychle sem smím psát. Klepni znovu za { $seconds } s.
