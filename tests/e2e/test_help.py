# SPDX-License-Identifier: GPL-3.0-or-later
"""F1 opens the help page of whatever is showing."""

from pathlib import Path

from driver import CHECKOUT, App, session
from tour import open_battle, visit_screens

PAGES = {
    "welcome": "index",
    "war": "war-score",
    "armies": "armies-roster",
    "bestiary": "bestiary",
    "chronicle": "chronicle",
    "countdown": "countdown",
    "squad-builder": "squad-builder",
    "fight": "fight",
    "deployment": "field-battle",
    "field": "field-battle",
}

VIEWER = """[Desktop Entry]
Type=Application
Name=Viewer
Exec=sh -c 'echo "$0" > opened' %u
"""


def install_viewer(home: Path) -> None:
    """Stands in for Yelp, and notes what it is asked to open."""
    applications = home / ".local/share/applications"
    applications.mkdir()
    (applications / "viewer.desktop").write_text(VIEWER)
    defaults = "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n"
    (home / ".config/mimeapps.list").write_text(defaults)


def assert_help(app: App, page: str) -> None:
    opened = app.home / "opened"
    opened.write_text("")
    app.press("F1")
    assert app.wait(opened.read_text, "the help to open") == f"help:muster/{page}\n"
    assert (CHECKOUT / f"help/C/{page}.page").exists()


with session() as app:
    install_viewer(app.home)
    for screen in visit_screens(app):
        assert_help(app, PAGES[screen])

    open_battle(app, "Heron Sluice")
    app.choose("Battle Menu", "Record as Won")
    app.find("Apply to Rosters")
    assert_help(app, "armies-aftermath")

    app.press("Escape", "alt+1", "ctrl+i")
    assert_help(app, "import")

    app.press("Escape")
    app.choose("Main Menu", "Backups")
    assert_help(app, "backups")

    app.press("Escape")
    app.choose("Main Menu", "Keyboard Shortcuts")
    assert_help(app, "war-score")

    app.press("Escape")
    app.choose("Main Menu", "Campaign Settings")
    app.click("Custom Costs and Budget")
    assert_help(app, "squad-rules")
