# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM follows the help's first war with quick troops, and takes every default on offer."""

import re

from driver import App, session


def raise_army(app: App, name: str, role: str, level: str | None = None) -> None:
    app.click("New Army")
    app.type(name)
    app.press("Return")
    app.click("Make a Quick Troop")
    app.click(role, within="Roles")
    if level:
        app.choose("Level", level)
    app.click("Add")
    app.set_text("Full Strength", 200, then="Return")


def raise_armies(app: App) -> None:
    app.click("New Campaign")
    app.set_text("Players, Separated by Commas", "Kit, Lou")
    app.set_text("The Enemy", "Reavers")
    app.click("Create")
    app.wait_focus("Raise Armies")
    app.click("Armies")
    raise_army(app, "Town Bands", "Archer", "4")
    raise_army(app, "Horde", "Skirmisher")
    app.wait_text("Level 4", within="Roster")


def build_squads(app: App) -> None:
    app.press("alt+1")
    app.wait_focus("Plan a Battle")
    assert not app.shows("Raise")
    app.press("Return")
    app.click("Add")
    assert app.find("Level Rating", "spin button").text == "4"

    app.click("Fill the Ranks of Kit")
    app.wait_text("196 free")
    app.click("Reavers", role="label")
    app.wait_text("Enter adds Skirmisher for Reavers")

    app.click("Kit", role="label")
    app.type("archer")
    app.press("Down", "Return")
    app.wait_text("From Town Bands", within="Kit")
    app.wait_text("Not from a roster", within="Kit")


def find_the_way_to_the_field(app: App) -> None:
    app.press("ctrl+n")
    app.click("Field", within="New Battle")
    app.click("Add")
    app.click("Raise Formations")
    app.choose("Add Unit", "Regiment")
    app.click("Town Bands", role="label")
    app.choose("Add Unit", "Line Battalion")
    app.click("Horde", role="label")
    app.click("Battle 2", within="Sidebar Battles")
    app.find("Choose an Army")


def see_both_lines(app: App) -> None:
    app.choose("Add Forces", "Town Bands")
    app.click("200 × Archer")
    app.wait_text(re.compile("^Archer Company 3, "))
    for army in ("Town Bands", "Horde"):
        app.choose("Add Forces", army)
        app.click("The Whole Army")
    app.wait_text("200 soldiers are in no company, and stay behind")
    app.click("Start Battle")

    place = app.find("Map").place
    # The dice decide who acts, and so whether the view ends past the map's last hex.
    for inner, edge, column in ((65, 25, "[A-E]"), (place.width - 45, place.width - 5, "[P-T]")):
        app.hover("Map", at=(inner, place.height / 2))
        app.hover("Map", at=(edge, place.height / 2))
        app.wait_text(re.compile(rf"^{column}\d+ · "))


def read_the_newest_entries(app: App) -> None:
    app.press("alt+2")
    app.click("Skirmisher", role="label")
    app.click("Weaken Skirmisher")
    app.press("ctrl+n")
    app.click("Countdown", within="New Battle")
    app.click("Add")
    app.click("Start Battle")
    app.set_text("Counter for Reavers", 0, then="Return")
    app.click("Aftermath…")
    app.click("Apply to Rosters")

    app.press("alt+2")
    app.click("Reinforce")
    app.click("Ledger")
    app.find("Recruits", "list item")


with session() as muster:
    muster.start()
    for stage in (
        raise_armies, build_squads, find_the_way_to_the_field, see_both_lines,
        read_the_newest_entries,
    ):
        stage(muster)
