#!/usr/bin/python3
# SPDX-License-Identifier: MIT
"""Solves a puzzle in each tab through AT-SPI alone, as a screen reader's user would.

Usage: test-atspi.py TESSERA, on a session bus and a display of its own. Prints TAP.
"""
import os
import re
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

WAIT_LIMIT = 120
BUTTON = "(push |toggle |radio )?button"
LEAVES = ("label", "image", "table cell", "page tab", "scroll bar", "spin button", "slider")


def walk(node):
    """Yields each node with its role. Every question is a round trip on the bus, so it asks few."""
    role = node.getRoleName()
    yield node, role
    if role not in LEAVES:
        for index in range(node.childCount):
            child = node.getChildAtIndex(index)
            if child is not None:
                yield from walk(child)


def wait_for(root, role, pattern, index=-1):
    """A node of that role whose name matches: the last, as a mode button comes before its namesake."""
    deadline = time.monotonic() + WAIT_LIMIT
    seen = []
    while time.monotonic() < deadline:
        try:
            root.clearCache()
            seen = [(node.name, node) for node, its_role in walk(root) if re.fullmatch(role, its_role)]
        except GLib.Error as error:  # The tree changed while it was read.
            print("#", error.message, flush=True)
            continue
        found = [node for name, node in seen if re.search(pattern, name)]
        if found:
            return found[index]
        time.sleep(0.1)
    raise AssertionError(f"no {role} matches {pattern!r} among {[name for name, _ in seen]}")


def act(node, name):
    actions = node.queryAction()
    names = [actions.getName(index) for index in range(actions.nActions)]
    assert actions.doAction(names.index(name))


def press(root, pattern):
    act(wait_for(root, BUTTON, pattern), "click")


def wait_until_pressed(toggle):
    """GTK shows a button held down for a moment before it acts."""
    deadline = time.monotonic() + WAIT_LIMIT
    while not toggle.getState().contains(pyatspi.STATE_PRESSED):
        assert time.monotonic() < deadline, f"{toggle.name} is not pressed"
        time.sleep(0.05)
        toggle.clearCache()


def open_tab(app, title):
    act(wait_for(app, "page tab", f"^{title}$", 0), "click")


def activate_cell(app, pattern):
    act(wait_for(app, "table cell", pattern), "target.activate")


def set_number(app, name, value):
    wait_for(app, "spin button", name).queryValue().currentValue = value


def solve_partition(app):
    open_tab(app, "Partition")
    press(app, "Solve My Grid")
    for name in ("Rows", "Columns", "Groups"):
        set_number(app, name, 2)
    for row, column, digit in ((1, 1, 1), (1, 2, 4), (2, 1, 2), (2, 2, 3)):
        activate_cell(app, f"^Row {row}, column {column}")
        press(app, f"^{digit}$")
        wait_for(app, "table cell", f"^Row {row}, column {column}: {digit}")
    press(app, "Find a Solution$")
    wait_for(app, "table cell", "^Row 1, column 2: 4.*a$")
    wait_for(app, "table cell", "^Row 2, column 1: 2.*b$")


def solve_mills(app):
    open_tab(app, "Mills")
    press(app, "Clear Board")
    wait_for(app, "table cell", "a4: empty")
    for point in ("a1", "d1", "g1"):
        activate_cell(app, f"Point {point}")
    wait_for(app, "table cell", "g1.*[Ww]hite")
    wait_for(app, "label", "^1 mill$")
    press(app, "Clear Board")
    wait_for(app, "table cell", "a1: empty")
    press(app, "^Analyse$")
    wait_for(app, "label", "^A draw with best play$")
    # The book ends within these moves, and then the analysis goes on until it is paused.
    for point in ("d2", "f4", "b4", "g7", "a1", "c5", "e3", "a7", "d7", "g1"):
        activate_cell(app, f"Point {point}: empty")
        wait_for(app, "table cell", f"{point}: (white|black) man")
    wait_for(app, "label", "^Estimate")
    press(app, "^Pause Analysis$")
    wait_for(app, BUTTON, "^Resume Analysis$")
    values = wait_for(app, ".*", "^Values of the legal moves$")
    moves = [cell[0] for cell, role in walk(values) if role == "table cell"]
    quiet_move = next(move for move in moves if not move.name.startswith("g4"))
    point = quiet_move.name[:2]
    act(quiet_move, "click")
    wait_for(app, "table cell", f"{point}: white man")


