# SPDX-License-Identifier: GPL-3.0-or-later
"""Each screen names all its controls, and fits a small laptop with no warning from GTK."""

from driver import session
from tour import visit_screens

with session() as app:
    for screen in visit_screens(app):
        for size in ((1024, 600), (1280, 800)):
            app.resize(*size)
            assert app.unnamed_controls() == [], screen
            app.check()
