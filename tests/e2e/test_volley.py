# SPDX-License-Identifier: GPL-3.0-or-later
"""A GM fights by volleys, by keyboard, and each task keeps within its budget of inputs."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from driver import CHECKOUT, App, session
from fixtures import faction

ROW = re.compile(r"^(.+): (\d+) HP to (\d+)")
ROLL = re.compile(r" against (AC|DC) \d+")


class Keyboard:
    """Counts inputs: a key, or a typed entry with its Enter."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.count = 0

    def press(self, *keys: str) -> None:
        self.count += len(keys)
        self.app.press(*keys)

    def enter(self, *texts: str) -> None:
        for text in texts:
            self.app.type(text)
            self.press("Return")

    @contextmanager
    def budget(self, most: int, task: str) -> Iterator[None]:
        self.count = 0
        yield
        print(f"{task}: {self.count} inputs")
        assert self.count <= most, task


def rolls(app: App) -> list[str]:
    return [node.name for node in app.find_all(ROLL, "button")]


def promises(app: App) -> dict[str, int]:
    """The hit points that the pane says each target will be left with."""
    rows = (ROW.match(node.name) for node in app.find_all(ROW))
    return {row[1]: int(row[3]) for row in rows if row}


def check_kept(app: App, promised: dict[str, int]) -> None:
    app.wait_gone("Discard")
    board = "\n".join(node.name for node in app.find_all(role="toggle button"))
    for name, hp in promised.items():
        assert (f"{name};{hp} of" if hp else f"{name};Dead") in board, (name, hp, board)


def start(keys: Keyboard, battle: str, *initiatives: int) -> None:
    keys.app.resize(1280, 800)
    keys.app.click(battle, within="Sidebar Battles")
    keys.press("alt+s")
    keys.app.find("Turn Order")
    keys.press("ctrl+j")
    keys.enter(*map(str, initiatives))
    keys.press("ctrl+t", "ctrl+l")


def shoot_a_squad(app: App, keys: Keyboard) -> None:
    with keys.budget(3, "eight enemies make two Strikes each"):
        keys.press("shift+i", "ctrl+1")
        first, promised = rolls(app), promises(app)
        members = app.find_all(re.compile(r" HP;.*AC \d+$"), "toggle button")
        assert len(first) == 16 and len(promised) == 8 and len(members) == 47
        assert all(node.place.takes_click for node in members + app.find_all(ROLL, "button"))
        keys.press("Return")
    check_kept(app, promised)

    keys.press("ctrl+z")
    app.wait(lambda: rolls(app) == first, "the same dice")
    keys.enter("20 200", "1", "")
    keys.press("Escape")
    app.wait_text("Watch Halberdier 1: 100 HP to 0, and falls")
    assert rolls(app)[2:] == first[2:]
    assert app.unnamed_controls() == []
    promised = promises(app)
    keys.press("Return")
    check_kept(app, promised)


def cast_a_spell(app: App, keys: Keyboard) -> None:
    keys.press("ctrl+t")
    for _ in range(2):
        if not app.shows("Attackers: Glass Caller"):
            with keys.budget(2, "the suggested volley"):
                keys.press("Return", "Return")

    with keys.budget(3, "a spell on a group, with saves"):
        keys.press("shift+p", "ctrl+3")
        app.wait_text("Sheet of Flame")
        promised = promises(app)
        assert len(rolls(app)) == len(promised) >= 8 and "against DC" in rolls(app)[0]
        keys.press("Return")
    check_kept(app, promised)


def call_an_attack(app: App, keys: Keyboard) -> None:
    app.click(re.compile("^Harbour Gun;"))
    app.click(re.compile("^Shingle Bear;"))
    # A pointer that rests on a creature while a volley closes can lose a click straight after.
    app.hover("Turn Order")
    keys.press("alt+c")
    keys.enter("frightened 2")
    app.wait_text(re.compile(r"^Shingle Bear;.*Frightened 2;AC 25"))
    app.wait_text(re.compile(r"^Harbour Gun;201 of 201 HP;AC"))

    keys.enter("12 florins")
    app.wait_text("florins")
    keys.press("Escape")
    with keys.budget(2, "a player's call"):
        keys.enter("25 for 18 slashing")
        promised = promises(app)
        assert rolls(app)[0].startswith("25 Hit") and list(promised) == ["Shingle Bear"]
        keys.press("Return")
    check_kept(app, promised)


