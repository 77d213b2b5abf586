"""Every check that CI makes. With arguments, only pytest, on those."""

import compileall
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import build_web
import system_packages

BIN = Path(sys.executable).parent


def run(tool: str, *arguments: str) -> None:
    print(f"== {tool} {' '.join(arguments)}", flush=True)
    subprocess.run([BIN / tool, *arguments], cwd=build_web.ROOT, check=True)


def main(arguments: list[str]) -> None:
    if lacking := system_packages.missing():
        sys.exit(f"The tests need these, as Debian names them: {' '.join(lacking)}")
    build_web.install_packages()
    if not arguments:
        run("python", "tools/protocol.py")
        with ThreadPoolExecutor() as pool:
            page = pool.submit(build_web.npm, "run", "--silent", "check")
            run("ruff", "check")
            run("ruff", "format", "--check")
            run("lint-imports")
            run("mypy")
            print("== tsc, Biome", flush=True)
            page.result()
    # Many tests start the command, which would otherwise compile itself each time.
    compileall.compile_dir(build_web.PACKAGE, quiet=1)
    run("pytest", *(arguments or ["-q", "-n", "3", "--dist", "worksteal"]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
