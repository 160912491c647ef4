# SPDX-License-Identifier: GPL-3.0-or-later
"""A countdown battle, from its plans to a draw that the GM awards (C1 to C9, W3)."""

from driver import App, session


def wait_counters(app: App, allies: int, enemy: int) -> None:
    def read() -> list[str]:
        return [app.find(f"Counter for {side}").text for side in ("Fen & <Folk>", "Hill Kings")]

    app.wait(lambda: read() == [str(allies), str(enemy)], f"counters at {allies} and {enemy}")


def plan(app: App) -> None:
    app.click("New Campaign")
    app.set_text("Campaign Name", "Reeds")
    app.set_text("Players, Separated by Commas", "Ana, Bo")
    app.set_text("The Players’ Side", "Fen & <Folk>")
    app.set_text("The Enemy", "Hill Kings")
    app.click("Create")
    app.click("New Battle")
    app.click("Countdown", within="New Battle")
    app.click("Add")

    app.wait_text("49%")
    app.set_text("Counter for Fen & <Folk>", 6, then="Return")
    app.set_text("Counter for Hill Kings", 5, then="Return")
    app.set_text("New mission", "Count their fires", then="Return")
    app.click("Enemy’s")
    app.set_text("New mission", "Foul the wells", then="Return")
    app.set_text("New objective", "Cut the dyke", then="Return")
    app.choose("Stock Objectives", "Escort the medics")
    app.choose("Menu for Escort the medics", "Move Up")
    assert not app.unnamed_controls()


def edit_table(app: App) -> None:
    app.click("Edit Event Table")
    app.set_text("Sides of the die", 12)
    app.click("Apply")
    app.wait_text("No row covers a roll of 11")
    app.click("Add Row")
    app.type("The tide turns")
    app.set_text("Change to the allies in row 6", 1)
    app.set_text("Next objective in row 6", "Reach the boats")
    app.set_text("Table name", "Marsh")
    app.click("Keep for Reuse")
    app.choose("Load", "Standard Table")
    app.wait_gone("The tide turns")
    app.choose("Load", "Marsh")
    assert not app.unnamed_controls()

    app.press("Escape")
    app.click("Keep Editing")
    app.click("Apply")
    app.wait_text("11–12: The tide turns")


def fight(app: App) -> None:
    app.click("Start Battle")
    app.click("Succeeded")
    app.wait_text("Enemy Mission")
    app.click("Succeeded")
    wait_counters(app, 5, 4)

    app.click("Succeeded")
    app.wait_text("Escort the medics", within="Log")
    app.restart()
    app.wait_text("Ana rolls the d12")
    app.set_text("Dice for the event", 11, then="Return")
    wait_counters(app, 6, 3)

    app.find("Reach the boats", "label")
    app.click("Failed")
    app.wait_text("Bo rolls the d12")
    app.click("Roll the event")
    app.wait_text("Bo rolled")
    app.press("ctrl+z")
    app.type("2")
    app.press("Return")
    wait_counters(app, 4, 3)

    app.choose("Meanwhile", "The Enemy’s Elite Band Strikes")
    app.choose("Meanwhile", "An Allied Unit Is Lost")
    app.click("Lower the counter for Hill Kings")
    app.wait_text("Set by the GM")
    wait_counters(app, 2, 2)
    assert not app.unnamed_controls()


def finish(app: App) -> None:
    app.click("Change")
    app.set_text("Your own objective", "Hold the causeway", then="Return")
    app.click("Succeeded")
    app.wait_text("Hold the causeway", within="Log")
    app.click("Lower the counter for Fen & <Folk>")
    app.set_text("Dice for the event", 9, then="Return")
    app.wait_text("The war now stands at 10 to 10")
    app.click("Award to Fen & <Folk>")
    app.wait_text("The war now stands at 10 to 9")

    app.click("Reopen Battle")
    wait_counters(app, 1, 1)
    app.choose("Battle Menu", "Play Out Without the Party")
    app.wait_text("The war now stands at")
    app.press("ctrl+z")
    wait_counters(app, 1, 1)


def play_by_keys(app: App) -> None:
    app.press("alt+1")
    app.click("New Battle")
    app.click("Countdown", within="New Battle")
    app.click("Add")
    app.wait_focus("Start Battle")

    app.tab_to("Counter for Hill Kings", "shift+Tab")
    app.type("3")
    app.tab_to("New mission")
    for mission in ("Scout", "Raid"):
        app.type(mission)
        app.press("Return")
    app.tab_to("Menu for Raid", "shift+Tab")
    app.press("Return")
    app.tab_to("Remove", "Down")
    app.press("Return")
    app.wait_gone("Menu for Raid")

    app.tab_to("Start Battle", "shift+Tab")
    app.press("Return", "Return", "Tab", "Return")
    wait_counters(app, 9, 2)
    app.type("4")
    app.press("Return")
    app.press("Return")
    app.wait_focus("Victory for Fen & <Folk>")
    app.press("ctrl+z")
    app.wait_focus("Succeeded")


def fit_a_phone(app: App) -> None:
    app.resize(360, 640)
    app.click("Failed")
    app.click("Edit Event Table")
    app.click("Cancel")
    app.set_text("Dice for the event", 8, then="Return")
    wait_counters(app, 8, 2)


with session() as muster:
    muster.start()
    for stage in (plan, edit_table, fight, finish, play_by_keys, fit_a_phone):
        stage(muster)
