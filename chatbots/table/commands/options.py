"""`more`: what else a player can do at their table, kept off the board to leave room for the moves."""

from brloh.chatbots.table.commands.request import Request


def more(request: Request, _: str) -> None:
    table, person = request.game_table(), request.sender.person
    display, index = request.display(table), request.active_seat_at(table)
    where = (
        [] if table.home_of(index).owner else ["private off" if table.personal_spot(person) else "private"]
    )
    clock = ["clock"] if person == table.host and len(table.people) > 1 else []
    rows = [["pause" if table.paused_by is None else "resume", *clock, "rules"], where, ["leave", "stop"]]
    choices = (
        [display.button(text, request.say(f"button-{text.replace(' ', '-')}")) for text in row]
        for row in rows
    )
    request.post(request.say("more", name=request.name), request.audience.choices(*choices))
