# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM leaves in the middle of something, and loses none of it."""

import json
import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Timer

from campaigns import name_in, rename, wait_title
from driver import CHECKOUT, App, session


def plan(app: App, file: Path) -> None:
    app.start()
    app.click("New Campaign")
    app.set_text("Campaign Name", "Reeds")
    app.set_text("The Players’ Side", "Fen")
    app.click("Create")
    app.click("New Battle")
    app.click("Countdown", within="New Battle")
    app.click("Add")
    app.wait(lambda: file.exists() and '"countdown"' in file.read_text(), "the battle to be saved")


def quit_in_dialogs(app: App, file: Path) -> None:
    app.choose("Main Menu", "Campaign Settings")
    app.set_text("Desertion After a Panic", 3, then="1")
    app.restart()
    assert json.loads(file.read_text())["panic_desertion"] == 31

    app.click("Bestiary")
    app.click("Write a Statblock")
    app.set_text("Name", "Heron")
    app.restart()
    app.click("Bestiary")
    app.wait_text("Heron")


def quit_behind_an_import(app: App, bestiary: Path) -> None:
    with closing(sqlite3.connect(bestiary, check_same_thread=False)) as importer:
        importer.execute("BEGIN IMMEDIATE")
        for name in ("Egret", "Bittern"):
            app.click("Edit")
            app.set_text("Name", name, then="Escape")
            app.wait_text(name, within="Statblock")
        Timer(1, importer.rollback).start()
        app.restart()
    app.click("Bestiary")
    app.wait_text("Bittern")


def export_to_a_stalled_drive(app: App) -> None:
    """Opening a pipe waits until something reads it."""
    pipe = app.home / "stalled"
    os.mkfifo(pipe)
    app.click("Chronicle")
    app.choose("Export", "Save as Markdown…")
    app.choose_file(pipe)
    app.press("alt+1")
    app.wait_text("New Battle")
    pipe.read_bytes()
    app.click("Close", within="Could Not Save the File")


def quit_with_a_draft(app: App) -> None:
    app.click("Countdown")
    app.click("Edit Event Table")
    app.set_text("Table name", "Marsh")
    app.press("ctrl+q")
    app.click("Keep Editing", within="Discard Changes?")
    app.wait_text("Marsh")
    app.click("Cancel")


def quit_while_typing(app: App, file: Path) -> None:
    """With a file that can be written, a save begun too late may still win its race with exit."""
    file.chmod(0o444)
    app.set_text("Counter for Fen", 17)
    app.press("ctrl+q")
    app.click("Keep Open", within="The Latest Changes Are Not Saved")


def export_what_is_not_saved(app: App) -> None:
    drive = app.home / "drive"
    drive.mkdir()
    rename(app, "Rushes")
    app.choose("Main Menu", "Export Everything…")
    app.choose_file(drive)
    app.wait_text("Everything is in the folder")
    assert sorted(map(name_in, drive.glob("*/*.muster"))) == ["Reeds", "Rushes"]


def be_ended_in_a_dialog(app: App, rescued: Path) -> None:
    app.choose("Main Menu", "Campaign Settings")
    app.set_text("Desertion After a Panic", 4, then="7")
    app.end_with(signal.SIGTERM)
    assert json.loads(rescued.read_text())["panic_desertion"] == 47


def quit_with_two_campaigns(app: App, small: Path) -> None:
    """The one in front reopens, whether it is the quicker or the slower to save."""
    originals = {"Quick": small, "Slow": CHECKOUT / "data/example.muster"}
    files = [app.home / f"{name}.muster" for name in originals]
    for file in files:
        campaign = json.loads(originals[file.stem].read_text())
        file.write_text(json.dumps({**campaign, "name": file.stem}))

    for back, front in (("Slow", "Quick"), ("Quick", "Slow")):
        app.start(*files)
        app.switch_to(back)
        app.switch_to(front)
        app.restart()
        wait_title(app, front)
        app.quit()


def main() -> None:
    with session() as app:
        file = app.home / ".local/share/muster/campaigns/Reeds.muster"
        plan(app, file)
        quit_in_dialogs(app, file)
        quit_behind_an_import(app, file.parents[1] / "bestiary.sqlite")
        export_to_a_stalled_drive(app)
        quit_with_a_draft(app)
        quit_while_typing(app, file)
        export_what_is_not_saved(app)
        be_ended_in_a_dialog(app, file.with_stem("Rushes"))
        quit_with_two_campaigns(app, file)


if __name__ == "__main__":
    main()
