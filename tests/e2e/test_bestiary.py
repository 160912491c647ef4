# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM imports creatures, finds one, tweaks it and enlists it; all is there after a restart."""

import json
import re

from driver import session

SEARCH = "Search Creatures"

# No header says which column is the level, so the GM has to.
SHEET = "Name;Might;HP\nDitch Éel;2;30\nTollgate Brute;5;\nNobody;much;9\n"

WARDEN = {
    "name": "Smith & <Sons> Warden",
    "type": "npc",
    "system": {
        "details": {"level": {"value": 3}},
        "attributes": {"hp": {"max": 45}, "ac": {"value": 19}},
        "perception": {"mod": 8},
        "saves": {"fortitude": {"value": 11}, "reflex": {"value": 7}, "will": {"value": 9}},
    },
    "items": [
        {
            "name": "Maul",
            "type": "melee",
            "system": {
                "bonus": {"value": 12},
                "damageRolls": {"a": {"damage": "1d12+5", "damageType": "bludgeoning"}},
            },
        }
    ],
}


def assert_report(app, added, unchanged, skipped):
    app.find("Done")
    figures = [node.name for node in app.find_all(re.compile(r"^\d+$"), within="Import Creatures")]
    assert figures == [str(added), "0", str(unchanged), str(skipped)], figures


def import_files(app):
    folder = app.home / "creatures"
    folder.mkdir()
    (folder / "warden.json").write_text(json.dumps([WARDEN, {**WARDEN, "type": "hazard"}]))
    (app.home / "levies.csv").write_text(SHEET)

    app.click("Import Creatures")
    app.click("Choose a Folder…")
    app.choose_file(folder)
    assert_report(app, added=1, unchanged=0, skipped=1)

    app.click("Import More")
    app.click("Choose Files…")
    app.choose_file(app.home / "levies.csv")
    app.wait_text("no Level column")
    app.choose("Meaning of Column 2", "Level")
    app.wait_text(re.compile(r"Tollgate Brute · Level 5 · AC ≈\d+ · HP ≈\d+"))
    assert app.unnamed_controls() == []
    app.click("Import Sheet")
    assert_report(app, added=2, unchanged=0, skipped=1)
    app.wait_text("much")

    app.click("Import More")
    app.click("Choose Files…")
    app.choose_file(folder / "warden.json")
    assert_report(app, added=0, unchanged=1, skipped=1)
    app.click("Done")


def search(app):
    app.set_text(SEARCH, "EEL")
    app.wait_gone("Tollgate Brute")
    app.wait_text("Ditch Éel", within="Statblock")
    app.press("Escape")

    app.click("Filters")
    app.click("Spellcasters Only")
    app.wait_text("No Creature Matches")
    assert app.unnamed_controls() == []
    app.click("Reset Filters")
    app.press("Escape")


def tweak_and_enlist(app):
    app.set_text(SEARCH, "warden")
    app.click(re.compile("Maul"), at=(80, 8))
    app.wait_text(re.compile(r"\[\d+\] \+ 12 =\s(1[3-9]|2\d|3[012])$"))

    app.choose("Creature Menu", "Make an Elite Copy")
    app.wait_text("Maul +14")
    app.click("Edit")
    app.set_text("Name", "Gate Captain")
    app.set_text("Hit Points", 77)
    assert app.unnamed_controls() == []
    app.click("Done")
    app.wait_text("77", within="Statblock")

    app.click("Add to Army")
    app.set_text("Headcount", 4)
    app.click("New Army")
    app.wait_text("4 × Gate Captain added to Allies Army")

    # The campaign's copy follows the bestiary only when asked to.
    app.click("Edit")
    app.set_text("Hit Points", 88)
    app.click("Done")
    app.set_text(SEARCH, "captain")
    app.wait_text("This campaign’s own copy")
    app.wait_text("77", within="Statblock")
    app.choose("Bestiary Menu", "Update This Campaign’s Copies")
    app.wait_text("88", within="Statblock")


def make_and_delete(app):
    app.click("Quick Troop")
    app.click("Archer")
    assert app.unnamed_controls() == []
    app.click("Add")
    app.wait_text("5 creatures")
    app.choose("Creature Menu", "Delete")
    app.wait_text("4 creatures")
    app.click("Undo", within=app.find("“Archer” deleted").ancestor("alert"))
    app.wait_text("5 creatures")

    # The keys reach the bestiary's steps too, and leave the campaign's last step alone.
    app.press("ctrl+shift+z")
    app.wait_text("4 creatures")
    app.press("ctrl+z")
    app.wait_text("Undid “Delete Archer”")
    app.wait_text("5 creatures")


def use_keys_alone(app):
    app.press("alt+1", "alt+3")
    app.wait_focus(SEARCH)
    app.type("eel")
    app.press("alt+e")
    app.tab_to("Add Attack")
    app.press("Return")
    app.wait_focus("Name")
    app.wait(lambda: app.find("Effect", "text box").place.takes_click, "the whole attack to show")
    app.type("Bite")
    app.press("alt+d")
    app.wait_text("Bite +0")

    app.tab_to("Add to Army")
    app.press("Return", "7", "Tab", "Return")
    app.wait_text("7 × Ditch Éel added to Allies Army")


def open_at_the_top(app):
    """The library is loaded by now, so it is in the list before the campaign's copies are."""
    app.choose("Main Menu", "Close Campaign")
    app.click("Try the Example")
    app.click("Bestiary")
    app.wait_text("This campaign’s own copy")
    app.find("In This Campaign")


with session() as app:
    app.start()
    app.resize(1280, 800)
    app.click("New Campaign")
    app.click("Create")
    app.click("Bestiary")

    import_files(app)
    search(app)
    tweak_and_enlist(app)
    make_and_delete(app)

    app.choose("Bestiary Menu", "Export as CSV…")
    app.choose_file(app.home / "all.csv")
    app.wait_text("Bestiary exported")
    assert "Gate Captain" in (app.home / "all.csv").read_text()

    # Only Cancel throws an edit away.
    app.click("Edit")
    app.set_text("Name", "Wall Archer", then="Escape")
    app.restart()
    app.click("Bestiary")
    app.wait_text("5 creatures")
    app.wait_text("Wall Archer")
    app.wait_text("88", within="Statblock")
    assert app.unnamed_controls() == []
    use_keys_alone(app)
    open_at_the_top(app)