def react_from_a_statblock(app: App, keys: Keyboard) -> None:
    app.click(re.compile("^Shingle Bear;"))
    app.right_click(re.compile("^Dune Tracker;"))
    app.tab_to(re.compile(r"War Bow \+"))
    keys.press("Return")
    app.wait_text("Dune Tracker: War Bow at Shingle Bear")
    assert len(rolls(app)) == 1 and list(promises(app)) == ["Shingle Bear"]
    keys.press("Escape")
    app.wait_gone("Discard")


def burn_and_delay(app: App, keys: Keyboard) -> None:
    keys.press("shift+w", "alt+c")
    keys.enter("1d6 persistent fire")
    keys.press("ctrl+t", "ctrl+d")
    keys.enter("4", "15")
    app.wait_text(re.compile(r"^Dune Rider 1;138 of 142 HP;AC"))
    keys.press("ctrl+h")
    app.wait_text("Delaying")
    app.wait_gone("Dice That Are Due")
    app.wait_text("Allies win")


def statblock(number: int, name: str, hp: int, ac: int, **more: object) -> dict[str, object]:
    return {"id": number, "name": name, "family": "5e", "level": 1, "hp": hp, "ac": ac, **more}


BANDIT = statblock(
    11, "Fen Bandit", 26, 13,
    strikes=[{"name": "Gaff", "bonus": 5, "damage": "1d8+3 piercing"}],
    abilities=[{"name": "Multiattack", "kind": "action", "text": "It makes two Gaff attacks."}],
    defenses="fast healing 2 (in the fen)",
)
AMBUSH = {
    "format": 2,
    "name": "The Fen Road",
    "system": "5e",
    "dice_seed": 7,
    "players": [{"id": 3, "name": "Noor"}],
    "factions": [faction(1, "Escort"), faction(2, "Fen")],
    "statblocks": [statblock(10, "Carter", 200, 14, resistances="piercing"), BANDIT],
    "wars": [{
        "sides": [{"name": "Us", "factions": [1]}, {"name": "Them", "factions": [2]}],
        "entries": [{
            "type": "squadron", "name": "Ambush", "rating": 1, "enemy_initiative": "by-squad",
            "squads": [
                {"player": 3, "groups": [{"statblock": 10, "count": 4}]},
                *4 * [{"side": "enemy", "faction": 2, "groups": [{"statblock": 11, "count": 3}]}],
            ],
        }],
    }],
}


def spring_the_ambush(app: App, keys: Keyboard) -> None:
    app.wait_text("Heal it by 2 as its turn starts")
    for squad in range(4):
        with keys.budget(3, "a squad's Multiattack"):
            keys.press("shift+n", "ctrl+1")
            if squad == 0:
                app.click("Adv.")
            assert len(rolls(app)) == 6
            assert all(("with advantage" in roll) == (squad == 0) for roll in rolls(app))
            assert all("resistance" in roll for roll in rolls(app) if "Miss" not in roll)
            promised = promises(app)
            keys.press("Return")
        check_kept(app, promised)
        keys.press("ctrl+t")

    app.wait_text("Noor, acting now")
    assert len(app.find_all("Morale of Fen Folk", "toggle button")) == 1
    keys.press("shift+f", "alt+s")
    app.wait_text("An effect on")
    keys.enter("30", "60 fire")
    app.wait_text("3 fall")
    keys.press("Return")
    app.wait_text("Fen Bandit 3;Dead")


with session() as app:
    keys = Keyboard(app)
    app.start(shutil.copy(CHECKOUT / "data/example.muster", app.home))
    start(keys, "Heron Sluice", 80, 70, 60, 50, 40, 30, 90, 20, 10)
    shoot_a_squad(app, keys)
    cast_a_spell(app, keys)
    call_an_attack(app, keys)
    react_from_a_statblock(app, keys)
    burn_and_delay(app, keys)

    ambush = app.home / "ambush.muster"
    ambush.write_text(json.dumps(AMBUSH))
    app.restart(ambush)
    start(keys, "Ambush", 1, 24, 23, 22, 21)
    spring_the_ambush(app, keys)
