# SPDX-License-Identifier: GPL-3.0-or-later
"""A walk through every screen of the example campaign, shared by a test and the screenshots."""

from collections.abc import Iterator

from driver import App


def open_battle(app: App, name: str) -> None:
    if not app.find_all("Sidebar Battles"):
        app.press("F9")
    app.click(name, within="Sidebar Battles")


def visit_screens(app: App) -> Iterator[str]:
    """Starts the app, and yields the name of each screen while it is showing."""
    app.start()
    app.find("Try the Example")
    yield "welcome"

    app.click("Try the Example")
    app.find("Score by Battle")
    yield "war"

    app.press("alt+2")
    app.click("Coast Field Force", role="label")
    yield "armies"

    app.press("alt+3")
    app.find("Search Creatures")
    yield "bestiary"

    app.press("alt+4")
    yield "chronicle"

    open_battle(app, "Ambergate Siege")
    app.wait_text("85%")
    yield "countdown"

    open_battle(app, "Heron Sluice")
    app.wait_text("800 / 800 XP")
    yield "squad-builder"

    app.click("Start Battle")
    app.press("ctrl+t", "ctrl+t", "ctrl+l", "shift+Right", "shift+Right")
    app.type("36")
    app.press("Return", "ctrl+m")
    app.type("9 5")
    app.press("Return", "ctrl+l", "Right", "Right", "Right")
    app.type("120")
    app.press("Return")
    app.wait_text("Due now")
    app.wait_gone("Forecast from here…")
    yield "fight"

    open_battle(app, "The Long Meadow")
    app.find("Start Battle")
    yield "deployment"

    app.click("Start Battle")
    app.find("End Turn")
    yield "field"
