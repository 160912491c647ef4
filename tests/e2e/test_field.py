# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM deploys a field battle, fights it, and finds the losses in the roster."""

import json
import re

from driver import session
from fixtures import faction

GUARDS = "Smith & <Sons> Guards"
SCAN_STEP = 40


CAMPAIGN = {
    "format": 1,
    "name": "Border War",
    "system": "pf2e",
    "factions": [
        faction(1, "Valley Host", (GUARDS, 5, 8)),
        faction(2, "Hill Band", ("Reavers", 0, 2), ("Looters", 0, 2)),
    ],
    "wars": [{"sides": [{"name": "Us", "factions": [1]}, {"name": "Them", "factions": [2]}]}],
}


def locate(app, *hexes):
    """Finds hexes of the middle row, from west to east, by what the map says under the pointer."""
    place = app.find("Map").place
    points = ((x, place.height / 2 - 10) for x in range(SCAN_STEP, int(place.width), SCAN_STEP))

    def find(name):
        for point in points:
            app.hover("Map", at=point)
            if app.shows(re.compile(f"^{name} · ")):
                return point
        app.fail(f"{name} is not in view")

    return [find(name) for name in hexes]


def roll(app, prompt, face):
    app.wait_text(prompt)
    app.type(str(face))
    app.press("Return")


def add_battle(app, name):
    app.click("New Battle")
    app.click("Field", within="New Battle")
    app.set_text("Battle Name", name, then="Return")
    app.set_text("Columns", 10)
    app.set_text("Rows", 5)


def activate(app, name, key="Tab"):
    app.tab_to(name, key)
    app.press("Return")


def play_by_keys(app):
    for side in ("Valley Host", "Hill Band"):
        activate(app, "Add Forces")
        activate(app, side, "Down")
        activate(app, "The Whole Army", "Down")

    app.tab_to("Map")
    app.press("n", "n", "n", "i")
    activate(app, "Remove From Battle")
    app.wait_focus("Map")
    app.press("n", "Return", "Right", "Right", "Right", "Return")
    app.wait_text(f"{GUARDS}, F3")

    activate(app, "Type the Table’s Dice", "shift+Tab")
    activate(app, "Start Battle")
    roll(app, f"{GUARDS}: Initiative", 20)
    roll(app, "Reavers: Initiative", 3)
    app.wait_focus("Map")
    app.press("Right", "Return", "a")
    roll(app, "Attack on Reavers", 15)
    app.wait_text("The battle is won")

    app.tab_to("Dice for Regrouping")
    roll(app, "Regrouping", 1)
    app.wait_focus("Map")
    app.press("ctrl+z", "ctrl+z", "alt+1")


def deploy(app):
    app.click("Start Battle")
    app.wait_text("Each side needs a unit on the map")

    for army in ("Valley Host", "Hill Band"):
        app.choose("Add Forces", army)
        app.click("The Whole Army")

    app.set_text("Enemy Breaks At", 0, then="Return")
    c3, d3, e3 = locate(app, "C3", "D3", "E3")
    app.drag("Map", "Map", c3, d3)
    app.wait_text(f"{GUARDS}, D3")
    app.click("Hill")
    app.drag("Map", "Map", d3, e3)
    app.wait_text("E3 · Hill")
    app.right_click(re.compile("^Looters, "))
    app.wait_text("Selected Unit")
    app.press("Escape")
    assert app.unnamed_controls() == []


def fight(app):
    app.click("Type the Table’s Dice")
    app.click("Start Battle")
    app.choose("Automatic Play", "The Allies")
    app.wait_focus("Dice for Reavers: Initiative")
    app.click("Undo")
    app.set_text(f"Dice for {GUARDS}: Initiative", 20, then="Return")
    roll(app, "Reavers: Initiative", 3)
    roll(app, "Looters: Initiative", 2)

    app.click(re.compile("^Looters, "))
    app.click("Check Morale")
    roll(app, "Looters: Morale", 20)
    app.wait_text("Looters holds")
    app.press("Escape", "Home")

    app.press("Right", "Right", "Right", "Return")
    app.find("That hex is farther than the unit can still move")
    app.press("g")
    app.wait_text("Only a unit in melee can disengage")
    e3, h3 = locate(app, "E3", "H3")
    app.click("Map", at=e3)
    app.wait_text(f"{GUARDS} moves to E3")
    app.wait_text("80%")
    app.click("Map", at=h3)
    roll(app, "d20+5 against AC 10", 5)
    app.wait_text(f"{GUARDS} destroys Reavers")
    assert app.unnamed_controls() == []


def finish(app):
    roll(app, "Looters: Morale as Reavers falls", 10)
    app.wait_text("Looters holds as Reavers falls")
    app.click("Forecast")
    app.wait_text("Expected losses")
    app.press("Escape", "e")
    app.wait_text(re.compile(r"Looters \(enemy"))

    app.choose("Automatic Play", "Fast")
    app.choose("Automatic Play", "The Whole Battle")
    app.wait_text("The battle is won")
    for face in (12, 11):
        app.set_text("Dice for Regrouping", face, then="Return")
    app.wait_text("Back with 1 STR: 1 · Scattered: 1")
    assert app.unnamed_controls() == []

    app.click("Aftermath…")
    app.click("Apply to Rosters")


with session() as app:
    path = app.home / "border.muster"
    path.write_text(json.dumps(CAMPAIGN))
    app.start(path)
    add_battle(app, "Rehearsal")
    play_by_keys(app)
    add_battle(app, "Mill Ford")
    deploy(app)
    fight(app)

    app.restart(path)
    finish(app)

    app.press("alt+2")
    app.click("Hill Band")
    app.find("Reavers, strength 1 of 2")
    app.find("Looters, strength 0 of 2")
