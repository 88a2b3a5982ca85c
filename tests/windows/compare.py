"""Compares two systems' output from `numbers`. Only the last bits of sines and powers may differ."""

import csv
import math
import sys


def agree(one, other):
    try:
        return one == other or math.isclose(float(one), float(other), rel_tol=1e-9, abs_tol=1e-9)
    except ValueError:
        return False


lessons, inexact, wrong = [], set(), set()
with open(sys.argv[1], encoding="utf-8") as first, open(sys.argv[2], encoding="utf-8") as second:
    for expected, actual in zip(csv.reader(first), csv.reader(second), strict=True):
        if len(expected) == 1 and not expected[0].isdigit() and expected[0] != "frame":
            lessons.append(expected[0])
        if expected != actual:
            is_close = len(expected) == len(actual) and all(map(agree, expected, actual))
            (inexact if is_close else wrong).add(lessons[-1])
print(f"{len(lessons)} lessons. Within 1e-9 but not exact: {sorted(inexact - wrong)}. Wrong: {sorted(wrong)}.")
sys.exit(1 if wrong or not lessons else 0)
