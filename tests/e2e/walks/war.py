# SPDX-License-Identifier: GPL-3.0-or-later
"""The War page's second chart and its dialogs."""

from collections.abc import Iterator

from driver import App


def visit(app: App) -> Iterator[str]:
    app.start()
    app.click("Try the Example")
    app.click("Army Strength")
    app.wait_text("Coast Field Force")
    yield "army-strength"

    app.press("ctrl+n")
    app.find("Battle Name")
    yield "new-battle"

    for item, field, name in (
        ("War Settings", "Name of the War", "war-settings"),
        ("Adjust a Score…", "Reason, for the Players", "adjustment"),
    ):
        app.press("Escape")
        app.click("War Menu")
        app.click(item)
        app.find(field)
        yield name
