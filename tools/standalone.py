"""Builds the standalone desktop app in `dist/Ridgeline`: `python tools/launch.py standalone`."""

import re
import sys
import tempfile
from pathlib import Path

from build_web import ROOT, STATIC

# PyInstaller takes all of QML with Qt WebEngine, and through it most of Qt.
UNUSED = re.compile(
    r"PySide6/(Qt/)?(qml/|translations/(?!qtwebengine_locales/en-US|qtbase_))"
    r"|qtwebengine_devtools|\.debug\.(pak|bin)$"
    r"|plugins/(egl|generic|imageformats|iconengines|networkinformation|position|qmltooling|tls)"
    r"|plugins/platforminputcontexts/.*virtual"
    r"|plugins/platforms/(lib)?q(egl|linuxfb|minimal|vnc|vkkhr|direct2d)"
    r"|Qt6(3D|Charts|DataVis|EglFS|EglFs|Graphs|Labs|Location|Multimedia|Pdf|PositioningQuick"
    r"|Quick(3D|Controls|Dialogs|Effects|Layouts|Particles|Shapes|Templates|Test|Timeline|Vector)"
    r"|RemoteObjects|Scxml|Sensors|SerialPort|ShaderTools|Spatial|Sql|StateMachine|Test|TextToSpeech"
    r"|Virtual|WaylandCompositor|WebChannelQuick|WebEngineQuick|WebSockets|WebView)"
    # The window has no use for the browser's copy of Python, nor for compressed copies.
    r"|static/.*(pyodide|core-|screenshots|\.gz$|\.br$)"
    # The system's graphics driver loads these too, and fails on copies older than its own.
    r"|^lib(stdc\+\+|gcc_s|gbm)\.so"
)

ENTRY = """
import multiprocessing, sys
from ridgeline.cli.commands import main
multiprocessing.freeze_support()
sys.argv[1:] = sys.argv[1:] or ["desktop"]
main()
"""

SPEC = """
import re
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

found = Analysis(
    [{entry!r}],
    pathex=[{source!r}],
    datas=collect_data_files("ridgeline") + {notices!r},
    hiddenimports=collect_submodules("ridgeline.games"),
    excludes=[
        "tkinter", "setuptools", "PySide6.QtQml", "PySide6.QtQuick",
        # What libraries would import if they found it, as they do beside the development tools.
        "mypy", "numpy", "psycopg", "psycopg_binary", "hypothesis", "pytest",
    ],
)

def used(files):
    return [file for file in files if not re.search({unused!r}, file[0].replace("\\\\", "/"))]

program = EXE(
    PYZ(found.pure), found.scripts,
    exclude_binaries=True, name="Ridgeline", console=False, icon={icon!r},
)
COLLECT(program, used(found.binaries), used(found.datas), name="Ridgeline")
"""


def notices(folder: Path) -> list[tuple[str, str]]:
    """The licences of the Python packages that the app holds, and where they go in it."""
    from importlib.metadata import distribution

    from packaging.requirements import Requirement

    names, parts = ["ridgeline", "PySide6"], []
    for name in names:
        package = distribution(name)
        about = package.metadata.json
        texts = [
            f.read_text() for f in package.files or [] if re.search("LICEN[CS]E|COPYING", f.name)
        ]
        licence = about.get("license_expression") or about.get("license", "")
        parts.append("\n\n".join([f"== {name} {package.version}: {licence}", *texts]))
        for wanted in map(Requirement, package.requires or []):
            if wanted.name not in names and (
                not wanted.marker or wanted.marker.evaluate({"extra": ""})
            ):
                names.append(wanted.name)
    parts.append(
        "== Qt and PySide6 are used unmodified under the LGPL 3.0, as shared libraries that you "
        "may replace. Their source and licence texts are at https://code.qt.io, and the notices "
        "of what Qt WebEngine holds at https://doc.qt.io/qt-6/qtwebengine-licensing.html"
    )
    (folder / "LICENCES.txt").write_text("\n\n".join(parts), encoding="utf-8")
    return [(str(folder / "LICENCES.txt"), ".")]


def main() -> None:
    import PyInstaller.__main__

    with tempfile.TemporaryDirectory() as scratch:
        entry, spec = Path(scratch, "start.py"), Path(scratch, "Ridgeline.spec")
        entry.write_text(ENTRY, encoding="utf-8")
        text = SPEC.format(
            entry=str(entry),
            source=str(ROOT / "src"),
            notices=notices(Path(scratch)),
            unused=UNUSED.pattern,
            icon=str(STATIC / "icons" / "icon.ico") if sys.platform == "win32" else None,
        )
        spec.write_text(text, encoding="utf-8")
        places = ["--distpath", str(ROOT / "dist"), "--workpath", str(Path(scratch, "work"))]
        PyInstaller.__main__.run([str(spec), "--noconfirm", "--log-level=WARN", *places])
    app = ROOT / "dist" / "Ridgeline"
    size = sum(file.lstat().st_size for file in app.rglob("*"))
    print(f"Built {app} ({size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
