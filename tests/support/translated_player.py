"""A player who is told what to do in English, and does it on a page in another language."""

import re

import po_files
from build_web import TRANSLATIONS
from player import Player

BLANK = re.compile(r"\{[^{}]*\}")


class TranslatedPlayer(Player):
    def __init__(self, player, language):
        self.__dict__ = player.__dict__
        catalog = po_files.read(TRANSLATIONS / f"{language}.po")
        self.pairs = [
            (english, translation if po_files.is_translated(message) else english)
            for message in catalog
            for english in po_files.forms_of(message.id)
            for translation in po_files.forms_of(message.string)
            if english
        ]

    def names(self, name):
        """An English word may have a translation for each of its meanings."""
        return [own for english, own in self.pairs if english == name] or [name]

    def button(self, name):
        return super().button(re.compile(f"^({'|'.join(map(re.escape, self.names(name)))})$"))

    def activate(self, *names):
        return super().activate(*("|".join(self.names(name)) for name in names))

    def fill(self, **fields):
        return super().fill(**{self.names(label)[0]: text for label, text in fields.items()})

    def says(self, text):
        """Any message that holds this text, with anything in its blanks."""
        part = re.compile(re.sub(r"\d+", r"(\\d+|\\{\\w+\\})", re.escape(text)))
        found = [own for english, own in self.pairs if part.search(english)]
        assert found, f"no message has “{text}”"
        patterns = (".*".join(map(re.escape, BLANK.split(own))) for own in found)
        return super().says(re.compile("|".join(patterns).replace("\\ ", " ")))
