"""The Qt application: one instance, with a clean end."""

import hashlib
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from PySide6.QtCore import (
    QLockFile,
    QMessageLogContext,
    QSocketNotifier,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QMessageBox

from ridgeline.desktop import APP_ID, ICONS, NAME
from ridgeline.desktop.language import speak, system_languages
from ridgeline.desktop.window import Window, chromium_flags
from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.server.config import data_folder

Fallback = Callable[[str], None]


def run(port: int, in_browser: Fallback) -> None:
    def serve_without_window(why: str) -> NoReturn:
        with suppress(KeyboardInterrupt):
            in_browser(why)
            while True:
                time.sleep(60)
        os._exit(0)

    _catch_fatal_start(serve_without_window)
    flags = f"{os.environ.get('QTWEBENGINE_CHROMIUM_FLAGS', '')} {chromium_flags(port)}"
    os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = flags.strip()
    app = _application()
    qInstallMessageHandler(None)

    folder = data_folder() / "desktop"
    with suppress(OSError):  # taking the lock then fails, and says so
        folder.mkdir(exist_ok=True)
    socket_name = f"{APP_ID}-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}"
    lock = QLockFile(str(folder / "running.lock"))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    while not lock.tryLock(200):
        if lock.error() != QLockFile.LockError.LockFailedError:
            raise BadInput(_("Ridgeline can't write to its data folder, {folder}.", folder=folder))
        if _raise_first_window(socket_name):
            return

    window = Window(folder, port)
    QLocalServer.removeServer(socket_name)
    instance_server = QLocalServer()
    instance_server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    instance_server.listen(socket_name)

    def bring_to_front() -> None:
        instance_server.nextPendingConnection().deleteLater()
        window.bring_to_front()

    def use_browser() -> None:
        in_browser("its web view failed")
        note = QMessageBox(
            QMessageBox.Icon.Information, NAME, _("Ridgeline is open in your browser.")
        )
        note.setInformativeText(_("Close this when you have finished playing."))
        window.hide()
        note.exec()
        app.quit()

    instance_server.newConnection.connect(bring_to_front)
    window.failed.connect(use_browser)
    window.show()
    _run_until_closed(app)
    window.release()
    instance_server.close()
    lock.unlock()


def show_error(message: str) -> None:
    def print_instead(_why: str) -> NoReturn:
        print(message, file=sys.stderr, flush=True)
        os._exit(2)

    _catch_fatal_start(print_instead)
    _app = QApplication.instance() or _application()
    box = QMessageBox(QMessageBox.Icon.Critical, _("Ridgeline can't start"), message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
    qInstallMessageHandler(None)


def _application() -> QApplication:
    if sys.platform == "win32":
        import ctypes

        # Without an id of its own, the taskbar files the window under Python.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(NAME)
    app = QApplication([APP_ID])
    speak(*system_languages())
    app.setApplicationName(NAME)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(QIcon(str(ICONS / "icon-192.png")))
    return app


def _catch_fatal_start(instead: Callable[[str], NoReturn]) -> None:
    """Qt aborts the process when it finds no display, unless this handler never returns."""

    def on_message(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            instead(text.splitlines()[0])
        print(text, file=sys.stderr)

    qInstallMessageHandler(on_message)


def _raise_first_window(socket_name: str) -> bool:
    connection = QLocalSocket()
    connection.connectToServer(socket_name)
    return connection.waitForConnected(1000)


def _run_until_closed(app: QApplication) -> None:
    """Python handles a signal only when it runs, so a socket wakes it from Qt's loop."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(1))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_signal: app.closeAllWindows())
        app.exec()
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
