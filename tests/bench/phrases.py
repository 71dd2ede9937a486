"""Types each phrase of a set in its own position, and counts what comes of them.

A set has one JSON object a line: `grid` (rows, with dots for gaps), `rack`, `bunch` (a count), `say` and `want`. `want`
has `grids` (every grid that would honour the message), `words` (all those on the grid afterwards), `has` (words that
are added, with no tile lifted) or `nothing` (no tile may move), and may have a `call`: `peel`, `bananas` or `dump X`.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from engine.board.grid import letters, runs, to_rows
from tests.bench import report
from tests.support.game import seat_with

SETS = sorted(Path(__file__).parents[1].glob("engine/notation/set_*.jsonl"))
VERDICTS = ("done", "offered", "refused", "wrong")


def cases(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]


def judge(case):
    """Returns a verdict and the bot's reply.

    `done` is just what was meant, at once: for a question or chat, that no tile moved. `offered` moved nothing, and a
    `y` then did what was meant. `refused` moved nothing otherwise. `wrong` is any other change, even half of the wish.
    """
    game = seat_with("/".join(case["grid"]), case["rack"], bunch="E" * case["bunch"])
    before = _state(game)
    reply = game.say(case["say"])
    if _is_wanted(case["want"], before, _state(game)):
        return "done", reply.text
    if _state(game) != before:
        return "wrong", reply.text
    if reply.offer:
        game.say("y")
    return "offered" if _is_wanted(case["want"], before, _state(game)) else "refused", reply.text


def _state(game):
    """The grid, and the call that has been made."""
    calls = {"Peeled": lambda event: "peel", "Dumped": lambda event: f"dump {event.tile}"}
    made = [calls[name](one.event) for one in game.history if (name := type(one.event).__name__) in calls]
    if game.hand.ending:
        made.append(game.result.how)
    return letters(game.hand.seats[0].grid), " ".join(made)


def _is_wanted(want, before, after):
    (old, _), (grid, call) = before, after
    words = [run.word for run in runs(grid)]
    if call.lower() != want.get("call", "").lower():
        return False
    if "grids" in want:
        return to_rows(grid) in want["grids"]
    if "words" in want:
        return sorted(words) == sorted(want["words"])
    if "has" in want:
        return grid != old and set(want["has"]) <= set(words) and old.items() <= grid.items()
    return grid == old


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, metavar="FILE", help="by default, those of the tests")
    parser.add_argument("--quick", action="store_true", help="changes nothing")
    parser.add_argument("--list", action="store_true", help="show each phrase that was not done")
    given = parser.parse_args(argv)
    for path in given.sets:
        totals = Counter()
        for number, case in enumerate(cases(path), 1):
            verdict, text = judge(case)
            totals[verdict] += 1
            if given.list and verdict != "done":
                print(f"{number} {verdict}: {'/'.join(case['grid'])} {case['rack']} {case['say']!r}\n    {text}")
        figure = ", ".join(f"{totals[verdict]} {verdict}" for verdict in VERDICTS)
        met = totals["done"] >= 0.9 * totals.total() and not totals["wrong"]
        report.check(Path(path).name, figure, "90% done, none wrong", met)


if __name__ == "__main__":
    main(sys.argv[1:])
