advice-why = Proč: { $reason }.

hint =
    💡 AI radí: { $move }.
    { advice-why }
    { $chance ->
        [100] Výhru ve hře pak máš jistou.
       *[other] Šance vyhrát hru: { $chance } %.
    }
hint-close = Je to těsné. Zhruba stejně dobrý tah: { $move }.
partner-explains = 💬 { $name }: { $reason }.
hint-outdated = 💡 Hra se mezitím posunula, takže rada už neplatí. Řekni si o novou.
hint-failed = 💡 Radu se nepodařilo spočítat. Zkus to za chvíli znovu.

review-begun = 📈 Procházím hru, chvilku to potrvá…
review-link = 📈 { $name }, rozbor se ti otevře v soukromém chatu se mnou.
review-in-private = 📈 { $name }, rozbor ti pošlu do naší soukromé místnosti.
review-not-yours = Rozbor mají jen hráči té hry.
review-no-group = Ta hra se nehrála ve skupině, takže rozbor není kam poslat.
review-shared = 📣 Za chvilku ho pošlu do skupiny.
review-share-how = Tohle vidíš jen ty. Jestli chceš rozbor ukázat skupině, napiš tam <b>/review sdílet{ $number ->
    [0] {""}
   *[other] {" "}{ $number }
}</b>.
button-share = 📣 Ukázat skupině
words-share = sdílet, sdílej, ukázat
review-failed = 📈 Rozbor se nepodařilo dokončit. Zkus za chvíli <b>/review</b> znovu.
review-chart = 📈 Jak se během hry měnily šance na výhru z pohledu diváka.
review = 📈 <b>{ $name }, tady je tvůj rozbor</b>. AI soudí jen podle toho, co šlo z tvého místa vědět. { $slips ->
    [0] Žádnou zjevnou chybu nenašla.
    [one] Zjevně ti uškodil jeden tah.
   *[other] Nejvíc ti uškodily tyto { $slips } tahy.
}
review-bad-luck = 🎲 <b>Rozhodla smůla.</b> { $moment }: po tvém tahu byla šance na výhru { $before } %. Skryté karty a tahy ostatních ji pak srazily na { $after } %.
review-good-luck = 🎲 <b>Přálo ti štěstí.</b> { $moment }: po tvém tahu byla šance na výhru { $before } %. Skryté karty a tahy ostatních ji pak zvedly na { $after } %.
review-faultless = 🎲 <b>Rozhodla smůla</b>: tvé tahy byly zhruba tak dobré jako tahy AI.
review-slip = <b>{ $rank }) { $moment }</b>
review-praise = 👏 <b>{ $moment }: dobrý tah, který se dal snadno přehlédnout</b>
review-played = <b>Tvůj tah:</b> { $move } (šance vyhrát hru { $chance } %)
review-better = <b>Lepší tah:</b> { $move } ({ $chance } %)
review-obvious = <b>Nabízelo se:</b> { $move } ({ $chance } %)
review-drawback = Jenže { $reason }.
