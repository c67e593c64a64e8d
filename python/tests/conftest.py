import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def parlor():
    """Runs the command. The variable PARLOR may name another build of it."""
    program = os.environ.get("PARLOR", ROOT / "target/debug/parlor")
    return lambda *words, stdin="": subprocess.run([program, *words], input=stdin, capture_output=True, text=True)
