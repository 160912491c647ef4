"""Takes a picture of each screen: ./dev exec python3 build-aux/screenshots.py FOLDER [SCREEN...]"""

import argparse
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "e2e"))

from driver import LOOKS, session  # noqa: E402
from tour import visit_screens  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("screens", nargs="*")
    parser.add_argument("--look", action="append", choices=LOOKS, default=[])
    parser.add_argument("--size", nargs=2, type=int, metavar=("WIDTH", "HEIGHT"))
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    with session(looks=options.look) as app:
        for screen in visit_screens(app):
            if screen in options.screens or not options.screens:
                app.wait_gone(re.compile("^Today is now"))
                picture = options.folder / f"{screen}.png"
                if options.size:
                    usual = app.windows()[0][-2:]
                    app.resize(*options.size)
                    app.screenshot(picture)
                    app.resize(*usual)
                else:
                    app.screenshot(picture)


if __name__ == "__main__":
    main()
