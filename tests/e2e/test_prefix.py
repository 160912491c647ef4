# SPDX-License-Identifier: GPL-3.0-or-later
"""What `meson install` leaves works with the sources and the build out of sight."""

import json
import shutil
import sys
from pathlib import Path

from campaigns import rename, wait_saved, wait_title
from driver import BUILD, CHECKOUT, App, copy_probe
from driver.world import SKIPPED, private_world

OPTIONS = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
PREFIX = Path(next(option["value"] for option in OPTIONS if option["name"] == "prefix"))

if not shutil.which("bwrap") or not PREFIX.is_dir() or PREFIX == Path("/usr"):
    print(f"Skipped, as bubblewrap cannot lay an empty folder over {PREFIX}")
    sys.exit(SKIPPED)

with private_world() as world:
    staged = world.folder / "prefix"
    staged.mkdir()
    sandbox = [
        "bwrap", "--ro-bind", "/", "/", "--dev", "/dev",
        "--bind", str(world.folder), str(world.folder), "--bind", str(staged), str(PREFIX),
    ]
    logs = BUILD / "meson-logs"
    world.run(*sandbox, "--tmpfs", logs, "meson", "install", "-C", BUILD, "--no-rebuild")
    sandbox += ["--tmpfs", str(BUILD), "--tmpfs", str(CHECKOUT)]
    assert (staged / "share/man/man1/muster-cli.1").exists()

    file = world.home / "war.muster"
    shutil.copy(CHECKOUT / "data/example.muster", file)
    env = {"LD_PRELOAD": str(copy_probe(world)), "XDG_DATA_DIRS": "/usr/share"}
    app = App(world, [*sandbox, str(PREFIX / "bin/muster")], env)

    # The desktop does not know of this prefix yet, and the app must not need it to.
    app.start()
    app.click("Try the Example")
    app.find("Score by Battle")
    app.quit()

    env["XDG_DATA_DIRS"] = f"{PREFIX}/share:/usr/share"
    env["PATH"] = f"{PREFIX}/bin:{world.env['PATH']}"
    app.double_click_file(file, sandbox)
    rename(app, "Thaw")
    wait_title(app, "Thaw")
    wait_saved(app, file, "Thaw")
    app.quit()

    assert "Thaw is sound" in world.run(*sandbox, PREFIX / "bin/muster-cli", "check", file)
