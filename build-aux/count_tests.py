"""Prints "N passed, N failed" for a meson test log, counting each case of a test program."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count(log: Path) -> Counter[str]:
    totals: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        cases = re.findall(r"^ok \d+.*", test.get("stdout", ""), re.MULTILINE)
        skipped = sum("# SKIP" in case for case in cases)
        totals.update(passed=len(cases) - skipped, skipped=skipped)
        if test["result"] not in ("OK", "SKIP"):
            totals["failed"] += 1
        elif not cases:
            totals["skipped" if test["result"] == "SKIP" else "passed"] += 1
    return totals


def main() -> None:
    totals = count(Path(sys.argv[1]))
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")


if __name__ == "__main__":
    main()
