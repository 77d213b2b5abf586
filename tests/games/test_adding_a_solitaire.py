"""Follows docs/adding-a-solitaire.md on a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_two_files_of_the_page_make_a_game_that_passes_the_generic_tests(tmp_path):
    page = (ROOT / "docs/adding-a-solitaire.md").read_text(encoding="utf-8")
    files = re.findall(r"^`(src/\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert len(files) == 2
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("static"))
    for path, text in files:
        (tmp_path / path).write_text(text, encoding="utf-8")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
        environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
        )

    quick = ["--noconftest", "-p", "no:cacheprovider"]
    tested = python("-m", "pytest", *quick, "tests/games/test_conformance.py", "-k", "yukon")
    assert tested.returncode == 0, tested.stdout + tested.stderr
    solved = python("-m", "ridgeline", "solve", "yukon", "--deal", "1")
    assert (solved.returncode, solved.stderr) == (2, "Yukon has no solver.\n")
