# SPDX-License-Identifier: GPL-3.0-or-later
"""The app's widgets, as a screen reader would find them. They come from probe.c."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .world import TIMEOUT

PROBE = "test.Probe"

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
        interface, _, member = method.rpartition(".")
        arguments = GLib.Variant(f"({signature})", values) if signature else None
        flags, timeout = Gio.DBusCallFlags.NONE, int(TIMEOUT * 1000)
        reply = self.connection.call_sync(
            peer, path, interface, member, arguments, None, flags, timeout, None
        )
        if reply.get_type_string() == "(as)":  # unpack() takes far longer over a whole tree
            return reply.get_child_value(0).get_strv()
        return reply.unpack()[0] if reply.n_children() else None

    def has(self, name: str) -> bool:
        daemon = "org.freedesktop.DBus"
        return bool(self.call(daemon, "/", f"{daemon}.NameHasOwner", "s", name))

    def probe(self, method: str, signature: str = "", *values: object) -> Any:
        return self.call(PROBE, "/", f"{PROBE}.{method}", signature, *values)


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
    """A widget. Its fields are as last seen; its properties are read afresh."""

    session: Bus = field(repr=False)
    handle: int = field(default=0, repr=False)
    parent: "Node | None" = field(default=None, repr=False)
    role: str = ""
    name: str = ""
    is_showing: bool = field(default=False, repr=False)
    children: list["Node"] = field(default_factory=list, repr=False)

    def read(self) -> list["Node"]:
        """This widget and all below it as they are now, in reading order; none if it has gone."""
        nodes = [] if self.handle else [Node(self.session, role="application")]
        trail = [self.parent, *nodes]
        for line in self._probe("Read"):
            depth, handle, is_showing, role, name = line.split(" ", 4)
            del trail[int(depth) + 1:]
            parent = trail[-1]
            role = role.replace("-", " ")
            node = Node(self.session, int(handle), parent, role, name, is_showing == "1")
            if not name and "menu item" in role:  # GTK 4.18 gives these no name
                node.name = re.sub("_(.)", r"\1", node.widget_text())
            if parent and nodes:
                parent.children.append(node)
            trail.append(node)
            nodes.append(node)
        return nodes

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestor(self, role: str) -> "Node":
        assert self.parent, f"no ancestor is a {role}"
        return self.parent if self.parent.role == role else self.parent.ancestor(role)

    def has_state(self, state: str) -> bool:
        """Whether it is checked, default, enabled, expanded, focused, pressed or selected."""
        return bool(self._probe("HasState", state))

    @property
    def text(self) -> str:
        """What a field holds, or the name of anything else."""
        return self.widget_text() if self.role in FIELDS else self.name

    def widget_text(self) -> str:
        return str(self._probe("GetText"))

    def fill(self, text: str) -> None:
        """Replaces an entry's text at a stroke, with no keys."""
        self._probe("SetText", text)

    @property
    def place(self) -> Place:
        return Place(*self._probe("Locate"))

    def dump(self, depth: int = 0) -> str:
        """The tree from here, less the boxes that only lay things out."""
        if not self.name and self.role in ("generic", "group", "tab panel"):
            return "".join(child.dump(depth) for child in self.children)
        content = f" = {self.text!r}" if self.role in FIELDS else ""
        below = "".join(child.dump(depth + 1) for child in self.children)
        return f"{'  ' * depth}{self.role} {self.name!r}{content}\n{below}"

    def _probe(self, method: str, *texts: str) -> Any:
        return self.session.probe(method, "i" + "s" * len(texts), self.handle, *texts)
