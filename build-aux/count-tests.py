#!/usr/bin/env python3
# SPDX-License-Identifier: MIT
"""Prints `N passed, N failed` for the last `meson test` in each build folder that is named.

Meson counts programs; this counts the test cases inside them.
"""
import argparse
import collections
import json
import pathlib
import re


def count(build: pathlib.Path) -> collections.Counter[str]:
    totals: collections.Counter[str] = collections.Counter()
    log = build / "meson-logs" / "testlog.json"
    if not log.exists():
        return collections.Counter(failed=1)
    for line in log.read_text().splitlines():
        program = json.loads(line)
        cases = re.findall(r"^ok \d+.*$", program["stdout"], re.MULTILINE)
        skipped = sum("# SKIP" in case for case in cases)
        totals.update(passed=len(cases) - skipped, skipped=skipped)
        if program["result"] not in ("OK", "SKIP"):
            totals["failed"] += 1
        elif not cases:
            totals["passed" if program["result"] == "OK" else "skipped"] += 1
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+", type=pathlib.Path)
    parser.add_argument("--passed", type=int, default=0, help="other checks that passed")
    parser.add_argument("--failed", type=int, default=0, help="other checks that failed")
    arguments = parser.parse_args()
    totals = collections.Counter(passed=arguments.passed, failed=arguments.failed)
    for build in arguments.builds:
        totals.update(count(build))
    if totals["skipped"]:
        print(f"Skipped: {totals['skipped']}")
    print(f"{totals['passed']} passed, {totals['failed']} failed")


if __name__ == "__main__":
    main()
