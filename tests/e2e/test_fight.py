# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM fights the example's reference battle by keyboard alone."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from driver import CHECKOUT, CLI, App, session

BATTLE = "Heron Sluice"
MEMBER = re.compile(r";(\d+ of \d+ HP|Dead|Fled)")
MAX_TABS = 80


def activate(app: App, name: str, within: str | None = None) -> None:
    node = app.find(name, within=within)
    for _ in range(MAX_TABS):
        if node.has_state("focused"):
            app.press("Return")
            return
        app.press("Tab")
    app.fail(f"Tab never reaches {name!r}")


def enter(app: App, *texts: str) -> None:
    for text in texts:
        app.type(text)
        app.press("Return")


def turn_order(app: App) -> list[str]:
    return [row.name for row in app.find_all(role="list item", within="Turn Order")]


def check_all_on_screen(app: App) -> None:
    members = app.find_all(MEMBER, "toggle button")
    bar = app.find("Amount").place
    assert len(members) == 47
    for member in members:
        assert member.place.takes_click and member.place.y + member.place.height < bar.y, member


def check_statblock_takes_spare_room(app: App) -> None:
    def pane_height(window_height: int) -> int:
        app.resize(1280, window_height)
        return window_height - app.find("Amount").place.y

    crowded = pane_height(700)
    assert pane_height(1000) > crowded + 100
    check_all_on_screen(app)
    app.resize(1280, 800)


def roll_initiative(app: App) -> None:
    app.press("ctrl+j")
    enter(app, "70", "90", "80")
    app.press("ctrl+t", "ctrl+t", "ctrl+t")
    app.wait_text("Ilse, acting now")
    assert turn_order(app)[:3] == ["Odo", "Ilse, acting now", "Wren"]
    assert len(turn_order(app)) == 5 + 4


def act_by_faction(app: App) -> None:
    app.choose("Battle Menu", "Enemy Initiative")
    app.click("By Squad")
    app.wait(lambda: turn_order(app)[5:] == ["March Conscripts", "Skerry Raiders"], "two turns")
    app.press("ctrl+z")


def hide_a_member(app: App) -> None:
    app.press("ctrl+l", "space")
    app.choose("More for the Selected", "Hide From Players")
    app.wait_text("Pressed Spear 1;100 of 100 HP;Hidden from players")
    app.press("ctrl+z")


def wear_off_a_condition(app: App) -> None:
    for heading in reversed(app.find_all(re.compile("^Select All of"))):
        app.click(heading, holding="ctrl")
    app.press("alt+c")
    app.set_text("Rounds", 2)
    app.click("Prone")
    app.wait_text("Pressed Spear 1;100 of 100 HP;Prone (2 rounds)")
    check_all_on_screen(app)

    a_round = ["ctrl+t"] * len(turn_order(app))
    app.press(*a_round)
    app.wait_text("Pressed Spear 1;100 of 100 HP;Prone (1 round)")
    app.press(*a_round)
    app.wait_gone("HP;Prone")


def cast_fireball(app: App) -> None:
    app.press("ctrl+l", "shift+Right", "shift+Right")
    enter(app, "4d6+100")
    app.wait_text("Pressed Spear 3;Dead")
    app.wait_text("Due now")
    app.wait_text("Due next")

    app.press("ctrl+z")
    app.wait_gone("Due now")
    app.wait_text("Pressed Spear 3;100 of 100 HP")
    app.press("ctrl+shift+z", "ctrl+m")
    enter(app, "9 5")
    app.wait_text("Rolled 9 and 5, kept 5, against 7")


def resume_and_panic(app: App) -> None:
    app.wait_text("Ilse, acting now")
    app.press("ctrl+m")
    enter(app, "11")
    app.wait_text("Pressed Arbalest 8;92 of 92 HP;Panicking")
    app.press("ctrl+m", "Return")
    app.wait_text("Pressed Arbalest 8;Fled")


