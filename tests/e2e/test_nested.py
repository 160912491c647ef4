# SPDX-License-Identifier: GPL-3.0-or-later
"""A countdown with a squadron objective and a field battle inside it (W3, W5, C9, F17)."""

import json
import re

from driver import App, session
from fixtures import faction

SIEGE = "Smith & <Sons>"
RAID = "Burn the ram"


CAMPAIGN = {
    "format": 1,
    "name": "Wheels Within Wheels",
    "system": "pf2e",
    "players": [{"name": "Kit"}],
    "factions": [
        faction(1, "Town Watch", ("Wardens", 5, 40)),
        faction(2, "Hill Band", *((name, 0, 1) for name in ("Reavers", "Looters", "Strays"))),
    ],
    "wars": [{"sides": [{"name": "Us", "factions": [1]}, {"name": "Them", "factions": [2]}]}],
}


def wait_counters(app: App, counters: str) -> None:
    app.wait_text(counters, within=f"Back to {SIEGE}")


def plan(app: App) -> None:
    app.click("New Battle")
    app.click("Countdown", within="New Battle")
    app.set_text("Battle Name", SIEGE, then="Return")
    app.set_text("Counter for Us", 5, then="Return")
    app.set_text("Counter for Them", 5, then="Return")
    app.set_text("New objective", RAID, then="Return")
    app.choose(f"Menu for {RAID}", "Prepare as Squadron Battle")
    app.wait_text("Its result will settle the objective")
    for creature in ("archer", "cavalry"):
        app.press("ctrl+f")
        app.type(creature)
        app.press("Return", "alt+Down")
    app.press("alt+Left")
    app.find(RAID, within="Sidebar Battles")
    app.click("Start Battle")


def take_objective(app: App) -> None:
    app.click("Go to Its Battle")
    app.click("Start Battle")
    app.click(re.compile("^Cavalry"), "toggle button")
    app.set_text("Amount", 100, then="Return")
    app.wait_text("No enemy is left fighting")
    app.press("ctrl+e")
    wait_counters(app, "5–4")
    app.click(f"Back to {SIEGE}")
    app.wait_text("Kit rolls the d10")

    app.press("ctrl+z")
    wait_counters(app, "5–5")
    app.press("ctrl+shift+z", "alt+Left")
    app.set_text("Dice for the event", 4, then="Return")


def fight_on_the_field(app: App) -> None:
    app.choose("Meanwhile", "Add a Field Battle")
    for army in ("Town Watch", "Hill Band"):
        app.choose("Add Forces", army)
        app.click("The Whole Army")
    # Only units that are destroyed move the counter, so none may withdraw.
    app.set_text("Enemy Breaks At", "0", then="Tab")
    app.click("Start Battle")
    wait_counters(app, "5–3")

    app.choose("Battle Menu", "Zoom In to a Squadron Battle")
    app.wait_text("Paused", within="Back to The Field")
    assert not app.unnamed_controls()
    app.choose("Battle Menu", "Record as Lost")
    app.click("Back to The Field")
    wait_counters(app, "5–3")

    app.choose("Battle Menu", "Play Out Without the Party")
    app.wait_text("This secret battle will count when you reveal it")
    wait_counters(app, "5–3")
    app.click(re.compile("^Reveal "))
    wait_counters(app, "Won")
    app.click(f"Back to {SIEGE}")
    app.wait_text("The war now stands at 10 to 9")


def check_the_war(app: App) -> None:
    app.press("alt+1")
    app.wait_text("1 battle fought")
    scores = app.find_all(re.compile(r"^\d+ – \d+$"), "label", within="Battles")
    assert [score.name for score in scores] == ["10 – 9"]

    app.click("New Battle")
    app.click("Countdown", within="New Battle")
    app.set_text("Battle Name", "Far Off", then="Return")
    app.click("War", within="Sections")
    app.click("Play Out Far Off")
    app.wait_text("Played out without the party")
    app.click("Army Strength")
    app.wait_text("Hill Band 120")
    assert not app.unnamed_controls()


with session() as muster:
    path = muster.home / "wheels.muster"
    path.write_text(json.dumps(CAMPAIGN))
    muster.start(path)
    for stage in (plan, take_objective, fight_on_the_field, check_the_war):
        stage(muster)
