"""Chooses the window's language. This must run first, since modules translate as they load."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pie_annotator.i18n import set_language
from pie_annotator.workflows.system.paths import resource

# Each language is named in itself, so that anyone can find theirs.
INTERFACE_LANGUAGES = {"en": "English", "de": "Deutsch"}


def choose_language(wish: str) -> None:
    """Use the wished language, or else the first supported system language, or English."""
    wishes = [wish, *(each[:2] for each in QLocale.system().uiLanguages()), "en"]
    code = next(each for each in wishes if each in INTERFACE_LANGUAGES)
    locale, ours = QLocale(code), QTranslator()
    QLocale.setDefault(locale)
    if ours.load(str(resource(f"translations/{code}.qm"))):
        translate = cache(lambda text, sense: ours.translate("", text, sense))
        set_language(translate, decimal_comma=locale.decimalPoint() == ",")


def translate_qt(application: QCoreApplication) -> None:
    """Translate Qt's own texts: standard buttons, file dialogs and the names of keys."""
    theirs = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if theirs.load(QLocale(), "qtbase", "_", folder):
        application.installTranslator(theirs)