def decimate_raiders(app: App) -> None:
    app.press(*["Right"] * 22, "shift+Right", "shift+Right")
    enter(app, "200")
    app.press("ctrl+m")
    enter(app, "4", "9")
    app.wait_text("3 of 9 dead by weight, due at 5")

    app.press("Right")
    enter(app, "300")
    app.wait_text("Shingle Bear;Dead")
    assert app.unnamed_controls() == []
    app.press("ctrl+m")
    enter(app, "10")
    app.wait_text("Skerry Raiders: retreat at Decimation")
    app.press("ctrl+m", "Return")


def count_in_a_narrow_window(app: App) -> None:
    app.resize(360, 700)
    activate(app, "Increase Dead of Dune Rider")
    app.wait_text("1 of 2 standing")
    assert app.unnamed_controls() == []
    app.resize(1280, 800)
    app.wait_text("Dune Rider 2;Dead")


def settle(app: App) -> None:
    app.wait_text("No enemy is left fighting")
    check_all_on_screen(app)
    app.press("ctrl+e")
    app.resize(360, 700)
    activate(app, "Apply to Rosters")
    app.wait_text("Taken from the rosters")
    app.press("ctrl+z")
    app.wait_text("No enemy is left fighting")
    app.press("ctrl+shift+z")
    app.wait_text("Taken from the rosters")


def check_right_to_left(app: App) -> None:
    """With large text the first row is wider than its pane, and must wrap within it."""
    app.resize(1280, 800)
    edge = app.find("Turn Order").place.x
    places = [member.place for member in app.find_all(MEMBER, "toggle button")]
    assert places[0].x > places[1].x
    assert all(place.x + place.width < edge for place in places)


def roll_in_a_narrow_window(app: App) -> None:
    app.resize(360, 700)
    activate(app, "Increase Dead of Skerry Raider")
    app.press("ctrl+m")
    enter(app, "4 4", "5")
    app.wait_text("Rolled 5, against 9")
    app.wait(lambda: app.find("Increase Hurt of Skerry Raider").has_state("focused"), "the focus")


def count_heads(path: Path) -> dict[str, int]:
    heads: dict[str, int] = {}
    campaign: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    for faction in campaign["factions"]:
        for unit in (unit for army in faction["armies"] for unit in army["units"]):
            heads[unit["name"]] = heads.get(unit["name"], 0) + unit.get("count", 0)
    return heads


def enemy_score(path: Path) -> int:
    report = subprocess.run([CLI, "check", "--json", path], check=True, capture_output=True)
    return int(json.loads(report.stdout)["wars"][0]["enemy"])


with session() as app:
    example = CHECKOUT / "data/example.muster"
    played = Path(shutil.copy(example, app.home))
    app.start(played)
    app.resize(1280, 800)
    activate(app, BATTLE, within="Sidebar Battles")
    activate(app, "Start Battle")
    roll_initiative(app)
    check_statblock_takes_spare_room(app)
    act_by_faction(app)
    hide_a_member(app)
    wear_off_a_condition(app)
    cast_fireball(app)

    app.restart(played)
    resume_and_panic(app)
    decimate_raiders(app)
    count_in_a_narrow_window(app)
    settle(app)
    app.quit()

    before, after = count_heads(example), count_heads(played)
    lost = {name: before[name] - after[name] for name in before if before[name] != after[name]}
    # A quarter of the 15 conscripts who ran desert; the raiders left in good order.
    assert lost.pop("Pressed Spear") + lost.pop("Pressed Arbalest") == 3 + 3
    assert lost == {"Skerry Raider": 3, "Shingle Bear": 1, "Dune Rider": 1}
    assert enemy_score(played) == enemy_score(example) - 1

with session(looks=["rtl", "large"]) as app:
    app.start(shutil.copy(example, app.home))
    app.resize(1280, 800)
    app.click(BATTLE, within="Sidebar Battles")
    app.press("alt+s")
    check_right_to_left(app)
    roll_in_a_narrow_window(app)
