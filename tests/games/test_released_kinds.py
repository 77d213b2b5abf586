"""Games written on `Golf` and on `Solitaire` for the release 96f0982 still run, unchanged."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import copy, copytree, ignore_patterns

ROOT, KINDS = Path(__file__).parents[2], Path(__file__).parent / "released_kinds"


def test_a_released_golf_and_solitaire_with_coaches_conform_and_keep_their_words(tmp_path):
    package = tmp_path / "ridgeline"
    copytree(ROOT / "src/ridgeline", package, ignore=ignore_patterns("static"))
    for game in ("fairway", "countdown"):
        copy(KINDS / f"{game}.py", package / "games")
        copy(KINDS / "help.toml", package / f"games/help/{game}.toml")
    with (package / "coach/coaches.py").open("a") as coaches:
        coaches.write((KINDS / "coach_rows.txt").read_text())

    selection = ["tests/test_conformance.py", KINDS / "checks.py", "-k", "fairway or countdown"]
    tested = subprocess.run(
        [sys.executable, "-m", "pytest", "--noconftest", "-p", "no:cacheprovider", *selection],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert tested.returncode == 0, tested.stdout + tested.stderr