def solve_product(app):
    open_tab(app, "Product")
    wait_for(app, "text|entry", "^Number n$").queryEditableText().setTextContents("20")
    wait_for(app, "label", "6 . 7 . 7")
    wait_for(app, "label", "294")


def solve_bingo(app):
    open_tab(app, "Bingo")
    press(app, "Clear")
    wait_for(app, "table cell", "^N.?31.*not called")
    for ball in (31, 32, 33, 34):
        activate_cell(app, f"^N.?{ball}.*not called")
    wait_for(app, "label", r"[Ww]ins on call 4\b")


def wait_to_hear(heard, pattern):
    deadline = time.monotonic() + WAIT_LIMIT
    while not any(re.search(pattern, text) for text in heard):
        assert time.monotonic() < deadline, f"nothing matches {pattern!r} among {heard}"
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.02)


def announce_results_and_calls(app):
    """GTK 4.8 has no announcements, so there they come as descriptions of what has the focus."""
    heard = []

    def listen(event):
        heard.append(str(event.any_data))

    events = ("object:announcement", "object:property-change:accessible-description")
    pyatspi.Registry.registerEventListener(listen, *events)
    open_tab(app, "Product")
    wait_for(app, "text|entry", "^Number n$").queryEditableText().setTextContents("21")
    wait_to_hear(heard, "7.*343")
    open_tab(app, "Bingo")
    press(app, "^Game$")
    activate_cell(app, "^G.?50.*not called")
    wait_to_hear(heard, "G.?50")
    pyatspi.Registry.deregisterEventListener(listen, *events)


def find_unnamed(app):
    """GTK 4.8 names a widget after its class when it has no name, and later versions leave it empty."""
    roles = ("push button", "toggle button", "check box", "radio button", "slider", "spin button", "text", "table cell")
    for node, role in walk(app):
        is_wrapper = role in roles and node.childCount > 0 and node[0].getRoleName() == "push button"
        is_libadwaitas = role in roles and node.parent.name == "AdwTab"
        if role in roles and not is_wrapper and not is_libadwaitas and re.match("Gtk|Adw|$", node.name):
            yield f"{role} {[child.name for child, _ in walk(node)]} in {node.parent.name}"


def name_every_control(app):
    modes = {
        "Partition": ("Solver", "Play", "Create"),
        "Mills": ("Count", "Analyse", "Play", "Train"),
        "Product": ("Answer", "Levelling", "Chart"),
        "Bingo": ("Best Card", "Cards", "Game", "Odds"),
    }
    unnamed = []
    for title, names in modes.items():
        open_tab(app, title)
        for name in names:
            button = wait_for(app, BUTTON, f"^{name}$", 0)
            act(button, "click")
            wait_until_pressed(button)
            app.clearCache()
            unnamed += [f"{title}, {name}: {control}" for control in find_unnamed(app)]
    assert not unnamed, "\n".join(unnamed)


def main():
    tests = [solve_partition, solve_mills, solve_product, solve_bingo]
    tests += [announce_results_and_calls, name_every_control]
    desktop = pyatspi.Registry.getDesktop(0)
    with tempfile.TemporaryDirectory() as state:
        environment = dict(os.environ, XDG_STATE_HOME=state, LC_ALL="C.UTF-8", LANGUAGE="en")
        environment.pop("GTK_A11Y", None)
        process = subprocess.Popen([sys.argv[1]], env=environment)
        try:
            app = wait_for(desktop, "application", "(?i)tessera")
            print(f"1..{len(tests)}")
            for number, test in enumerate(tests, 1):
                test(app)
                print(f"ok {number} /atspi/{test.__name__}", flush=True)
        finally:
            process.terminate()
            status = process.wait()
    return status


if __name__ == "__main__":
    sys.exit(main())
