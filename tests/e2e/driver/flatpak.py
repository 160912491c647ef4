# SPDX-License-Identifier: GPL-3.0-or-later
"""The test bundle of `./dev flatpak --stand-in`, installed in a private world with real portals.

Only the desktop's file dialog is imitated. The document portal mounts a file system in /run/user,
so a script needs the namespaces that tests/e2e/meson.build gives it.
"""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

from .app import App
from .tree import PROBE
from .world import SKIPPED, World

APP_ID = "io.github.muster_app.Muster"

BACKEND = "org.freedesktop.impl.portal.desktop.test"
CHOOSER = "org.freedesktop.impl.portal.FileChooser"
CHOOSER_ARGUMENTS = """
  <arg type="o"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="a{sv}"/>
  <arg type="u" direction="out"/><arg type="a{sv}" direction="out"/>"""
CHOOSER_XML = f"""<node><interface name="{CHOOSER}">
  <method name="OpenFile">{CHOOSER_ARGUMENTS}</method>
  <method name="SaveFile">{CHOOSER_ARGUMENTS}</method>
</interface></node>"""
# GTK warns if no backend claims Inhibit, though nothing need answer it.
BACKEND_FILE = f"""[portal]
DBusName={BACKEND}
Interfaces={CHOOSER};org.freedesktop.impl.portal.Inhibit
UseIn=test
"""

# In the order in which they need one another.
PORTALS = {
    "flatpak-portal": "org.freedesktop.portal.Flatpak",
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def answer_calls() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


class FlatpakApp(App):
    """`data` is the folder that the sandbox has as XDG_DATA_HOME."""

    def __init__(self, world: World, work: Path, probe: Path) -> None:
        if not os.access("/dev/fuse", os.R_OK | os.W_OK):
            print("Skipped for want of /dev/fuse, which the document portal needs")
            raise SystemExit(SKIPPED)

        super().__init__(world, ["flatpak", "run", APP_ID], {})
        self.data = self.home / ".var/app" / APP_ID / "data"
        self._bundle = work / "muster-test-only.flatpak"
        self._probe = probe
        self._dialogs: list[Any] = []
        self._portals: list[subprocess.Popen[str]] = []

        # The stand-in plays the system's installation; the app goes in that of the private home.
        world.env["FLATPAK_SYSTEM_DIR"] = str((work / "stand-in/installation").resolve())
        world.env["XDG_DATA_DIRS"] = f"{self.home}/.local/share/flatpak/exports/share:/usr/share"
        del world.env["GDK_DEBUG"]
        # The portal's paths hold inside the sandbox only from here. A real session's is refused.
        world.env["XDG_RUNTIME_DIR"] = f"/run/user/{os.getuid()}"
        os.makedirs(world.env["XDG_RUNTIME_DIR"], mode=0o700)
        shutil.copytree(self.home / ".config", self.data.with_name("config"))

        self._serve_dialogs()
        self._start_portals()
        self.install()

    def flatpak(self, *words: object) -> str:
        return self.world.run("flatpak", *words)

    def install(self) -> None:
        self.flatpak("install", "--user", "--noninteractive", self._bundle)
        self.flatpak(
            "override", "--user", f"--filesystem={self._probe}:ro", f"--own-name={PROBE}",
            f"--env=LD_PRELOAD={self._probe}", APP_ID,
        )

    def choose_file(self, path: str | Path) -> None:
        def dialogs() -> list[Any]:
            answer_calls()
            return self._dialogs

        results = {"uris": GLib.Variant("as", [Path(path).as_uri()])}
        self.wait(dialogs, "a file dialog").pop().return_value(
            GLib.Variant("(ua{sv})", (0, results))
        )
        self.windows()

    def restart_portals(self) -> None:
        """As logging out and in again does."""
        while self._portals:
            portal = self._portals.pop()
            portal.terminate()
            portal.wait()
        self._start_portals()

    def _serve_dialogs(self) -> None:
        folder = self.world.folder / "portals"
        folder.mkdir()
        (folder / "portals.conf").write_text("[preferred]\ndefault=test\n")
        (folder / "test.portal").write_text(BACKEND_FILE)
        self.world.env["XDG_DESKTOP_PORTAL_DIR"] = str(folder)

        self._session.connection.register_object(
            "/org/freedesktop/portal/desktop",
            Gio.DBusNodeInfo.new_for_xml(CHOOSER_XML).interfaces[0],
            lambda *call: self._dialogs.append(call[-1]),
        )
        daemon = "org.freedesktop.DBus"
        self._session.call(daemon, "/", f"{daemon}.RequestName", "su", BACKEND, 0)

    def _start_portals(self) -> None:
        for program, name in PORTALS.items():
            self._portals.append(self.world.spawn([f"/usr/libexec/{program}"]))

            def started() -> bool:
                answer_calls()
                return self._session.has(name)

            self.wait(started, program)
