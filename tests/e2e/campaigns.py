# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows a campaign between the window and the disk, by changing its name."""

import json
from pathlib import Path

from driver import App


def name_in(path: Path) -> str:
    return json.loads(path.read_text())["name"] if path.exists() else ""


def wait_saved(app: App, path: Path, name: str) -> None:
    app.wait(lambda: name_in(path) == name, f"{name!r} to be saved in {path}")


def wait_title(app: App, name: str) -> None:
    app.wait(lambda: name in [window.title for window in app.windows()], f"the window {name!r}")


def rename(app: App, name: str) -> None:
    app.choose("Main Menu", "Campaign Settings")
    app.set_text("Campaign Name", name)
    app.press("Escape")
    wait_title(app, name)


def rename_outside(path: Path, name: str) -> None:
    path.write_text(json.dumps({**json.loads(path.read_text()), "name": name}))
