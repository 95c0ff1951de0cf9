telegram-page = { $page }/{ $pages } · pro další klepni znovu
telegram-last-page = { $page }/{ $pages }

telegram-opening-panel = Okamžik…

telegram-busy = Telegram omezuje, jak rychle sem smím psát. Klepni znovu za { $seconds } s.
telegram-forbidden = Teď sem nesmím psát. Požádej správce, ať téma znovu otevře nebo mi psaní povolí.
telegram-too-slow = Trvá to déle, než mi Telegram dovolí čekat. Klepni za chvíli znovu.
telegram-panel-failed = Telegram ti karty nezobrazil. Klepni znovu.

telegram-old-board = Tahle zpráva už neplatí.

telegram-description =
    Rozdávám dvě české karetní hry: Medvěd WRR a Smečka.

    Klepni na Start a zahraj si tady proti AI, nebo mě přidej do skupiny, napiš /new a hraj s přáteli. Volná místa obsadí AI a své karty vidíš jen ty.
telegram-short-description = Zahraj si karetní hry Medvěd WRR a Smečka, s přáteli ve skupině nebo proti AI.
