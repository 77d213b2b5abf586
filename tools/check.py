"""Every check that CI makes.

With `--no-browser`, only the tests that need none. With other arguments, only pytest, on those.
"""

import compileall
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import build_web
import system_packages

BIN = Path(sys.executable).parent
# One more than the cores of a small machine, as tests also wait for servers and timers.
IN_PARALLEL = ("-q", "-n", "3", "--dist", "worksteal")


def run(tool: str, *arguments: str) -> None:
    print(f"== {tool} {' '.join(arguments)}", flush=True)
    subprocess.run([BIN / tool, *arguments], cwd=build_web.ROOT, check=True)


def npm_run(script: str) -> None:
    print(f"== npm run {script}", flush=True)
    build_web.npm("run", "--silent", script, RIDGELINE_PYTHON=sys.executable)


def lint() -> None:
    run("python", "tools/protocol.py")
    with ThreadPoolExecutor() as pool:
        page = pool.submit(npm_run, "check")
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("lint-imports")
        run("mypy")
        page.result()


def test(*selection: str) -> None:
    with ThreadPoolExecutor() as pool:
        page = pool.submit(npm_run, "test")
        run("pytest", *IN_PARALLEL, *selection)
        page.result()


def main(arguments: list[str]) -> None:
    if lacking := system_packages.missing():
        sys.exit(f"The tests need these, as Debian names them: {' '.join(lacking)}")
    # A shell's background job ignores Ctrl+C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    build_web.install_packages()
    # Many tests start the command, which would otherwise compile itself each time.
    compileall.compile_dir(build_web.PACKAGE, quiet=1)
    if not arguments:
        lint()
        test()
    elif arguments == ["--no-browser"]:
        test("--ignore=tests/browser")
    else:
        run("pytest", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
