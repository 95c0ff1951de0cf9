"""Builds the wheel from a copy of the checkout, so that no build files are left in it."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
PACKAGES = ("ai", "chatbots", "engine", "models")


def copy_source(target):
    for package in PACKAGES:
        shutil.copytree(ROOT / package, target / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for file in filter(Path.exists, (ROOT / "pyproject.toml", ROOT / "README.md")):
        shutil.copy(file, target)
    return target


def build_wheel(source, target):
    build = f"from setuptools.build_meta import build_wheel; build_wheel({str(target)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    [wheel] = target.glob("*.whl")
    return wheel
