"""Fuzzes one of Ridgeline's readers: `python tools/fuzz.py TARGET [libFuzzer's flags]`.

It needs the extra `fuzz`. A failing input is left in a file; give its name to run it again.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["ridgeline"]):
    from fuzzing.targets import TARGETS

FLAGS = ["-max_total_time=180", "-timeout=30", "-rss_limit_mb=2048", "-max_len=128"]


def main(name: str = "", *arguments: str) -> None:
    if name not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}.")
    target = TARGETS[name]
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(target.seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        again = any(not argument.startswith("-") for argument in arguments)
        flags = [*FLAGS, "-len_control=0", *arguments, *([] if again else [corpus])]
        atheris.Setup([sys.argv[0], *flags], target.run)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
