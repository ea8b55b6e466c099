#!/usr/bin/env python3
# SPDX-License-Identifier: MIT
"""The partition puzzle modelled for OR-Tools CP-SAT: what an engineer would write instead.

Usage: cpsat_baseline.py CORPUS.tsv [SECONDS] [WORKERS]
Prints `name<TAB>solved|none|timeout<TAB>seconds`. The time is the solver's alone: building the
model in Python is not counted. Groups of up to 9 cells use an exact-cover model over all valid
groups; larger ones use labels, with connectivity by a rooted tree in each group.

Set-up: micromamba create -y -p DIR -c conda-forge ortools-python python=3.10 "numpy<2" pandas
"""
import math
import sys
from collections.abc import Iterator

from ortools.sat.python import cp_model


def valid_groups(values: list[int], near: list[list[int]], size: int, target: int) -> Iterator[list[int]]:
    def grow(group: list[int], untried: list[int], seen: set[int], total: int) -> Iterator[list[int]]:
        while untried:
            cell = untried.pop()
            new_total, left = total + values[cell], size - len(group) - 1
            if new_total > target or new_total + 9 * left < target:
                continue
            if left == 0:
                yield group + [cell]
                continue
            fresh = [c for c in near[cell] if c > root and c not in seen]
            yield from grow(group + [cell], untried + fresh, seen | set(fresh), new_total)

    for root in range(len(values)):
        yield from grow([], [root], {root}, 0)


def cover_model(model: cp_model.CpModel, values: list[int], near: list[list[int]], size: int, target: int) -> None:
    covering: list[list[cp_model.IntVar]] = [[] for _ in values]
    for group in valid_groups(values, near, size, target):
        chosen = model.NewBoolVar("")
        for cell in group:
            covering[cell].append(chosen)
    for options in covering:
        model.AddExactlyOne(options)


def tree_model(model: cp_model.CpModel, values: list[int], near: list[list[int]], size: int, target: int) -> None:
    cells, k = range(len(values)), len(values) // size
    member = [[model.NewBoolVar("") for _ in range(k)] for _ in cells]
    label = [model.NewIntVar(0, k - 1, "") for _ in cells]
    depth = [model.NewIntVar(0, size - 1, "") for _ in cells]
    root = [model.NewBoolVar("") for _ in cells]
    model.Add(sum(root) == k)
    model.Add(label[0] == 0)
    for g in range(k):
        model.Add(sum(member[c][g] for c in cells) == size)
        model.Add(sum(values[c] * member[c][g] for c in cells) == target)
    for c in cells:
        model.AddExactlyOne(member[c])
        model.AddMapDomain(label[c], member[c])
        parents = [model.NewBoolVar("") for _ in near[c]]
        model.AddExactlyOne(parents + [root[c]])
        for is_parent, p in zip(parents, near[c]):
            model.Add(label[c] == label[p]).OnlyEnforceIf(is_parent)
            model.Add(depth[c] > depth[p]).OnlyEnforceIf(is_parent)


def solve(digits: str, k: int, seconds: float, workers: int) -> tuple[str, float]:
    values, n = [int(d) for d in digits], math.isqrt(len(digits))
    if len(values) % k or sum(values) % k:
        return "none", 0.0
    near = [[d for d, ok in ((c - n, c >= n), (c + n, c + n < n * n), (c - 1, c % n), (c + 1, c % n < n - 1)) if ok]
            for c in range(n * n)]
    size, model = len(values) // k, cp_model.CpModel()
    (cover_model if size <= 9 else tree_model)(model, values, near, size, sum(values) // k)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = workers
    verdicts = {cp_model.OPTIMAL: "solved", cp_model.FEASIBLE: "solved", cp_model.INFEASIBLE: "none"}
    return verdicts.get(solver.Solve(model), "timeout"), solver.WallTime()


if __name__ == "__main__":
    limit = float(sys.argv[2]) if len(sys.argv) > 2 else 10.0
    threads = int(sys.argv[3]) if len(sys.argv) > 3 else 2
    with open(sys.argv[1]) as corpus:
        for line in corpus:
            name, _expected, groups, grid = line.split()
            verdict, spent = solve(grid, int(groups), limit, threads)
            print(name, verdict, f"{spent:.4f}", sep="\t", flush=True)
