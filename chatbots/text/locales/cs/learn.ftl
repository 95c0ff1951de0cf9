### Model-written. Verbs about the learner are in the present tense, so that nobody's gender is guessed.

command-learn = Nauč se hru za pět minut
words-next = dál, dále, další, další lekce
button-learn = 🎓 Naučit se za 5 minut
button-lesson = 🎓 Ukázat lekci
button-learn-game = 🎓 Lekce: { $game }
button-next-lesson = ▶️ Další lekce
button-first-game = ▶️ Zahrát si první hru
button-own-game = ▶️ Zpět k mé hře

learn-intro = 🎓 Pár krátkých lekcí, dohromady asi na pět minut. Každá je jedna situace ze hry a táhneš ty. Chyba nic nestojí.
learn-which = Kterou hru se chceš naučit?
learn-link = 🎓 { $name }, lekce najdeš v soukromém chatu se mnou.
learn-in-private = 🎓 { $name }, lekce máš v naší soukromé místnosti. Jestli ji ještě nemáme, přijmi mou pozvánku.
learn-title = 🎓 Lekce { $number }/{ $count }: <b>{ $title }</b>
learn-ask = 👉 <b>{ $task }</b>
learn-how = Tah vybereš jeho číslem. <b>/hint</b> poradí a <b>/stop</b> lekce přeruší.
learn-right = ✅ { $text }
learn-wrong = 🤔 { $text }
learn-hint = 💡 Zkus tohle: { $move }
learn-offer = Zahrajeme si? Proti AI si můžeš nechat radit (<b>/hint</b>) i vracet tahy (<b>/undo</b>).
learn-stopped = Lekce počkají: <b>/learn</b> na ně naváže a { $waiting ->
    [1] <b>/table</b> ukáže tvou hru
   *[other] <b>/new</b> začne hru
}.
learn-stale = Tahle volba už neplatí: svou lekci zobrazíš příkazem <b>/learn</b>.
learn-done = Tuhle lekci už máš za sebou: pro další napiš <b>dál</b>.
learn-last = Tohle je poslední lekce: zahraj v ní tah, nebo si řekni o radu příkazem <b>/hint</b>.
learn-unknown = Nerozumím „{ $text }“: vyber si z nabídky v lekci, nebo lekce přeruš příkazem <b>/stop</b>.
learn-no-game = Napiš jednu z mých her: { $commands }. Za ni můžeš přidat číslo lekce.
learn-no-lesson = Tahle hra má lekce 1 až { $count }: vyber jedno z těch čísel.
