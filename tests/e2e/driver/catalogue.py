# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a translated window back into English, so that one script can walk every language."""

import gettext
import re
from itertools import product
from pathlib import Path

PLACEHOLDER = re.compile(r"%['+.\d]*l*[dfgsu]")
UNSEEN = re.compile(r"</?[bi]>|_|%(?=%)")


class Catalogue:
    def __init__(self, *files: Path) -> None:
        self._formats: list[tuple[re.Pattern[str], str]] = []
        self._readings: dict[str, list[str]] = {}
        for path in files:
            with path.open("rb") as file:
                messages = vars(gettext.GNUTranslations(file))["_catalog"]
            for key, translation in messages.items():
                source = (key if isinstance(key, str) else key[0]).rpartition("\x04")[2]
                self._add(UNSEEN.sub("", source), UNSEEN.sub("", translation))

    def _add(self, source: str, translation: str) -> None:
        if source and source != translation:
            parts = map(re.escape, PLACEHOLDER.split(translation))
            self._formats.append((re.compile("(.+?)".join(parts)), source))

    def readings(self, text: str) -> list[str]:
        """The text, and each English text that it may stand for. A plural reads as singular."""
        if text not in self._readings:
            self._readings[text] = found = [text]
            for pattern, source in self._formats:
                if match := pattern.fullmatch(text):
                    for words in product(*map(self.readings, match.groups())):
                        rest = iter(words)
                        found.append(PLACEHOLDER.sub(lambda _: next(rest, ""), source))
        return self._readings[text]
