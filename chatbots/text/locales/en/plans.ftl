### Agreeing a time, and game nights. Write every command as /name.

command-when = Agree a time for your fixture
command-calendar = The agreed time as a calendar file
command-night = A game night, once or weekly
command-notify = Be told when a table opens here
words-command-when = when
words-command-calendar = calendar
words-command-night = night
words-command-notify = notify
words-by-turns = by turns, slow, slowly
words-or = or, and
words-weekly = weekly, every, each, week
words-once = once
words-by = by
words-coming = join, coming, here, yes
words-not-coming = leave, not coming, without me

## Agreeing a time

button-when = 🗓 Agree a time
button-offer-time = ➕ Offer a time
button-by-turns = ✉️ Play by turns
button-calendar = 📅 To my calendar
button-coming-1 = 🙋 I'm coming
button-coming-0 = Not this time
when-by-turns = by turns, with a day for a move
when-until = To be played by { $time }.
when-offered = • { $time }: { $names }
when-fixed = ✅ <b>{ $time }</b>: { $names }
when-binding = That time is agreed. I will remind you, and a side that does not come can lose the fixture.
when-who-comes = Who is coming?
when-tick = Tick every time that suits you{ $anyone ->
    [1] , or offer more, as in <b>/when thu 20:00, fri 19:00</b>
   *[other] , and I will fix the one that suits most
}.
when-none = { $anyone ->
    [1] Offer
   *[other] Its host can offer
} a few times, as in <b>/when thu 20:00, fri 19:00</b>.
when-soon = ⏰ It starts in an hour.
when-which-day = Which day?
when-which-hour = { $day }: at what time?
when-unknown = I cannot read “{ $text }” as a day and a time: write it as in <b>thu 20:00</b> or <b>tomorrow at 8</b>, with commas between several.
when-range = A time has to be at least ten minutes from now, and before { $time }.
when-past = { $time } has passed.
when-too-many = You have offered as many times as I can list: untick one first.
when-is-fixed = That time is agreed. Offer another, and it moves once everyone has ticked it.
when-not-fixed = No time is fixed yet: <b>/when</b> shows those on offer.
when-nothing = There is nothing to agree a time for: <b>/tournament</b> or <b>/night</b> in a group plans something.
when-not-yours = That is not a game that you still have to play: <b>/when</b> shows your next.
when-host-offers = Only whoever plans it, or a chat admin, offers its times.

## A game night

button-weekly = { $weekly ->
    [1] Do not repeat
   *[other] 🔁 Repeat weekly
}
button-night-end = Call it off
button-night-join = ✅ I'm here
button-night-leave = Without me
night-title = { $weekly ->
    [1] Weekly game night
   *[other] Game night
}: { $game }{ $teams ->
    [1] {" "}in pairs
   *[other] {""}
}
night-offer = At a game night I seat whoever comes, and mix the tables between games. Pick its game, or type it all, as in <b>/night smecka pairs fri 19:00 weekly</b>.
night-gather = Game { $number } of { $games } is dealt within { $time }. Who is here? You can also type <b>/night join</b>.
night-playing = The tables are playing. I will call everyone for the next game.
night-over = That was the evening.
night-too-few = Too few came, so nothing was dealt.
night-next = The next is on <b>{ $time }</b>.
night-lapsed = That makes { $weeks } weeks in a row, so I stop asking. <b>/night</b> plans another.
night-called-off = It is called off.
night-none = No game night is planned here: <b>/night</b> plans one.
no-table-night = A game night deals its tables by itself: <b>/night join</b> says that you are here.
night-host-only = Only its host or a chat admin changes a game night. <b>/night join</b> says that you are coming.
night-groups-only = A game night is for a group: type <b>/night</b> there.
night-has-begun = The evening has begun, so its set-up stays.

## Being told of a table

button-notify-off = 🔕 Stop telling me
notify-on = 🔔 I will tell you in private when a table opens here, but not at night. <b>/notify off</b> ends that.
notify-link = If we have never talked there, open { $link } first.
notify-off = 🔕 I will not tell you of new tables.
notify-in-group = Type <b>/notify</b> in the group whose tables you want to hear of.
notify-opened = 🔔 { $name } has opened a table in your group.
