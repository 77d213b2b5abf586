"""The commands in the manual of release 0.1.0 still run. Its Python examples are doctests."""

import re
import shlex
import shutil

import pytest
from typer.testing import CliRunner

from known_games import DATA
from ridgeline.cli.commands import app

EXAMPLES = (DATA / "released/examples.md").read_text(encoding="utf-8")
# What each command says, in the order of the page.
ANSWERS = ["Winnable", "Winnable", "Can't be won", "95%"]


@pytest.mark.parametrize(
    ("command", "answer"),
    [*zip(re.findall(r"^ridgeline (.*)", EXAMPLES, re.MULTILINE), ANSWERS, strict=True)],
)
def test_a_command_of_the_manual_gives_its_answer(command, answer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DATA / "typed/ridge-rows.txt", "deal.txt")
    # The whole range would take minutes.
    done = CliRunner().invoke(app, shlex.split(command.replace("1-10000", "1-4"), comments=True))
    assert (done.exit_code, answer in done.stdout) == (0, True), done.output
