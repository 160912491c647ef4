# SPDX-License-Identifier: GPL-3.0-or-later
"""Works the app as a person would: with the pointer and the keyboard."""

import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar

from gi.repository import GLib

from .catalogue import Catalogue
from .tree import CONTROLS, FIELDS, PROBE, Bus, Node, Place
from .world import TIMEOUT, World, end, poll

T = TypeVar("T")
Name = str | re.Pattern[str]
Target = Name | Node
Point = tuple[float, float]

ACCESSIBLE = "org.a11y.atspi.Accessible"
GET_PROPERTY = "org.freedesktop.DBus.Properties.Get"
ROOT = "/org/a11y/atspi/accessible/root"
REGISTRY = "org.a11y.atspi.Registry"
REGISTRY_PROGRAMS = ("/usr/libexec/at-spi2-registryd", "/usr/lib/at-spi2-registryd")
COMPLAINT = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*|ERROR: \w+Sanitizer|runtime error:")
DOUBLE_CLICK_DISTANCE = 5
DRAG_STEPS = 6
MOST_TABS = 80


class Window(NamedTuple):
    xid: int
    title: str
    modal: bool
    active: bool
    width: int
    height: int


def is_named(control: Node) -> bool:
    """Left to itself, a drop-down takes its name from its choice, which is its last label."""
    is_choice = control.role == "combo box" and control.name == list(control.walk())[-1].name
    return bool(control.name.strip()) and not is_choice


