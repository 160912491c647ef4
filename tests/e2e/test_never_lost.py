# SPDX-License-Identifier: GPL-3.0-or-later
"""One campaign comes through a crash, a lost folder, a sync tool, damage and deletion."""

import re
import shutil
import signal
import subprocess
from pathlib import Path

from campaigns import name_in, rename, rename_outside, wait_saved, wait_title
from driver import CLI, App, session


def survive_a_crash(app: App, file: Path) -> None:
    app.start()
    app.wait_focus("New Campaign")
    app.press("Return")
    app.wait_focus("Campaign Name")
    app.type("Thaw")
    app.press("Return")
    wait_saved(app, file, "Thaw")
    rename(app, "Flood")
    wait_saved(app, file, "Flood")

    app.kill()
    app.start(file)
    wait_title(app, "Flood")
    app.press("ctrl+z")
    app.resize(1100, 700)
    app.quit()
    assert name_in(file) == "Thaw"


def follow_a_rename(app: App, file: Path) -> None:
    renamed = file.rename(file.with_stem("Renamed"))
    app.start(renamed)
    wait_title(app, "Thaw")
    assert (app.windows()[0].width, app.windows()[0].height) == (1100, 700)
    app.press("ctrl+shift+z")
    wait_title(app, "Flood")
    app.quit()
    renamed.rename(file)


def lose_the_folder(app: App, file: Path, copy: Path) -> None:
    stick = app.home / "stick"
    stick.mkdir()
    app.start(file)
    app.choose("Main Menu", "Move To…")
    app.choose_file(stick / "war.muster")
    app.wait_text("Campaign moved")
    assert not file.exists()

    shutil.rmtree(stick)
    rename(app, "Drought")
    app.wait_text("Changes are not being saved. The folder is gone")
    app.press("ctrl+q")
    app.click("Save a Copy…", within="The Latest Changes Are Not Saved")
    app.choose_file(copy)
    app.wait_gone("Changes are not being saved")
    rename(app, "Harvest")
    wait_saved(app, copy, "Harvest")


def meet_a_sync_tool(app: App, file: Path, shelf: Path) -> None:
    link = app.home / "link.muster"
    link.symlink_to(file)
    subprocess.run([*app.command, link], env={**app.world.env, **app.env}, check=True)
    app.wait(lambda: [window.title for window in app.windows()] == ["Harvest"], "one window")

    # Coming back from a file dialog gives the window the focus.
    app.press("ctrl+o")
    app.wait(lambda: any(window.modal for window in app.windows()), "a file dialog")
    rename_outside(file, "Synced")
    app.choose_file(file)
    app.press("Shift_L")
    wait_title(app, "Synced")

    app.choose("Main Menu", "Campaign Settings")
    app.click("Campaign Name", "text box")
    rename_outside(file, "Theirs")
    app.set_text("Campaign Name", "Ours", then="Escape")
    wait_saved(app, file, "Ours")
    app.wait_text("Both versions are kept")
    assert name_in(shelf / "Theirs (Other Version).muster") == "Theirs"


def be_terminated(app: App, file: Path, shelf: Path) -> None:
    file.chmod(0o444)
    rename(app, "Rescued")
    app.wait_text("The file is read-only")
    app.end_with(signal.SIGTERM)
    assert (name_in(file), name_in(shelf / "Rescued.muster")) == ("Ours", "Rescued")


def recover_from_damage(app: App, file: Path) -> None:
    damaged = file.read_bytes()[:200]
    file.write_bytes(damaged)
    app.start()
    app.click("Use the Backup")
    wait_title(app, "Rescued (Restored)")
    assert file.read_bytes() == damaged
    file.unlink()

    app.choose("Main Menu", "Backups")
    app.wait_text("0 of 0 battles fought")
    assert not app.unnamed_controls()
    app.click("Open a Copy")
    wait_title(app, "Rescued (Restored) (Restored)")
    app.quit()


def delete_and_take_back(app: App, file: Path) -> None:
    app.start()
    app.choose("Main Menu", "Close Campaign")
    app.click(f"Delete {file.stem}")
    app.click("Undo")
    app.wait(file.exists, "the campaign to come back")
    app.wait_gone("Recently Deleted")

    app.wait_focus(file.stem)
    app.press("Tab", "Return")
    app.wait_text("Recently Deleted")
    app.wait_focus(re.compile("^Rescued"))
    assert not file.exists() and not app.unnamed_controls()
    app.restart()
    app.click(f"Bring Back {file.stem}")
    app.wait(file.exists, "the campaign to come back")


def import_creature(app: App, name: str) -> None:
    sheet = app.home / "creatures.csv"
    sheet.write_text(f"Name,Level,HP,AC\n{name},1,20,15\n")
    app.world.run(CLI, "import", sheet)


def change_computers(app: App, data: Path) -> None:
    import_creature(app, "Reed Scout")
    drive = app.home / "drive"
    drive.mkdir()
    app.choose("Main Menu", "Export Everything…")
    app.choose_file(drive)
    app.wait_text("Everything is in the folder")
    app.quit()

    shutil.rmtree(data)
    (data / "campaigns").mkdir(parents=True)
    stray = data / "campaigns/Fang &  Co.muster"
    shutil.copy(next(drive.rglob("Theirs*.muster")), stray)
    rename_outside(stray, "Fang & <Co>")
    app.start()
    app.wait_text("Fang & <Co>")
    app.choose("Main Menu", "Restore an Export…")
    app.choose_file(next(drive.iterdir()))
    app.wait_text("Restored 4 campaigns and 1 creature")
    app.wait_text("Theirs (Other Version)")


def recover_the_bestiary(app: App, data: Path) -> None:
    app.restart()
    app.wait(lambda: list(data.glob("backups/bestiary/*.sqlite")), "a backup of the bestiary")
    import_creature(app, "Reed Archer")
    app.quit()
    for part in data.glob("bestiary.sqlite*"):
        part.unlink()
    (data / "bestiary.sqlite").write_text("not a database" * 100)
    app.start()
    app.click("Use the Backup")
    app.wait_text(re.compile("^2 creatures restored"))
    app.quit()

    for part in data.glob("bestiary.sqlite*"):
        part.unlink()
    app.start()
    app.click("Use the Backup")
    app.wait_text(re.compile("^2 creatures restored"))
    app.quit()


def crash_while_saving_fails(app: App, file: Path, data: Path) -> None:
    file.chmod(0o444)
    app.start(file)
    rename(app, "Unsaved")
    app.wait(lambda: "Unsaved" in map(name_in, data.glob("backups/*/*.muster")), "a backup")
    app.kill()
    file.chmod(0o644)
    rename_outside(file, "Elsewhere")
    app.start(file)
    app.click("Use the Backup", within="Some Changes Were Not Saved")
    wait_title(app, "Unsaved (Restored)")
    app.quit()


def main() -> None:
    with session() as app:
        data = app.home / ".local/share/muster"
        shelf = data / "campaigns"
        copy = app.home / "copy.muster"
        survive_a_crash(app, shelf / "Thaw.muster")
        follow_a_rename(app, shelf / "Thaw.muster")
        lose_the_folder(app, shelf / "Thaw.muster", copy)
        meet_a_sync_tool(app, copy, shelf)
        be_terminated(app, copy, shelf)
        recover_from_damage(app, shelf / "Rescued.muster")
        delete_and_take_back(app, shelf / "Theirs (Other Version).muster")
        change_computers(app, data)
        recover_the_bestiary(app, data)
        crash_while_saving_fails(app, copy, data)


if __name__ == "__main__":
    main()
