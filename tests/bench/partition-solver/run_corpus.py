#!/usr/bin/env python3
# SPDX-License-Identifier: MIT
"""Run tessera-cli over a corpus and check every answer independently.

Usage: run_corpus.py TESSERA_CLI CORPUS.tsv [--seconds 10] [--only REGEX]
A corpus line is `name<TAB>solvable|none|open<TAB>k<TAB>digits`; `open` means that the answer is not known.
Prints `name<TAB>solved|none|timeout|WRONG: why<TAB>seconds`, then a summary. Exits 1 on a wrong answer.
"""
import argparse
import collections
import math
import re
import subprocess
import sys
import time


def fault(digits: str, k: int, labels: list[str]) -> str:
    """Why `labels` is not a solution of the square grid `digits`, or an empty string."""
    n = math.isqrt(len(digits))
    if len(labels) != len(digits):
        return "wrong number of cells"
    groups: dict[str, set[int]] = collections.defaultdict(set)
    for cell, label in enumerate(labels):
        groups[label].add(cell)
    if len(groups) != k or len({len(g) for g in groups.values()}) != 1:
        return "wrong group count or unequal sizes"
    if len({sum(int(digits[c]) for c in g) for g in groups.values()}) != 1:
        return "unequal sums"
    for left in groups.values():
        todo = [left.pop()]
        while todo:
            c = todo.pop()
            reached = left & {c - n, c + n, c - 1 if c % n else -1, c + 1 if c % n < n - 1 else -1}
            left -= reached
            todo += reached
        if left:
            return "a group is not connected"
    return ""


def judge(cli: str, expected: str, k: int, digits: str, seconds: float) -> tuple[str, float]:
    start = time.perf_counter()
    try:
        run = subprocess.run([cli, "partition", "--timeout", str(seconds), "--format", "compact"],
                             input=f"{digits} {k}\n", text=True, capture_output=True, timeout=seconds + 5)
    except subprocess.TimeoutExpired:
        return "WRONG: ignored --timeout", seconds + 5
    spent = time.perf_counter() - start
    if run.returncode == 3:
        return "timeout", spent
    if run.returncode == 1 and run.stdout.strip() == "None":
        return ("WRONG: None for a solvable grid" if expected == "solvable" else "none"), spent
    if run.returncode != 0:
        return f"WRONG: exit status {run.returncode}", spent
    cells = re.findall(r"(\d)([a-z]+)", run.stdout)
    why = "digits changed" if "".join(d for d, _ in cells) != digits else fault(digits, k, [g for _, g in cells])
    return (f"WRONG: {why}" if why else "solved"), spent


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("cli")
    parser.add_argument("corpus")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--only", default="")
    args = parser.parse_args()
    results: dict[str, tuple[str, float]] = {}
    with open(args.corpus) as corpus:
        for name, expected, k, digits in map(str.split, corpus):
            if re.search(args.only, name):
                results[name] = verdict, spent = judge(args.cli, expected, int(k), digits, args.seconds)
                print(name, verdict, f"{spent:.4f}", sep="\t", flush=True)
    decided = {name: spent for name, (verdict, spent) in results.items() if verdict in ("solved", "none")}
    wrong = sum(verdict.startswith("WRONG") for verdict, _ in results.values())
    print(f"{len(decided)} of {len(results)} decided, {sum(t < 1 for t in decided.values())} within 1 s, {wrong} wrong",
          file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
