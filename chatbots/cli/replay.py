"""`brloh replay`: check a game's record, and show the game with the cards open."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from brloh.chatbots.table.core.presenter import Wording
    from brloh.chatbots.text.catalogue import Catalogue
    from brloh.engine import Game

SHORTEST_HASH = 16  # hex digits


def replay(
    file: Annotated[Path, typer.Argument(help="The record, as the bot sent it.")],
    deal_hash: Annotated[str | None, typer.Option(help="The hash that was posted at the deal.")] = None,
    record_hash: Annotated[str | None, typer.Option(help="The hash that was posted with the result.")] = None,
    lang: Annotated[str, typer.Option(help="The language, such as en or cs.")] = "en",
    step: Annotated[bool, typer.Option("--step", help="Show the table, and wait after each move.")] = False,
) -> None:
    """Check a game's record and its hashes, and step through it with the cards open."""
    from brloh import engine
    from brloh.chatbots.table.core.presenter import Wording
    from brloh.chatbots.text.catalogue import catalogue, checked_language
    from brloh.chatbots.text.markup import plain

    say = catalogue(checked_language(lang))
    game = engine.Game.from_record(engine.read_record(file))
    findings = [
        say("replay-legal", moves=game.moves_played),
        _compared(say, "deal-hash", game.commitment(), deal_hash),
        _compared(say, "record-hash", engine.record_hash(game.record()), record_hash),
        say("replay-proof"),
    ]
    wording = Wording(say, tuple(say("replay-seat", number=seat + 1) for seat in range(game.players)))
    for number, position in enumerate(_positions(game, wording, with_board=step)):
        typer.echo(f"{plain(position)}\n")
        if step and number < game.moves_played:
            typer.echo(say("replay-continue"))
            sys.stdin.readline()
    typer.echo("\n\n".join([_ending(game, wording), *findings]))


def _compared(say: "Catalogue", what: str, found: str, given: str | None) -> str:
    key = f"replay-{what}"
    if given is not None:
        digits = re.sub(r"[\W_]", "", given).lower()
        if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_HASH},64}}", digits):
            raise ValueError(say("replay-bad-hash", option=f"--{what}", digits=SHORTEST_HASH))
        if not found.startswith(digits):
            raise ValueError(say(f"{key}.different", hash=found))
    return say(key, hash=found) + "\n" + say(f"{key}.unchecked" if given is None else f"{key}.same")


def _positions(played: "Game", wording: "Wording", with_board: bool) -> Iterator[str]:
    """The deal, and then each move with the cards after it."""
    from brloh.chatbots.games import PRESENTERS

    record, presenter = played.record(), PRESENTERS[played.name]
    game = played.from_record({**record, "moves": []})

    def position(heading: str, since: int | None) -> str:
        news = presenter.news(game.events(None, since), wording, None)
        board = [presenter.board(game.view(None), wording)] if with_board else []
        views = [game.view(seat) for seat in range(game.players)]
        cards = presenter.open_cards(views, wording)
        return "\n".join([heading, *news, indent("\n\n".join([*board, cards]), "    ")])

    yield position(f"{presenter.title(wording.say)} · {wording.say('replay-deal')}", None)
    for number, (seat, move) in enumerate(record["moves"]):
        game.play(seat, move)
        yield position(wording.say("replay-move", number=number + 1), number)


def _ending(game: "Game", wording: "Wording") -> str:
    if game.winners:
        return wording.say(
            "replay-winners", names=wording.say.listed([wording.names[seat] for seat in game.winners])
        )
    return wording.say("replay-draw" if game.over else "replay-unfinished")
