# SPDX-License-Identifier: GPL-3.0-or-later
"""The app's widgets, as the accessibility bus and probe.c show them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .world import TIMEOUT

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"
PROBE = "test.Probe"
PARENT_COORDINATES = 2
STATES = {"checked": 4, "expanded": 10, "focused": 12, "pressed": 20, "selected": 23, "enabled": 24}

FIELDS = {"text box", "search box", "spin button"}
CONTROLS = FIELDS | {
    "button", "checkbox", "combo box", "link", "menu item", "menu item checkbox",
    "menu item radio", "radio", "slider", "switch", "tab", "toggle button",
}  # fmt: skip


class Bus:
    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def call(self, peer: str, path: str, method: str, signature: str = "", *values: object) -> Any:
        """Calls `interface.Method` and returns its one result, if it has one."""
        reply = self.connection.call_sync(*self._message(peer, path, method, signature, *values))
        return reply.unpack()[0] if reply.n_children() else None

    def call_all(self, calls: list[tuple[Any, ...]]) -> list[Any]:
        """Sends many calls at once, which a busy machine answers far sooner than one by one.

        Each result is a GLib.Variant, or None if the call failed.
        """
        results: dict[int, Any] = {}

        def finish(connection: Any, result: Any, index: int) -> None:
            try:
                results[index] = connection.call_finish(result).get_child_value(0)
            except GLib.Error:
                results[index] = None

        for index, call in enumerate(calls):
            self.connection.call(*self._message(*call), finish, index)
        context = GLib.MainContext.default()
        while len(results) < len(calls):
            context.iteration(True)
        return [results[index] for index in range(len(calls))]

    def has(self, name: str) -> bool:
        daemon = "org.freedesktop.DBus"
        return bool(self.call(daemon, "/", f"{daemon}.NameHasOwner", "s", name))

    def probe(self, method: str, signature: str = "", *values: object) -> Any:
        return self.call(PROBE, "/", f"{PROBE}.{method}", signature, *values)

    @staticmethod
    def _message(
        peer: str, path: str, method: str, signature: str = "", *values: object
    ) -> tuple[Any, ...]:
        interface, _, member = method.rpartition(".")
        arguments = GLib.Variant(f"({signature})", values) if signature else None
        flags = Gio.DBusCallFlags.NONE
        return (peer, path, interface, member, arguments, None, flags, int(TIMEOUT * 1000), None)


class Place(NamedTuple):
    """Where a widget lies on its surface, which is its window's or its popover's."""

    window: int
    surface: int
    x: int
    y: int
    width: int
    height: int
    layer: int
    takes_click: bool


@dataclass(eq=False)
class Node:
    """A widget. Its name and children are as last seen; its properties are read afresh."""

    tree: "Tree" = field(repr=False)
    path: str = field(repr=False)
    parent: "Node | None" = field(default=None, repr=False)
    role: str = ""
    name: str = ""
    children: list["Node"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestor(self, role: str) -> "Node":
        assert self.parent, f"no ancestor is a {role}"
        return self.parent if self.parent.role == role else self.parent.ancestor(role)

    def has_state(self, state: str) -> bool:
        """Whether it is checked, enabled, expanded, focused, pressed or selected."""
        return bool(self._call("Accessible.GetState")[0] >> STATES[state] & 1)

    @property
    def text(self) -> str:
        """What a field holds, or the name of anything else."""
        return self.widget_text() if self.role in FIELDS else self.name

    def widget_text(self) -> str:
        return str(self.tree.session.probe("GetText", "i", self.handle))

    def fill(self, text: str) -> None:
        """Replaces an entry's text at a stroke, with no keys."""
        self._call("EditableText.SetTextContents", "s", text)

    @property
    def handle(self) -> int:
        return int(self._call("Component.GetExtents", "u", PARENT_COORDINATES)[0])

    @property
    def place(self) -> Place:
        return Place(*self.tree.session.probe("Locate", "i", self.handle))

    def dump(self, depth: int = 0) -> str:
        """The tree from here, less the boxes that only lay things out."""
        if not self.name and self.role in ("generic", "group", "tab panel"):
            return "".join(child.dump(depth) for child in self.children)
        content = f" = {self.text!r}" if self.role in FIELDS else ""
        below = "".join(child.dump(depth + 1) for child in self.children)
        return f"{'  ' * depth}{self.role} {self.name!r}{content}\n{below}"

    def _call(self, method: str, *arguments: Any) -> Any:
        return self.tree.bus.call(self.tree.peer, self.path, f"org.a11y.atspi.{method}", *arguments)


class Tree:
    def __init__(self, bus: Bus, session: Bus, peer: str) -> None:
        self.bus = bus
        self.session = session
        self.peer = peer
        self._roles: dict[str, str] = {}

    def read(self, start: Node | None = None) -> Node:
        """Reads the whole tree, or the part from one widget down, a level at a time."""
        top = Node(self, start.path, start.parent) if start else Node(self, ROOT)
        level = [top]
        while level:
            self._read_level(level)
            level = [child for node in level for child in node.children]
        return top

    def _read_level(self, level: list[Node]) -> None:
        new = [node.path for node in level if node.path not in self._roles]
        get = "org.freedesktop.DBus.Properties.Get"
        replies = iter(
            self.bus.call_all(
                [(self.peer, path, f"{ACCESSIBLE}.GetRoleName") for path in new]
                + [(self.peer, node.path, get, "ss", ACCESSIBLE, "Name") for node in level]
                + [(self.peer, node.path, f"{ACCESSIBLE}.GetChildren") for node in level]
            )
        )
        # A widget that went away meanwhile answers None, and stays an empty leaf.
        for path, role in zip(new, replies):
            if role is not None:
                self._roles[path] = role.get_string()
        for node, name in zip(level, replies):
            node.role = self._roles.get(node.path, "")
            node.name = "" if name is None else name.get_variant().get_string()
            if not node.name and "menu item" in node.role:  # GTK 4.18 gives these no name
                node.name = re.sub("_(.)", r"\1", node.widget_text())
        for node, children in zip(level, replies):
            for index in range(0 if children is None else children.n_children()):
                path = children.get_child_value(index).get_child_value(1).get_string()
                node.children.append(Node(self, path, node))
