"""The bot's first words in a chat."""

from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.core.commands import Command, Refusal, Words
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import JoinByCode, New, Review
from brloh.chatbots.table.play.commands.lobby import read_code
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.pickers import friend_choice, game_picker, game_pitches
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.engine.words import fold

GREETING_PAUSE = 60  # seconds; Telegram may report both that the bot was added and a `start`


class Start(Command, name="start"):
    """Telegram sends it when someone opens the bot, with the word at the end of the link."""

    anonymous = True

    @classmethod
    def read(cls, words: Words) -> Command:
        word, _, rest = fold(words.text).partition("-")
        if word == "learn":
            return Learn(rest)
        if word == "review" and rest:
            return Review(linked=rest)
        return JoinByCode(code) if (code := read_code(words.text)) else cls()


class GreetIn(Command, name="greet"):
    """The greeting's offer of another language. Until a chat has played, anyone there may take it."""

    admin_matters = True
    language: str = ""


def greet(request: Request) -> None:
    """Not over a table: a game picker would take the place of its numbered menu."""
    just_greeted = request.step.now - request.chat.greeted_at < GREETING_PAUSE and not request.sender.private
    if not (just_greeted or finding.live_tables(request)):
        _greet(request)


def greet_in(request: Request, command: GreetIn, chat: Chat) -> None:
    has_played = next(request.step.store.newest(Table, tag("in", chat.key)), None) is not None
    if command.language not in LANGUAGES or finding.live_tables(request):
        raise Refusal("stale")
    if has_played and not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    chat.language = command.language
    _greet(request)


def first_choices(request: Request) -> Rows:
    """For someone who has no game."""
    games, audience = request.step.config.presenters, request.audience
    learn = Learn().button(request.say("button-learn"))
    return (*game_picker(games, audience, New()), *friend_choice(audience), (learn,))


def _greet(request: Request) -> None:
    request.chat.greeted_at = request.step.now
    request.step.store.add(request.chat)
    pitches = game_pitches(request.step.config.presenters, request.audience)
    others = (language for language in LANGUAGES if language != request.chat.language)
    languages = tuple(GreetIn(each).button(f"🌐 {catalogue(each)('language-name')}") for each in others)
    text = "\n\n".join([request.say("welcome"), pitches, request.say("pick-game")])
    request.post(text, (*first_choices(request), languages))
