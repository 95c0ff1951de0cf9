"""`stats` and `top`: a chat's leaderboards."""

from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.levels import level_name
from brloh.chatbots.table.ratings import AI_PREFIX, Leaderboard, leaderboard_key
from brloh.chatbots.text.markup import bold

TOP_PLAYERS = 10
TOP_PAIRS = 3


def stats(request: Request, _: str) -> None:
    say, me, blocks = request.say, request.sender.person.key, []
    for title, board in _leaderboards(request):
        if mine := board.standings.get(me):
            lines, ranking = [say("stats-title", game=title, name=mine.name)], _ranking(board)
            if mine.rated:
                place = ranking.index(me) + 1
                lines.append(say("stats-rating", rating=str(mine.rating), place=place, of=len(ranking)))
            lines.append(say("stats-games", played=mine.played, won=mine.won, abandoned=mine.abandoned))
            blocks.append("\n".join(lines + _best_pairs(request, board, member=me)))
    if not blocks:
        raise Refusal("stats-none")
    request.post("\n\n".join(blocks))


def top(request: Request, _: str) -> None:
    blocks = []
    for title, board in _leaderboards(request):
        lines = []
        for place, player in enumerate(_ranking(board)[:TOP_PLAYERS], 1):
            standing, name = board.standings[player], _name(request, board, player)
            score = {"won": standing.won, "played": standing.played}
            lines.append(
                request.say("top-line", place=place, name=name, rating=str(standing.rating), **score)
            )
        if lines:
            blocks.append("\n".join([title, *lines, *_best_pairs(request, board)]))
    if not blocks:
        raise Refusal("top-none")
    request.post("\n\n".join(blocks))


def _leaderboards(request: Request) -> list[tuple[str, Leaderboard]]:
    return [
        (bold(presenter.title(request.audience.catalogue)), board)
        for game, presenter in request.step.config.presenters.items()
        if (board := request.step.store.get(Leaderboard, leaderboard_key(request.chat.key, game)))
    ]


def _ranking(board: Leaderboard) -> list[str]:
    rated = (player for player, standing in board.standings.items() if standing.rated)
    return sorted(rated, key=lambda player: -board.standings[player].rating)


def _best_pairs(request: Request, board: Leaderboard, member: str | None = None) -> list[str]:
    pairs = [pair for pair in board.partnerships if pair.won and (member is None or member in pair.members)]
    # Counting one extra win and one extra loss keeps a single lucky game off the top.
    pairs.sort(key=lambda pair: -(pair.won + 1) / (pair.played + 2))
    lines = []
    for pair in pairs[:TOP_PAIRS]:
        names = request.audience.catalogue.listed([_name(request, board, player) for player in pair.members])
        lines.append(request.say("pair-line", names=names, won=pair.won, played=pair.played))
    return [request.say("best-pairs"), *lines] if lines else []


def _name(request: Request, board: Leaderboard, player: str) -> str:
    if name := board.standings[player].name:
        return name
    return request.say(
        "ai-player", level=level_name(player.removeprefix(AI_PREFIX), request.audience.catalogue)
    )
