"""Follows "Adding a solitaire", as it is now and as it was released, on a copy of the package."""

import os
import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest

ROOT = Path(__file__).parents[2]
PAGES = ["docs/adding-a-solitaire.md", "tests/data/released/adding-a-solitaire.md"]


@pytest.mark.parametrize("path", PAGES, ids=["current", "released"])
def test_the_two_files_of_the_page_make_a_game_that_passes_the_generic_tests(tmp_path, path):
    page = (ROOT / path).read_text(encoding="utf-8")
    files = re.findall(r"^`(src/\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert len(files) == 2
    copytree(ROOT / "src", tmp_path / "src", ignore=ignore_patterns("static"))
    for name, text in files:
        (tmp_path / name).write_text(text, encoding="utf-8")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
        environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
        )

    selection = re.search(r"^\./check (.*?) +#", page, re.MULTILINE)[1].split()
    tested = python("-m", "pytest", "--noconftest", "-p", "no:cacheprovider", *selection)
    assert tested.returncode == 0, tested.stdout + tested.stderr
    solved = python("-m", "ridgeline", "solve", "yukon", "--deal", "1")
    assert (solved.returncode, solved.stderr) == (2, "Yukon has no solver.\n")
