# SPDX-License-Identifier: GPL-3.0-or-later
"""A long war lists only its latest results at first, and the rest can still be reached."""

import json

from driver import CHECKOUT, session

N_BATTLES = 20

campaign = json.loads((CHECKOUT / "data/example.muster").read_text(encoding="utf-8"))
campaign["wars"][0]["entries"] += [
    {"type": "squadron", "name": f"Skirmish {number:02}", "result": "draw"}
    for number in range(1, N_BATTLES + 1)
]

with session() as app:
    (app.home / "war.muster").write_text(json.dumps(campaign), encoding="utf-8")
    app.start(app.home / "war.muster")
    app.wait_text("Skirmish 20", within="Battles")
    assert not app.shows("Skirmish 01")

    app.click("Show Earlier Results")
    app.wait_gone("Show Earlier Results")
    assert not app.shows("Skirmish 01", within="Sidebar Battles")

    app.click("Skirmish 01", within="Battles")
    app.press("F9")
    app.wait_text("Skirmish 01", within="Sidebar Battles")
