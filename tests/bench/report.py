"""One line for each measure, the same in every benchmark."""

import argparse
import math


def arguments(doc, argv):
    parser = argparse.ArgumentParser(description=doc)
    parser.add_argument("--quick", action="store_true", help="a smaller run, whose figures are only a guide")
    return parser.parse_args(argv)


def percentile(values, rank):
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * rank / 100) - 1)] if ordered else math.nan


def note(measure, figure):
    print(f"{measure:<58} {figure}", flush=True)


def check(measure, figure, target, met):
    note(measure, f"{figure:<24} target: {target:<14} {'met' if met else 'MISSED'}")


def at_most(measure, value, limit, unit="", digits=0):
    check(measure, f"{value:,.{digits}f}{unit}", f"<= {limit:g}{unit}", value <= limit)
