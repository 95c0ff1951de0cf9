"""Shows a chat's ladders: `stats` and `top`."""

from brloh.chatbots.table.ladder import AI_PREFIX, Ladder, Partnership, ladder_key
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.speaker import Speaker

TOP_PLAYERS = 10
TOP_PAIRS = 3


def stats(request: Request, _: str) -> None:
    say, me = request.say, request.sender.person.key
    blocks = []
    for title, ladder in _ladders(request):
        if standing := ladder.standings.get(me):
            lines = [say("stats-title", game=title, name=standing.name)]
            if standing.rated:
                ranking = _ranking(ladder)
                lines.append(
                    say(
                        "stats-rating",
                        rating=str(standing.rating),
                        place=ranking.index(me) + 1,
                        of=len(ranking),
                    )
                )
            lines.append(
                say("stats-games", played=standing.played, won=standing.won, abandoned=standing.abandoned)
            )
            pairs = [pair for pair in _best_pairs(ladder) if me in pair.members]
            blocks.append(lines + _pair_lines(ladder, pairs, say))
    if not blocks:
        raise Refusal("stats-none")
    request.post("\n\n".join(map("\n".join, blocks)))


def top(request: Request, _: str) -> None:
    say, blocks = request.say, []
    for title, ladder in _ladders(request):
        lines = []
        for place, player in enumerate(_ranking(ladder)[:TOP_PLAYERS], 1):
            standing, name = ladder.standings[player], _name(ladder, player, say)

            lines.append(
                say(
                    "top-line",
                    place=place,
                    name=name,
                    rating=str(standing.rating),
                    won=standing.won,
                    played=standing.played,
                )
            )
        if lines:
            blocks.append([title, *lines, *_pair_lines(ladder, _best_pairs(ladder), say)])
    if not blocks:
        raise Refusal("top-none")
    request.post("\n\n".join(map("\n".join, blocks)))


def _ladders(request: Request) -> list[tuple[str, Ladder]]:
    return [
        (bold(presenter.title(request.say.catalogue)), ladder)
        for game, presenter in request.step.config.presenters.items()
        if (ladder := request.step.ledger.get(Ladder, ladder_key(request.sender.place.chat_key, game)))
    ]


def _ranking(ladder: Ladder) -> list[str]:
    rated = (player for player, standing in ladder.standings.items() if standing.rated)
    return sorted(rated, key=lambda player: -ladder.standings[player].rating)


def _best_pairs(ladder: Ladder) -> list[Partnership]:
    # One extra win and one extra loss keep a single lucky game off the top.
    return sorted(
        (pair for pair in ladder.partnerships if pair.won),
        key=lambda pair: -(pair.won + 1) / (pair.played + 2),
    )


def _pair_lines(ladder: Ladder, pairs: list[Partnership], say: Speaker) -> list[str]:
    lines = []
    for pair in pairs[:TOP_PAIRS]:
        names = say.catalogue.listed([_name(ladder, member, say) for member in pair.members])
        lines.append(say("pair-line", names=names, won=pair.won, played=pair.played))
    return [say("best-pairs"), *lines] if lines else []


def _name(ladder: Ladder, player: str, say: Speaker) -> str:
    return ladder.standings[player].name or say(
        "ai-player", level=say(f"level-{player.removeprefix(AI_PREFIX)}")
    )
