words-quit = konec
terminal-how = Napiš číslo z nabídky nebo tah. Kdykoli funguje <b>lekce</b>, <b>pravidla</b>, <b>rada</b>, <b>nápověda</b> a <b>konec</b>.
terminal-resumed = Tady je tvá rozehraná hra. Jinou začneš příkazy <b>stop</b> a <b>new</b>.
terminal-not-kept = Tvé uložené hry má otevřené jiné okno, takže tahle se neuloží.
terminal-no-option = Možnost { $number } tu není: { $last ->
    [1] jediná možnost je 1
   *[other] napiš číslo od 1 do { $last }
}.
terminal-saved = Uloženo jako { $file }.
terminal-not-saved = Soubor { $file } nejde uložit ({ $cause }): spusť mě ve složce, do které smíš zapisovat.
terminal-compiling = Hra se napoprvé chvíli připravuje. Zatím si přečti pravidla.
