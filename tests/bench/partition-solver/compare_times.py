#!/usr/bin/env python3
# SPDX-License-Identifier: MIT
"""Compare two runs over one corpus on one machine.

Usage: compare_times.py OURS.tsv BASELINE.tsv
Lines start with `name<TAB>verdict<TAB>seconds`, as run_corpus.py, bench-partition-corpus and
cpsat_baseline.py print them.
"""
import statistics
import sys


def read_decided(path: str) -> dict[str, float]:
    with open(path) as run:
        return {row[0]: float(row[2]) for row in map(str.split, run) if row[1] in ("solved", "none")}


if __name__ == "__main__":
    ours, theirs = map(read_decided, sys.argv[1:3])
    ratios = [seconds / ours[name] for name, seconds in theirs.items() if name in ours and seconds >= 0.1]
    print(f"The baseline decided {len(theirs)}, {len(theirs.keys() - ours.keys())} of them missed here.",
          f"{statistics.geometric_mean(ratios):.0f}x faster on the {len(ratios)} that took it 0.1 s or more.")
