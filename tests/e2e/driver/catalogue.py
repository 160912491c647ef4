# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a translated window back into English, so that one script can walk every language."""

import re
import struct
from collections.abc import Iterator
from itertools import product
from pathlib import Path

PLACEHOLDER = re.compile(r"%['+.\d]*l*[dfgsu]")
UNSEEN = re.compile(r"</?[bi]>|_|%(?=%)")


def read_messages(path: Path) -> Iterator[tuple[str, str]]:
    """The pairs in a .mo file. Python's gettext module would drop the English plurals."""
    data = path.read_bytes()

    def forms(table: int, index: int) -> list[str]:
        length, start = struct.unpack_from("II", data, table + 8 * index)
        return data[start:][:length].decode().rpartition("\x04")[2].split("\0")

    count, sources, translations = struct.unpack_from("III", data, 8)
    for index in range(count):
        yield from zip(forms(sources, index), forms(translations, index))


class Catalogue:
    def __init__(self, *files: Path) -> None:
        self._formats: list[tuple[re.Pattern[str], str]] = []
        self._readings: dict[str, list[str]] = {}
        for path in files:
            for source, translation in read_messages(path):
                self._add(UNSEEN.sub("", source), UNSEEN.sub("", translation))

    def _add(self, source: str, translation: str) -> None:
        if source and source != translation:
            parts = map(re.escape, PLACEHOLDER.split(translation))
            self._formats.append((re.compile("(.+?)".join(parts)), source))

    def readings(self, text: str) -> list[str]:
        """The text, and each English text that one of its lines may stand for."""
        if text not in self._readings:
            self._readings[text] = found = [text]
            for line, (pattern, source) in product(text.splitlines(), self._formats):
                if match := pattern.fullmatch(line):
                    for words in product(*map(self.readings, match.groups())):
                        rest = iter(words)
                        found.append(PLACEHOLDER.sub(lambda _: next(rest, ""), source))
        return self._readings[text]
