# SPDX-License-Identifier: GPL-3.0-or-later
"""A screen reader can read each screen, and finds there just what the other tests see."""

from collections.abc import Iterator

from driver import Node, session
from tour import visit_screens


def outline(node: Node, depth: int = 0) -> Iterator[tuple[int, str]]:
    yield depth, node.name
    for child in node.children:
        yield from outline(child, depth + 1)


with session() as app:
    for screen in visit_screens(app):
        app.wait(
            lambda: app.read_as_screen_reader() == list(outline(app.find(role="window"))),
            f"the accessibility bus to agree on {screen}",
        )
