# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop: a display, buses and a home that nothing else shares."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

TIMEOUT = float(os.environ.get("MUSTER_E2E_TIMEOUT", "30"))
SKIPPED = 77  # as an exit status, to meson
POLL_INTERVAL = 0.03

# With -r, a key that a busy machine is slow to release does not repeat.
XVFB = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset -r".split()

# No service folders, so that no portal or other daemon can be started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
  <limit name="max_replies_per_connection">50000</limit>
</busconfig>"""

# A list box drops a click whose press outlasts the double-click time, as on a busy machine it may.
GTK_SETTINGS = """[Settings]
gtk-cursor-blink=false
gtk-decoration-layout=:close
gtk-double-click-time=60000
gtk-enable-animations=false
gtk-font-name=Cantarell 11
gtk-icon-theme-name=Adwaita
gtk-xft-antialias=1
gtk-xft-rgba=none
"""

# Ways in which people set up their desktop, and the variables that imitate each.
LOOKS = {
    "dark": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"},
    "contrast": {"ADW_DEBUG_HIGH_CONTRAST": "1"},
    "german": {"LC_ALL": "de_DE.UTF-8"},
    "large": {},
    "rtl": {"GTK_DEBUG": "invert-text-dir"},
}

# With no compositor, GTK draws a thick frame in place of the window's shadow.
GTK_STYLE = "window.solid-csd { padding: 0; border: none; box-shadow: none; }"


def poll(condition: Callable[[], T | None], timeout: float = TIMEOUT) -> T | None:
    """Returns the first true value of the condition, or None once the time is up."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            return None
        time.sleep(POLL_INTERVAL)
    return value


def end(process: subprocess.Popen[str], how: int = signal.SIGTERM) -> None:
    """Ends a process from World.spawn(), with its children; by force if it will not go."""
    for number in (how, signal.SIGKILL):
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, number)
        with suppress(subprocess.TimeoutExpired):
            process.wait(TIMEOUT)


class World:
    """Programs run here see only `env`, and keep their files under `home`."""

    def __init__(self, folder: Path, cleanup: ExitStack, looks: Sequence[str]) -> None:
        self.folder = folder
        self.home = folder / "home"
        self._cleanup = cleanup
        folders = {
            "HOME": self.home,
            "XDG_CACHE_HOME": self.home / ".cache",
            "XDG_CONFIG_HOME": self.home / ".config",
            "XDG_DATA_HOME": self.home / ".local/share",
            "XDG_STATE_HOME": self.home / ".local/state",
            "XDG_RUNTIME_DIR": folder / "run",
        }
        for path in folders.values():
            path.mkdir(mode=0o700, parents=True)
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir()
        settings.write_text(GTK_SETTINGS)
        settings.with_name("gtk.css").write_text(GTK_STYLE)
        (self.home / ".Xdefaults").write_text(f"Xft.dpi: {120 if 'large' in looks else 96}\n")

        inherited = ("PATH", "LD_LIBRARY_PATH", "XDG_DATA_DIRS", "ASAN_OPTIONS", "LSAN_OPTIONS")
        self.env = {
            **{name: os.environ[name] for name in inherited if name in os.environ},
            **{name: str(path) for name, path in folders.items()},
            "ADW_DISABLE_PORTAL": "1",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "no-portals",
            "GDK_DISABLE": "gl,vulkan",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "atspi",
            "LC_ALL": "C.UTF-8",
            **{name: value for look in looks for name, value in LOOKS[look].items()},
        }
        self.env["DISPLAY"] = ":" + self._serve(XVFB)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve_bus("bus")
        self.env["AT_SPI_BUS_ADDRESS"] = self._serve_bus("accessibility-bus")

    def spawn(self, command: list[str], **options: Any) -> subprocess.Popen[str]:
        """Starts a program that will not outlive the world."""
        options.setdefault("env", self.env)
        process = subprocess.Popen(command, text=True, process_group=0, **options)
        self._cleanup.enter_context(process)
        self._cleanup.callback(end, process)
        return process

    def run(self, *command: object) -> str:
        """Runs a program to its end and returns what it printed."""
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.env, text=True, timeout=4 * TIMEOUT)

    def _serve(self, command: list[str]) -> str:
        """Starts a server, and returns the address that it prints once it is ready."""
        with tempfile.TemporaryFile("w+") as log:
            server = self.spawn(command, stdout=subprocess.PIPE, stderr=log)
            assert server.stdout
            if address := str(server.stdout.readline()).strip():
                return address
            log.seek(0)
            raise RuntimeError(f"{command[0]} did not start:\n{log.read()}")

    def _serve_bus(self, name: str) -> str:
        config = self.folder / f"{name}.conf"
        config.write_text(BUS_CONFIG.format(socket=self.folder / "run" / name))
        return self._serve(["dbus-daemon", f"--config-file={config}", "--print-address"])


@contextmanager
def private_world(looks: Sequence[str] = ()) -> Iterator[World]:
    with ExitStack() as cleanup:
        # Meson ends a test that runs too long with SIGTERM; the servers must go with it.
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        cleanup.callback(signal.signal, signal.SIGTERM, before)
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="muster-e2e-"))
        yield World(Path(folder), cleanup, looks)
