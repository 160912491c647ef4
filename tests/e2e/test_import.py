# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM pastes a statblock, and imports from Foundry's folder twice and from a workbook."""

import re
import zipfile

from driver import CHECKOUT, session
from fixtures import actor
from packs import write_module, write_pack

STATBLOCKS = CHECKOUT / "tests/io/statblocks"
DIALOG = "Import Creatures"


def assert_tallies(app, *counts):
    app.find("Done")
    figures = [int(node.name) for node in app.find_all(re.compile(r"^\d+$"), within=DIALOG)]
    assert figures == list(counts), figures


def paste_and_correct(app):
    text = (STATBLOCKS / "pathfinder-site.txt").read_text()
    app.copy(text.replace("sling +11", "sling eleven"))
    app.press("ctrl+v")
    app.wait_text("1 line was not understood")
    app.wait_text("An attack under “Ranged” was not understood")
    assert app.unnamed_controls() == []

    app.find("Statblock Text").fill(text)
    app.wait_gone("was not understood")
    app.press("ctrl+Return")
    app.wait_text("Sluice Warden is in the bestiary")
    app.click("Undo")
    app.wait_text("Undid “Add Sluice Warden”")
    app.click("Redo")
    app.wait_text("Sluice Warden", within="Statblock")
    app.wait_text("1 creature")


def paste_a_chapter(app):
    app.copy((STATBLOCKS / "chapter.md").read_text())
    app.press("ctrl+v")
    app.find("Add 2 Creatures")
    app.press("Return")
    app.wait_text("3 creatures")


def paste_a_word_to_search(app):
    app.copy("sluice")
    app.press("ctrl+f", "ctrl+v")
    app.wait(lambda: app.find("Search Creatures").text == "sluice", "the word to be pasted")


def import_from_foundry(app):
    module = app.home / "Foundry/Data/modules/fen"
    (app.home / "Foundry/Data/worlds").mkdir(parents=True)
    write_module(module, "Fen & Mire", {"Foes": [actor("Eel", 1)], "Folk": [actor("Reeve", 2)]})

    app.press("ctrl+i")
    app.click("Choose Foundry’s Folder…")
    app.choose_file(app.home / "Foundry")
    app.find("Import 2 Packs")
    assert app.unnamed_controls() == []
    app.click("Folk", role="label")
    app.click("Import 1 Pack")
    assert_tallies(app, 1, 0, 0, 0)

    write_pack(module / "packs/foes", [actor("Eel", 3), actor("Pike", 2)])
    app.click("Import More")
    app.click("Fen & Mire", role="label")
    app.wait_gone("Import Again")
    assert_tallies(app, 1, 1, 0, 0)


def import_one_sheet(app):
    def table(name, *rows):
        cells = ("".join(f"<table-cell><p>{c}</p></table-cell>" for c in row) for row in rows)
        return f"<table name='{name}'>" + "".join(f"<table-row>{row}</table-row>" for row in cells)

    tables = [
        table("Notes", ["Buy rope"]),
        table("Spring", ["Name", "Level"], ["Ox", 2]),
        table("Autumn", ["Name", "Level"], ["Boar", 3], ["Stag", 3]),
    ]
    with zipfile.ZipFile(app.home / "herds.ods", "w") as workbook:
        workbook.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        workbook.writestr("content.xml", f"<d>{'</table>'.join(tables)}</table></d>")

    app.click("Import More")
    app.click("Choose Files…")
    app.choose_file(app.home / "herds.ods")
    app.wait_text("Ox · Level 2")
    app.choose("Sheet", "Autumn")
    app.wait_text("Stag · Level 3")
    app.click("Import Sheet")
    assert_tallies(app, 2, 0, 0, 2)
    app.wait_text("Check: Boar, Stag")
    app.click("Done")


def paste_into_a_squad(app):
    app.press("ctrl+n")
    app.set_text("Battle Name", "The Weir", then="Return")
    app.find("Level Rating")
    app.copy((STATBLOCKS / "pathfinder-site.txt").read_text().replace("Sluice", "Weir"))
    app.press("ctrl+v")
    app.find("Statblock Text")
    app.press("Return")
    app.find("Increase Weir Warden")


with session() as muster:
    muster.start()
    muster.click("New Campaign")
    muster.set_text("Campaign Name", "The Fens")
    muster.set_text("Players, Separated by Commas", "Kit")
    muster.click("Create")
    muster.wait_gone("Campaign Name")
    muster.press("alt+3")
    muster.wait_text("No Creatures Yet")
    paste_and_correct(muster)
    paste_a_chapter(muster)
    paste_a_word_to_search(muster)
    import_from_foundry(muster)
    import_one_sheet(muster)
    paste_into_a_squad(muster)
    muster.quit()
