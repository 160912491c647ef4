# SPDX-License-Identifier: GPL-3.0-or-later
"""The main job: a GM raises armies, builds squads from their own files and fights two battles."""

import json
import re

from driver import App, session
from fixtures import actor

PLAYERS = ["North", "East", "South", "West", "Centre"]
LEVELS = {
    "Rider": 8, "Mender": 8, "Hexer": 8, "Cutpurse": 10, "Turncoat": 10, "Billman": 6,
    "Bombard": 10, "Grenadier": 8, "Tracker": 8, "Musketeer": 8,
    "Levy": 6, "Fusilier": 7, "Reaver": 8, "Aurochs": 10,
}
SQUADS = {
    "North": {"Rider": 2, "Mender": 1, "Hexer": 1},
    "East": {"Cutpurse": 1, "Turncoat": 1},
    "South": {"Billman": 8},
    "West": {"Bombard": 1, "Grenadier": 2},
    "Centre": {"Tracker": 1, "Musketeer": 3},
    "Conscripts": {"Levy": 10, "Fusilier": 8},
    "Raiders": {"Reaver": 7, "Aurochs": 1},
}


def wait_score(app: App, allies: int, enemy: int) -> None:
    app.press("alt+1")
    app.find(f"Free Towns: war score {allies}")
    app.find(f"Conscripts: war score {enemy}")


def pick(app: App, name: str) -> None:
    app.set_text("Search Creatures", f"test {name}")
    app.wait_text(f"Enter adds Test {name}")
    app.press("Return")


def create_campaign(app: App) -> None:
    app.click("New Campaign")
    app.set_text("Campaign Name", "First War")
    app.set_text("Players, Separated by Commas", ", ".join(PLAYERS))
    app.set_text("The Players’ Side", "Free Towns")
    app.set_text("The Enemy", "Conscripts")
    app.click("Create")
    wait_score(app, 10, 10)


def import_creatures(app: App) -> None:
    actors = app.home / "actors.json"
    actors.write_text(json.dumps([actor(*creature) for creature in LEVELS.items()]))
    app.press("ctrl+i")
    app.click("Choose Files…")
    app.choose_file(actors)
    app.find(str(len(LEVELS)), within="Import Creatures")
    app.click("Done")


def raise_armies(app: App) -> None:
    app.press("alt+2")
    for faction, army, troop, heads in (
        ("Free Towns", "Town Bands", "Billman", 200),
        ("Conscripts", "Spring Levy", "Levy", 1000),
    ):
        app.choose(f"Menu for {faction}", "New Army…")
        app.set_text("Name", army, then="Return")
        app.choose("Add Unit", "From the Bestiary…")
        pick(app, troop)
        app.set_text("Full Strength", heads)
        app.press("Escape")
        app.wait_text(f"Test {troop}, strength {heads} of {heads}")


def build_squads(app: App) -> None:
    app.press("ctrl+n")
    app.set_text("Battle Name", "The Ford", then="Return")
    app.set_text("Level Rating", 8)
    app.choose("Add Faction", "New Faction…")
    app.set_text("Name", "Raiders", then="Return")
    app.set_text("Morale of Raiders", 9)

    for squad, creatures in SQUADS.items():
        app.click(squad, role="label")
        for name, count in creatures.items():
            pick(app, name)
            app.press(*["plus"] * (count - 1))

    for player in PLAYERS:
        app.wait_text("160 / 160 XP", within=player)
    app.wait_text("Enemy 800 / 800 XP")


def break_the_conscripts(app: App) -> None:
    app.click("Start Battle")
    app.choose("Battle Menu", "Count Hurt and Dead Only")
    app.click("Increase Hurt of Test Levy")
    app.set_text("Dice for First Blood of Conscripts", "9 5", then="Return")
    app.wait_text("Rolled 9 and 5, kept 5, against 7")

    app.click("Decrease Modifier of Conscripts")
    app.click("Increase Dead of Test Levy")
    app.set_text("Dice for First Loss of Conscripts", 7, then="Return")
    app.wait_text("Rolled 7, against 6")
    app.find("Send Off")
    assert not app.shows("Due now")

    app.choose("Battle Menu", "Record as Won")
    app.click("Later")
    wait_score(app, 10, 9)


def lose_a_countdown(app: App) -> None:
    app.press("ctrl+n")
    app.set_text("Battle Name", "The Heights")
    app.click(re.compile("^Countdown"), within="New Battle")
    app.click("Add")
    app.click("Start Battle")
    assert app.find("Counter for Free Towns").text == "2"

    app.click("Failed")
    app.set_text("Dice for the event", 2, then="Return")
    wait_score(app, 9, 9)


def undo_and_redo(app: App) -> None:
    app.press("ctrl+n")
    app.type("Typo")
    app.press("ctrl+z", "Escape")
    wait_score(app, 9, 9)

    app.press("ctrl+z")
    wait_score(app, 10, 9)
    app.press("ctrl+shift+z")
    wait_score(app, 9, 9)


def find_it_all_again(app: App) -> None:
    app.restart()
    wait_score(app, 9, 9)
    app.press("alt+2")
    app.wait_text("Town Bands")
    app.wait_text("Spring Levy")
    app.press("alt+3")
    app.wait_text("Test Aurochs")
    app.click("The Heights", within="Sidebar Battles")
    app.wait_text("North rolled 2")
    app.click("The Ford", within="Sidebar Battles")
    app.wait_text("Rolled 7, against 6")


with session() as muster:
    muster.start()
    for stage in (
        create_campaign, import_creatures, raise_armies, build_squads, break_the_conscripts,
        lose_a_countdown, undo_and_redo, find_it_all_again,
    ):
        stage(muster)
