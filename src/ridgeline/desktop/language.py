"""The language of the desktop app's own dialogs: the system's, and then the page's."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ridgeline.i18n import nearest_language, use_language

_QT_WORDS = QTranslator()


def system_languages() -> list[str]:
    return QLocale.system().uiLanguages()


def speak(*wanted: str) -> None:
    """Qt has its own words for buttons such as Cancel."""
    code = nearest_language(wanted)
    use_language(code)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _QT_WORDS.load(QLocale(code), "qtbase", "_", folder)
    QCoreApplication.installTranslator(_QT_WORDS)
