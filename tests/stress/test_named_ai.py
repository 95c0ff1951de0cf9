"""`brloh serve` with an AI of the host's own."""

from tests.support.stress.deployment import open_deployment

BOT = """
import pathlib
class Rex:
    def choose(self, view):
        pathlib.Path(__file__).with_name(f"round {view.round}").touch()
        return view.moves[-1] if view.round else "nonsense"
"""


async def test_it_plays_a_whole_game_in_a_chat_despite_its_illegal_moves(homeserver, tmp_path):
    (tmp_path / "rex.py").write_text(BOT)
    async with open_deployment(homeserver, tmp_path, opponents=f"Rex={tmp_path}/rex.py:Rex") as deployment:
        game = await deployment.deal("smecka rex", deployment.group("Alice", "Bob"))
        await game.play()
        assert game.table().setup.level == "Rex" and game.table().game.over
    assert (tmp_path / "round 0").exists() and (tmp_path / "round 2").exists()
