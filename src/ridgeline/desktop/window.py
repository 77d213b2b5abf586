"""The window, and the few things that a browser would otherwise do for the page."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QSettings, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QColor, QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWebEngineCore import (
    QWebEngineDownloadRequest,
    QWebEngineFullScreenRequest,
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
)
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QFileDialog, QMainWindow

from ridgeline.desktop import APP_ID, NAME
from ridgeline.desktop.language import speak, system_languages
from ridgeline.i18n import _
from ridgeline.server.browser import system_environment
from ridgeline.server.config import HOST, PORT

# Storage belongs to an address. The page always sees this one, whichever port the server got.
HOME = QUrl(f"http://{HOST}:{PORT}/")


def chromium_flags(port: int) -> str:
    return f'--host-resolver-rules="MAP {HOST}:{PORT} {HOST}:{port}"'


def _is_ours(url: QUrl) -> bool:
    return (url.scheme(), url.authority()) == (HOME.scheme(), HOME.authority())


class Page(QWebEnginePage):
    def __init__(self, profile: QWebEngineProfile, port: int) -> None:
        super().__init__(profile)
        self._port = port
        self.newWindowRequested.connect(lambda request: self._open_outside(request.requestedUrl()))

    def acceptNavigationRequest(
        self, url: QUrl | str, type: QWebEnginePage.NavigationType, isMainFrame: bool
    ) -> bool:
        address = QUrl(url)
        if _is_ours(address) or address.scheme() == "blob":
            return True
        self._open_outside(address)
        return False

    def _open_outside(self, url: QUrl) -> None:
        if _is_ours(url):
            url.setPort(self._port)
        if url.scheme() in ("http", "https"):
            with system_environment():
                QDesktopServices.openUrl(url)


class Window(QMainWindow):
    failed = Signal()

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__()
        self._settings = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)
        self._loaded = False
        self._profile = QWebEngineProfile(APP_ID)
        self._profile.setPersistentStoragePath(str(folder / "storage"))
        self._profile.setHttpCacheType(QWebEngineProfile.HttpCacheType.MemoryHttpCache)
        self._profile.setHttpUserAgent(f"{self._profile.httpUserAgent()} RidgelineDesktop")
        self._profile.setHttpAcceptLanguage(",".join(system_languages()))
        self._profile.downloadRequested.connect(self._save_as)

        self._page = Page(self._profile, port)
        self._page.setBackgroundColor(QColor("#15132f"))
        allow, attribute = self._page.settings().setAttribute, QWebEngineSettings.WebAttribute
        allow(attribute.FullScreenSupportEnabled, True)
        allow(attribute.JavascriptCanAccessClipboard, True)
        self._page.fullScreenRequested.connect(self._full_screen_for_page)
        self._page.loadFinished.connect(self._on_loaded)
        self._page.renderProcessTerminated.connect(self._on_crash)

        view = self._view = QWebEngineView(self)
        view.setPage(self._page)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setCentralWidget(view)
        self.setWindowTitle(NAME)
        self._page.titleChanged.connect(self._on_title)
        self.setMinimumSize(360, 360)
        self.resize(self.screen().availableSize() * 0.8)
        if isinstance(geometry := self._settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        QShortcut(QKeySequence("F11"), self).activated.connect(self._toggle_full_screen)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)
        view.load(HOME)
        view.setFocus()

    def bring_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._set_full_screen(False)
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.sync()
        super().closeEvent(event)

    def release(self) -> None:
        """The page has to go before its profile, for the profile to close its storage."""
        self._page.renderProcessTerminated.disconnect()
        shiboken6.delete(self._view)
        shiboken6.delete(self._page)
        shiboken6.delete(self._profile)

    def _on_loaded(self, succeeded: bool) -> None:
        if not succeeded and not self._loaded:
            self.failed.emit()
        self._loaded = True

    def _on_title(self, title: str) -> None:
        """The page's script replaces the HTML's title once it has its language."""
        self.setWindowTitle(title)
        self._page.runJavaScript("document.documentElement?.lang ?? ''", 0, speak)

    def _on_crash(self) -> None:
        if self._loaded:
            self._page.triggerAction(QWebEnginePage.WebAction.Reload)
        else:
            self._on_loaded(False)

    def _set_full_screen(self, full: bool) -> None:
        state, flag = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | flag if full else state & ~flag)

    def _full_screen_for_page(self, request: QWebEngineFullScreenRequest) -> None:
        request.accept()
        self._set_full_screen(request.toggleOn())

    def _toggle_full_screen(self) -> None:
        full = not self.isFullScreen()
        self._page.triggerAction(QWebEnginePage.WebAction.ExitFullScreen)
        self._set_full_screen(full)

    def _save_as(self, download: QWebEngineDownloadRequest) -> None:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        suggested = str(Path(documents, download.suggestedFileName()))
        chosen, _filter = QFileDialog.getSaveFileName(self, _("Export"), suggested, "JSON (*.json)")
        if chosen:
            download.setDownloadDirectory(str(Path(chosen).parent))
            download.setDownloadFileName(Path(chosen).name)
            download.accept()