class App:
    """A target is an exact accessible name, a compiled pattern, or a Node from find().

    `role` is GTK's name for it, as dump() prints it, and `within` is a target to look inside.
    Every action waits until its target can take it, and then until the app has drawn the result.
    """

    def __init__(self, world: World, command: list[str], env: dict[str, str]) -> None:
        self.world = world
        self.home = world.home
        self.command = command
        self.env = env
        self.catalogue = Catalogue()
        self._log = world.folder / "app.log"
        self._log.touch()
        self._process: subprocess.Popen[str] | None = None
        self._tree: Node | None = None
        self._window = 0
        self._session = Bus(world.env["DBUS_SESSION_BUS_ADDRESS"])
        self._bus = Bus(world.env["AT_SPI_BUS_ADDRESS"])
        registry = next(path for path in REGISTRY_PROGRAMS if Path(path).exists())
        world.spawn([registry], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.wait(lambda: self._bus.has(REGISTRY), "the accessibility registry")

    # Starting and stopping

    def start(self, *args: str | Path, env: dict[str, str] | None = None) -> None:
        self._launch([*self.command, *map(str, args)], env or {})

    def double_click_file(self, file: Path, sandbox: Sequence[str] = ()) -> None:
        """Starts whichever installed app opens the file, as a file manager would."""
        # The pipe stays open, and so the shell stays too, for as long as the app runs.
        self._launch([*sandbox, "sh", "-c", 'gio open "$0" | cat', str(file)], {})

    def _launch(self, command: list[str], env: dict[str, str]) -> None:
        assert self._process is None, "the app is already running"
        with self._log.open("a") as log:
            self._process = self.world.spawn(
                command,
                env={**self.world.env, **self.env, **env},
                cwd=self.home,
                stdout=log,
                stderr=log,
            )
        self.wait(self._registered, "the app to start")
        self._tree = Node(self._session)
        self._window = self.wait(self.windows, "a window")[0].xid
        self._keep_on_screen()

    def quit(self) -> None:
        """Quits with Ctrl+Q, and checks that the app ends well."""
        self._focus()
        self._xdotool("key", "ctrl+q")
        self._see_out()

    def end_with(self, number: int) -> None:
        """Sends a signal, and checks that the app ends well."""
        assert self._process, "the app is not running"
        self._process.send_signal(number)
        self._see_out()

    def wait_end(self) -> int:
        """Waits for the app to end by itself, and returns its status."""
        process = self._process
        assert process, "the app is not running"
        if not poll(lambda: process.poll() is not None):
            self.fail("the app did not end")
        self._process = self._tree = None
        return process.returncode

    def _see_out(self) -> None:
        if status := self.wait_end():
            self.fail(f"the app did not quit cleanly (status {status})")
        self.kill()

    def kill(self) -> None:
        """Ends the app with no chance to save."""
        if self._process:
            end(self._process, signal.SIGKILL)
        self._process = self._tree = None
        self.wait(lambda: not self._session.has(PROBE) and not self._peers(), "the app to go")

    def restart(self, *args: str | Path) -> None:
        self.quit()
        self.start(*args)

    def check(self) -> None:
        """Fails if the app has logged a warning or has died."""
        if COMPLAINT.search(self._log.read_text(errors="replace")):
            self.fail("the app logged a warning")
        if self._process and self._process.poll() is not None:
            self.fail(f"the app ended with status {self._process.returncode}")

    def fail(self, reason: str) -> NoReturn:
        with tempfile.NamedTemporaryFile(prefix="muster-", suffix=".png", delete=False) as picture:
            self.world.run("import", "-window", "root", picture.name)
        tree = ""
        with suppress(GLib.Error):
            tree = self.dump() if self._tree else ""
        # Meson shows only the end of the output, which must be the traceback and not the tree.
        print(tree, self._log.read_text(errors="replace"), sep="", file=sys.stderr)
        raise AssertionError(f"{reason}\nScreenshot: {picture.name}")

    # Looking

    def wait(self, condition: Callable[[], T | None], what: str, timeout: float = TIMEOUT) -> T:
        """Returns the condition's first true value."""

        def attempt() -> T | None:
            self.check()
            with suppress(GLib.Error):  # a widget went away while it was being read
                return condition()
            return None

        return poll(attempt, timeout) or self.fail(f"gave up waiting for {what}")

    def find_all(
        self, name: Name | None = None, role: str | None = None, within: Target | None = None
    ) -> list[Node]:
        """The widgets showing now, in reading order. Does not wait."""
        return [
            node
            for node in self._nodes(within)
            if role in (None, node.role) and (name is None or self._matches(name, node.name))
        ]

    def find(
        self,
        name: Name | None = None,
        role: str | None = None,
        within: Target | None = None,
        timeout: float = TIMEOUT,
    ) -> Node:
        """Waits for a widget. Of several, it takes the topmost, and a control before a label."""
        what = f"{role or 'widget'} {name!r} within {within!r}"
        return self.wait(lambda: self._ranked(name, role, within), what, timeout)[0]

    def shows(self, text: Name, within: Target | None = None) -> bool:
        """Whether the text is now part of any name or field."""
        pattern = re.compile(re.escape(text)) if isinstance(text, str) else text
        return any(self._matches(pattern, node.text) for node in self._nodes(within))

    def wait_text(self, text: Name, within: Target | None = None) -> None:
        self.wait(lambda: self.shows(text, within), f"the text {text!r}")

    def wait_gone(self, text: Name, within: Target | None = None) -> None:
        self.wait(lambda: not self.shows(text, within), f"the text {text!r} to go")

    def unnamed_controls(self) -> list[str]:
        """Each control that a screen reader could not name, with the nearest name above it."""
        found = []
        for node in self._nodes(None):
            if node.role in CONTROLS and not is_named(node):
                above = node
                while not above.name and above.parent:
                    above = above.parent
                found.append(f"{node.role} in {above.role} {above.name!r}")
        return found

    def dump(self, within: Target | None = None) -> str:
        assert self._tree, "the app is not running"
        top = self._resolve(within) if within else self._tree
        return "".join(node.dump() for node in top.read()[:1])

    def read_as_screen_reader(self) -> list[tuple[int, str]]:
        """The depth and name of each widget, from the accessibility bus itself. It is slow."""
        peer = self._peers()[0]

        def read_below(parent: str, depth: int) -> Iterator[tuple[int, str]]:
            for _, path in self._bus.call(peer, parent, f"{ACCESSIBLE}.GetChildren"):
                yield depth, self._bus.call(peer, path, GET_PROPERTY, "ss", ACCESSIBLE, "Name")
                yield from read_below(path, depth + 1)

        return list(read_below(ROOT, 0))

    # The pointer

    def click(
        self,
        target: Target,
        role: str | None = None,
        within: Target | None = None,
        *,
        at: Point | None = None,
        button: int = 1,
        count: int = 1,
        holding: str | None = None,
    ) -> None:
        """Clicks the middle, or `at` pixels from the top left, perhaps holding "ctrl" or so."""
        self.hover(target, role, within, at=at)
        # Clicks that were asked for apart never join up, however soon one follows another.
        self._session.probe("SetDoubleClickDistance", "i", DOUBLE_CLICK_DISTANCE * (count > 1))
        if holding:
            self._xdotool("keydown", holding)
        for _ in range(count):
            self._work_button("mousedown", button)
            self._work_button("mouseup", button)
        if holding:
            self._xdotool("keyup", holding)
            self.windows()

    def double_click(
        self, target: Target, role: str | None = None, within: Target | None = None
    ) -> None:
        self.click(target, role, within, count=2)

    def right_click(
        self, target: Target, role: str | None = None, within: Target | None = None
    ) -> None:
        self.click(target, role, within, button=3)

    def hover(
        self,
        target: Target,
        role: str | None = None,
        within: Target | None = None,
        *,
        at: Point | None = None,
    ) -> None:
        def point_at() -> bool:
            node = self._reach(target, role, within)
            place = node.place
            if place.takes_click:
                self._window = place.window
                self._focus()
                self._move(place.surface, self._point(place, at))
            # Meanwhile a timer or a worker may have moved it, or put something over it.
            return place.takes_click and node.place == place

        self.wait(point_at, f"{target!r} to stay under the pointer")

    def drag(
        self, source: Target, goal: Target, start: Point | None = None, stop: Point | None = None
    ) -> None:
        """Drags within one window; `start` and `stop` are like click()'s `at`."""
        self.hover(source, at=start)
        x0, y0 = self._point(self._reach(source).place, start)
        self._work_button("mousedown", 1)
        place = self._reach(goal).place
        x1, y1 = self._point(place, stop)
        for step in range(1, DRAG_STEPS + 1):
            part = step / DRAG_STEPS
            self._move(place.surface, (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part))
        self._work_button("mouseup", 1)

    # The keyboard

    def press(self, *keys: str) -> None:
        """Presses keys by their X names, such as "Return" or "ctrl+shift+z"."""
        for key in keys:
            self._focus()
            self._xdotool("key", key)
        self.windows()

    def wait_focus(self, name: Name) -> None:
        def has_focus() -> bool:
            return any(node.has_state("focused") for node in self.find_all(name))

        self.wait(has_focus, f"the focus to be on {name!r}")

    def tab_to(self, name: Name, key: str = "Tab") -> None:
        """Presses a key until the focus is on a widget."""
        nodes = self.wait(lambda: self.find_all(name), f"widget {name!r}")
        for _ in range(MOST_TABS):
            if any(node.has_state("focused") for node in nodes):
                return
            self.press(key)
        self.fail(f"{key} does not reach {name!r}")

    def type(self, text: str) -> None:
        # xdotool borrows a key for each character that the keyboard lacks, and gives it back
        # before a busy app has read it; such characters go in by their code instead.
        for run in re.findall(r"[\0-\x7f]+|.", text):
            if run.isascii():
                self._focus()
                self._xdotool("type", "--delay", 1, "--", run)
            else:
                self.press("ctrl+shift+u", *f"{ord(run):x}", "space")
        self.windows()

    def copy(self, text: str) -> None:
        """Puts text on the clipboard, as another program would."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = ["xclip", "-selection", "clipboard"]
        file = self.world.folder / "clipboard"
        file.write_text(text)
        self.world.spawn([*command, "-quiet", str(file)], **quiet)

        def is_there() -> bool:
            read = subprocess.run([*command, "-o"], env=self.world.env, capture_output=True)
            return read.stdout.decode() == text

        self.wait(is_there, "the clipboard to have the text")

    def set_text(
        self, target: Target, text: object, within: Target | None = None, then: str | None = None
    ) -> None:
        """Types over an entry or spin button. A spin button is then left, so that it commits."""

        def fields() -> list[Node]:
            return [node for node in self._ranked(target, None, within) if node.role in FIELDS]

        field = self.wait(fields, f"a field {target!r}")[0]
        place = self._reach(field).place
        spins = field.role == "spin button"
        self.click(field, at=(8, place.height / 2) if spins else None)
        self.press("ctrl+a")
        if str(text):
            self.type(str(text))
        else:
            self.press("BackSpace")
        if then or spins:
            self.press(then or "Tab")

    def choose(self, target: Target, option: Name, within: Target | None = None) -> None:
        """Opens a drop-down, combo row or menu button, and picks from it."""
        self.click(target, within=within)
        self.click(option)

    def choose_file(self, path: str | Path) -> None:
        """Answers the open, save or folder dialog that the app is showing."""
        dialog = self.wait(lambda: [w for w in self.windows() if w.modal], "a file dialog")[0]
        self.press("ctrl+l")

        def in_dialog(role: str, *states: str) -> list[Node]:
            nodes = [node for node in self.find_all(role=role) if node.place.window == dialog.xid]
            return [node for node in nodes if all(map(node.has_state, states))]

        # Typing would race with the entry's completion.
        self.wait(lambda: in_dialog("text box"), "the file dialog's entry")[0].fill(str(path))
        self.wait(lambda: in_dialog("button", "default", "enabled"), f"the dialog to allow {path}")

        def closed() -> bool:
            return all(window.xid != dialog.xid for window in self.windows())

        def accepted() -> bool:
            # A list of completions may take the first Enter.
            self._xdotool("key", "Return")
            return bool(poll(closed, TIMEOUT / 10))

        self.wait(accepted, f"the file dialog to accept {path}")

    # Windows

    def windows(self) -> list[Window]:
        """Lets the app catch up with its input, and lists its windows, oldest first."""
        try:
            return sorted(Window(*window) for window in self._session.probe("Settle"))
        except GLib.Error as error:
            self.fail(f"the app does not answer: {error.message}")

    def switch_to(self, title: Name) -> Node:
        """Brings a window forward for keys and screenshots. Returns it, for use as `within`."""
        window = self.find(title, "window")
        self._window = window.place.window
        self._focus()
        return window

    def resize(self, width: int, height: int) -> None:
        self._xdotool("windowsize", self._focus().xid, width, height)
        self.wait(lambda: self._focus()[-2:] == (width, height), f"a size of {width}x{height}")
        self._keep_on_screen()

    def gtk_version(self) -> tuple[int, ...]:
        interface = "org.a11y.atspi.Application"
        version = self._bus.call(self._peers()[0], ROOT, GET_PROPERTY, "ss", interface, "Version")
        return tuple(map(int, version.split(".")))

    def set_dark(self, dark: bool) -> None:
        self._session.probe("SetDark", "b", dark)
        self.windows()

    def screenshot(self, path: str | Path, dark: bool | None = None) -> None:
        """Saves the front window with its popovers; `dark` changes the style from now on."""
        if dark is not None:
            self.set_dark(dark)
        window = self._focus()
        self._move(window.xid, (window.width + 1, window.height + 1))
        area = f"{window.width}x{window.height}+0+0"
        self.world.run("import", "-silent", "-window", "root", "-crop", area, "+repage", path)

    def _matches(self, name: Name, text: str) -> bool:
        texts = self.catalogue.readings(text)
        return name in texts if isinstance(name, str) else any(map(name.search, texts))

    def _peers(self) -> list[str]:
        return [peer for peer, _ in self._bus.call(REGISTRY, ROOT, f"{ACCESSIBLE}.GetChildren")]

    def _registered(self) -> list[str]:
        return self._peers() if self._session.has(PROBE) else []

    def _resolve(self, target: Target) -> Node:
        return target if isinstance(target, Node) else self.find(target)

    def _nodes(self, within: Target | None) -> list[Node]:
        """The widgets that are showing."""
        assert self._tree, "the app is not running"
        nodes = (within if isinstance(within, Node) else self._tree).read()
        if within is not None and not isinstance(within, Node):
            scopes = [node for node in nodes if self._matches(within, node.name)]
            nodes = list(dict.fromkeys(node for scope in scopes for node in scope.walk()))
        return [node for node in nodes if node.is_showing]

    def _ranked(self, target: Target | None, role: str | None, within: Target | None) -> list[Node]:
        if isinstance(target, Node):
            return [target]
        found = self.find_all(target, role, within)
        return sorted(found, key=lambda node: (-node.place.layer, node.role not in CONTROLS))

    def _reach(self, target: Target, role: str | None = None, within: Target | None = None) -> Node:
        """Waits until a target is in view, enabled and uncovered."""

        def reach() -> Node | None:
            for node in self._ranked(target, role, within):
                self._session.probe("Reveal", "i", node.handle)
                self.windows()
                if node.place.takes_click:
                    return node
            return None

        return self.wait(reach, f"{role or 'widget'} {target!r} within {within!r} to take a click")

    def _focus(self) -> Window:
        """Does a window manager's job: a modal window has the keyboard, or else the last used."""

        def focused() -> Window | None:
            window = max(self.windows(), key=lambda w: (w.modal, w.xid == self._window, -w.xid))
            if window.active:
                return window
            xid = window.xid
            with suppress(subprocess.CalledProcessError):  # it may not be on the screen yet
                self._xdotool("windowmove", xid, 0, 0, "windowraise", xid, "windowfocus", xid)
            return None

        return self.wait(focused, "the keyboard focus")

    def _keep_on_screen(self) -> None:
        """From right to left, GTK 4.22 grows a window leftwards."""
        self._xdotool("windowmove", self._focus().xid, 0, 0)

    @staticmethod
    def _point(place: Place, at: Point | None) -> Point:
        x, y = at or (place.width / 2, place.height / 2)
        return (place.x + x, place.y + y)

    def _move(self, surface: int, point: Point) -> None:
        self._xdotool("mousemove", "--window", surface, *map(round, point))
        self.windows()

    def _work_button(self, command: str, button: int) -> None:
        """The app must see a press before the button comes up. GTK asks the server about the
        pointer as it begins a frame, and cancels a click whose button is not down."""
        self._xdotool(command, button)
        self.windows()

    def _xdotool(self, *words: object) -> None:
        self.world.run("xdotool", *words)
