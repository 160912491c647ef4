# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives Muster's real window in a private desktop.

From a throw-away script, run in the checkout as `./dev exec python3 look.py`:

    import sys; sys.path.insert(0, "tests/e2e")
    from driver import session

    with session() as app:  # rebuilds the app first, if ./dev has built it before
        app.start()
        app.click("New Campaign")
        app.set_text("Name", "The Long Winter", then="Return")
        app.wait_text("The Long Winter")
        print(app.dump())
        app.screenshot("look.png", dark=True)

app.py lists all that an App can do. A wait that runs out fails with the widget tree and a
screenshot, and so does any warning from the app.

MUSTER_E2E_COMMAND replaces the command that starts the app, which must be able to load the
library in LD_PRELOAD and own its bus name (see probe.c). MUSTER_E2E_FLATPAK puts the test
bundle in its place (see flatpak.py). MUSTER_E2E_TIMEOUT is the longest wait, in seconds.
"""

import fcntl
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .app import App
from .catalogue import Catalogue
from .flatpak import APP_ID, FlatpakApp
from .tree import Node
from .world import LOOKS, World, private_world

__all__ = [
    "APP_ID", "BUILD", "CHECKOUT", "CLI", "LOOKS", "App", "FlatpakApp", "Node", "copy_probe",
    "session",
]

CHECKOUT = Path(__file__).resolve().parents[3]
BUILD = Path(
    os.environ.get("MUSTER_E2E_BUILD")
    or CHECKOUT / "_build" / os.environ.get("MUSTER_DEV_ENVIRONMENT", "system")
)
CLI = BUILD / "src/cli/muster-cli"
GERMAN = "po/de/LC_MESSAGES/muster.mo"


def build(*targets: str) -> None:
    with open(f"{BUILD}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run(["ninja", "-C", BUILD, "--quiet", *targets], check=True)


def copy_probe(world: World) -> Path:
    """Returns a path for LD_PRELOAD, which allows no spaces. An app may not see the build."""
    return Path(shutil.copy(BUILD / "tests/e2e/driver/libprobe.so", world.folder))


@contextmanager
def session(command: list[str] | None = None, looks: Sequence[str] = ()) -> Iterator[App]:
    """Yields an App, not yet started, in a world with these LOOKS that is removed afterwards."""
    command = command or shlex.split(os.environ.get("MUSTER_E2E_COMMAND", ""))
    if "MUSTER_E2E_BUILD" not in os.environ:
        program = [] if command else ["src/ui/muster"]
        build("data/gschemas.compiled", GERMAN, "tests/e2e/driver/libprobe.so", *program)
    with private_world(looks) as world:
        probe = copy_probe(world)
        env = {
            "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
            "LD_PRELOAD": str(probe),
            "MUSTER_LOCALEDIR": str(BUILD / "po"),
        }
        app = (
            FlatpakApp(world, CHECKOUT / "_build/flatpak", probe)
            if "MUSTER_E2E_FLATPAK" in os.environ
            else App(world, command or [str(BUILD / "src/ui/muster")], env)
        )
        if "german" in looks:
            toolkit = Path("/usr/share/locale/de/LC_MESSAGES").glob("libadwaita.mo")
            app.catalogue = Catalogue(BUILD / GERMAN, *toolkit)
        yield app
        app.check()
