"""The kernel cache, in processes of its own, on a tiny package that stands in for the engine."""

import os
import shutil
import subprocess
import sys

import pytest

SOURCES = {
    "callee.py": "from brloh.engine.jit import inner\n@inner\ndef number():\n    return 1\n",
    "caller.py": (
        "from brloh.engine.jit import kernel\nfrom brloh.toy import callee\n"
        "@kernel\ndef run(record):\n    return callee.number() + record.value\n"
    ),
    "other.py": "",
    "__init__.py": "",
}
RUN = """
import sys, numpy, brloh
brloh.__path__ = [*brloh.__path__, sys.argv[1]]
from brloh.engine.jit import is_compiled
from brloh.toy.caller import run
cold = not is_compiled(run)
results = [run(numpy.ones(1, [("value", kind)])[0]) for kind in sys.argv[2:]]
assert len({found.fndesc.mangled_name for found in run.overloads.values()}) == len(results)
print(cold, *results, len(run.stats.cache_misses))
"""


@pytest.fixture
def toy(tmp_path):
    (folder := tmp_path / "toy").mkdir()
    for name, source in SOURCES.items():
        (folder / name).write_text(source)
    return folder


def run(toy, *kinds):
    """Whether it expected to compile, each result, and how many kernels it compiled."""
    environment = os.environ | {"XDG_CACHE_HOME": str(toy.parent / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", RUN, str(toy.parent), *kinds]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME moves the cache")
class TestCache:
    def test_only_an_edit_to_what_a_kernel_imports_or_damage_recompiles_it(self, toy):
        assert run(toy, "i1") == "True 2 1"
        (toy / "other.py").write_text("unrelated = 1")
        assert run(toy, "i1") == "False 2 0"
        for file in toy.parent.glob("cache/**/*.nb?"):
            file.write_bytes(b"damaged")
        assert run(toy, "i1") == "False 2 1"
        (toy / "callee.py").write_text(SOURCES["callee.py"].replace("1", "5"))
        assert run(toy, "i1") == "True 6 1"

    def test_kernels_that_two_processes_cached_for_different_records_keep_different_names(self, toy):
        run(toy, "i1")
        run(toy, "f4")
        assert run(toy, "i1", "f4") == "False 2 2.0 0"

    def test_an_install_in_another_folder_does_not_compile_again(self, toy):
        run(toy, "i1")
        shutil.copytree(toy, other := toy.parent / "other" / "toy", copy_function=shutil.copy)
        (other.parent / "cache").symlink_to(toy.parent / "cache")
        assert run(other, "i1") == "False 2 0"

    def test_a_cache_folder_that_cannot_be_made_costs_only_time(self, toy):
        (toy.parent / "cache").write_text("a file in the way")
        assert run(toy, "i1") == "True 2 1"
