"""The bot's first words in a chat."""

from brloh.chatbots.table.commands.request import Request
from brloh.chatbots.table.render.lessons import learn_choice
from brloh.chatbots.table.render.lobby import friend_choice, game_picker, game_pitches

GREETING_PAUSE = 60  # seconds; Telegram may report both that the bot was added and a `start`


def greet(request: Request) -> None:
    """Not over a table: a game picker would take the place of its numbered menu."""
    just_greeted = request.step.now - request.chat.greeted_at < GREETING_PAUSE and not request.sender.private
    if just_greeted or request.has_live_table():
        return
    request.chat.greeted_at = request.step.now
    request.save_chat()
    games, audience = request.step.config.presenters, request.audience
    text = "\n\n".join([request.say("welcome"), game_pitches(games, audience), request.say("pick-game")])
    request.post(text, game_picker(games, audience) + friend_choice(audience) + learn_choice(audience))
