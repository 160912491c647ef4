# SPDX-License-Identifier: GPL-3.0-or-later
"""The welcome page, the settings, and the dialogs and banners that guard a campaign's file."""

from collections.abc import Iterator

from driver import App


def choose(app: App, item: str) -> None:
    if not app.find_all("Main Menu"):
        app.press("F9")
    app.choose("Main Menu", item)


def visit_dialogs(app: App) -> Iterator[str]:
    choose(app, "Campaign Settings")
    yield "campaign-settings"

    app.hover("Every Hit Costs 1 Strength")
    yield "house-rules"

    app.press("Escape")
    for item, text, name in (
        ("Backups", "battles fought", "backups"),
        ("Preferences", "For a dimly lit table", "preferences"),
        ("Keyboard Shortcuts", "New battle", "shortcuts"),
        ("About Muster", "Legal", "about"),
    ):
        choose(app, item)
        app.wait_text(text)
        yield name
        app.press("Escape")


def visit(app: App) -> Iterator[str]:
    app.start()
    app.click("New Campaign")
    yield "new-campaign"

    app.press("Escape")
    app.click("Try the Example")
    shelf = app.home / ".local/share/muster/campaigns"
    file = app.wait(lambda: list(shelf.glob("*.muster")), "the example to be saved")[0]
    yield from visit_dialogs(app)

    file.chmod(0o444)
    choose(app, "Campaign Settings")
    app.click("Add Player")
    app.press("Escape")
    app.wait_text("The file is read-only")
    yield "save-banner"

    choose(app, "Close Campaign")
    app.find("Close Without Saving")
    yield "not-saved"

    file.unlink()
    file.write_text("{")
    file.with_stem("Spare").write_text("{")
    app.click("Close Without Saving")
    app.click("Delete Spare")
    app.wait_text("Recently Deleted")
    yield "recents"

    app.click(file.stem)
    app.find("Use the Backup")
    yield "damaged"
