# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a program of this build on a private desktop, as the window's benchmarks need."""

import sys

from driver import BUILD, App
from driver.world import private_world

with private_world() as world:
    # It starts the accessibility registry, which a real desktop has too.
    App(world, sys.argv[1:], {})
    world.env["GSETTINGS_SCHEMA_DIR"] = str(BUILD / "data")
    status = world.spawn(sys.argv[1:]).wait()

sys.exit(status)
