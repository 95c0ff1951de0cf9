level = úroveň { $number }
level-range = úroveň 1 až úroveň 8
level-auto = automaticky
level-same = stejný jako soupeři
words-level = úroveň, úrovni, obtížnost
words-level-auto = auto, automaticky, automatická
words-partner = spoluhráč, parťák
words-same = stejný, stejná, stejně

command-level = Nastavit sílu AI: 1 až 8, nebo auto
command-easier = Hrát znovu proti slabší AI
command-harder = Hrát znovu proti silnější AI

button-easier = 🔽 Lehčí
button-harder = 🔼 Těžší
button-pick-level = 🤖 AI: { $level }
button-partner-best = 🤝 Nejlepší parťák
button-partner-same = 🤝 Jako soupeři

level-ask = Jak dobře má AI hrát? Úroveň 1 je pro první dětskou hru, na úrovni 8 hraje, jak nejlépe umí. Automatická se řídí tvými výsledky.
level-type = Napiš <b>/level 3</b> nebo <b>/level auto</b>.
opening-level = 🤖 AI hraje na úrovni { $number } z 8{ $auto ->
    [1] {" "}(automaticky, podle výsledků)
   *[other] {""}
}.
opening-named = 🤖 Za AI tu hraje { $name }.
opening-partner = 🤝 AI jako spoluhráč: { $level }.
after-game-steps = To byla úroveň { $number }: { $steps ->
    [easier] <b>/easier</b> začne odvetu na nižší.
    [harder] <b>/harder</b> začne odvetu na vyšší.
   *[other] <b>/easier</b> začne odvetu na nižší a <b>/harder</b> na vyšší.
}

level-how = Úroveň se vybírá před hrou: napiš <b>/level</b> a číslo od 1 do 8, nebo <b>auto</b>.
level-in-game = Během hry se úroveň nemění: až skončí, napiš <b>/easier</b> nebo <b>/harder</b>.
level-fixed = Zápas i turnaj se dohrají tak, jak začaly: úroveň si vyber u příštího.
level-no-ai = V té hře proti tobě AI nehrála: odvetu začne <b>/rematch</b>.
level-no-easier = Úroveň 1 je nejlehčí: stůl, u kterého ti s tahy poradím, otevře <b>/new rady</b>.
level-no-harder = Úroveň 8 je nejtěžší: lépe už AI hrát neumí.
setup-level = Taková úroveň není: vyber <b>úroveň 1</b> až <b>úroveň 8</b>, nebo <b>auto</b>.
setup-partner = AI jako spoluhráč potřebuje úroveň: napiš <b>spoluhráč úroveň 5</b>, nebo <b>spoluhráč stejný</b>, má-li hrát jako soupeři.
