"""Takes a picture of each screen: ./dev exec python3 build-aux/screenshots.py FOLDER [SCREEN...]"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "e2e"))

from driver import session  # noqa: E402
from tour import visit_screens  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("screens", nargs="*")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    with session() as app:
        for screen in visit_screens(app):
            if screen in options.screens or not options.screens:
                app.screenshot(options.folder / f"{screen}.png", dark=options.dark)


if __name__ == "__main__":
    main()
