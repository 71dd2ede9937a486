"""Measures the solver against its targets: python -m tests.bench.solver [--peer COMMAND]"""

import argparse
import json
import random
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from engine.board.grid import to_rows
from engine.board.tiles import FULL_SET
from engine.solver import Vocabulary, solve
from engine.value import Value
from tests.support.alphabets import ENGLISH_TILES, tile_set
from tests.support.validator import longer_side, problems, read_rows
from wordlists.builtin import builtin_words, commonness

# Tiles in a deal -> how many deals, and the share of them that must be solved.
DEALS = {21: (1000, 0.99), 72: (100, 1.0), 144: (100, 1.0)}
MOST_SIDE = 24
PEER_DEALS = 30
LEAST_RATIO = {72: 20, 144: 20}

# Takes letters and a seed, and gives rows if it used every letter.
Solver = Callable[[str, int], list[str] | None]


class Trial(Value):
    """How one solver did on one deal."""

    ms: float
    solved: bool
    invalid: bool
    side: int


def deal(size: int, seed: int) -> str:
    return "".join(random.Random(seed).sample(tile_set(FULL_SET), size))


def trial(solver: Solver, size: int, seed: int) -> Trial:
    tiles = deal(size, seed)
    start = time.perf_counter()
    rows = solver(tiles, seed)
    ms = (time.perf_counter() - start) * 1000
    grid = read_rows(rows or [])
    invalid = rows is not None and bool(problems(grid, builtin_words(), tiles))
    return Trial(ms, rows is not None and not invalid, invalid, longer_side(grid))


def report(measure: str, value: str, target: str = "", met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{measure:<42} {value:<34} {target:<14} {verdict}".rstrip(), flush=True)


def own_solver(vocabulary: Vocabulary) -> Solver:
    def ask(tiles: str, seed: int) -> list[str] | None:
        solution = solve(tiles, vocabulary, random.Random(seed))
        return None if solution.left else to_rows(solution.grid)

    return ask


@contextmanager
def peer_solver(command: str) -> Iterator[Solver]:
    with subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:

        def ask(tiles: str, seed: int) -> list[str] | None:
            assert peer.stdin
            assert peer.stdout
            print(tiles, file=peer.stdin, flush=True)
            if not (answer := peer.stdout.readline()):
                sys.exit(f"The peer stopped without answering {tiles}")
            rows: list[str] | None = json.loads(answer)["grid"]
            return rows

        # Loading its word list is not solving.
        ask("CAT", 0)
        yield ask


def measure_deals(ours: Solver) -> None:
    invalid = 0
    for size, (count, share) in DEALS.items():
        trials = [trial(ours, size, seed) for seed in range(count)]
        invalid += sum(one.invalid for one in trials)
        sides = [one.side for one in trials if one.solved]
        report(f"{size} tiles: solved", f"{len(sides)} of {count}", f">= {share:.0%}", len(sides) >= share * count)
        report(f"{size} tiles: time", spread([one.ms for one in trials]))
        if size == FULL_SET and sides:
            side = median(sides)
            report(f"{size} tiles: median longer side", f"{side:g} cells", f"<= {MOST_SIDE}", side <= MOST_SIDE)
    report("invalid grids", str(invalid), "0", invalid == 0)


def measure_peer(ours: Solver, peer: Solver) -> None:
    for size in DEALS:
        # Taking turns, so that other load on the machine falls on both.
        pairs = [(trial(ours, size, seed), trial(peer, size, seed)) for seed in range(PEER_DEALS)]
        own_ms, peer_ms = (median(one.ms for one in trials) for trials in zip(*pairs, strict=True))
        report(f"{size} tiles: peer solved", f"{sum(theirs.solved for _, theirs in pairs)} of {PEER_DEALS}")
        ratio = peer_ms / own_ms
        measure, value = f"{size} tiles: peer's median time over ours", f"{peer_ms:.1f} / {own_ms:.1f} ms = {ratio:.1f}"
        if size in LEAST_RATIO:
            report(measure, value, f">= {LEAST_RATIO[size]}", ratio >= LEAST_RATIO[size])
        else:
            report(measure, value)


def measure_peels(level: int, hands: int = 10) -> None:
    """As a computer plays: 21 tiles, then one at a time up to 100, with everyday words only."""
    words = {word for word, rarity in commonness().items() if rarity <= level}
    vocabulary = Vocabulary(words, ENGLISH_TILES)
    times, moved, sides, placed = [], [], [], 0
    for seed in range(hands):
        rng, tiles = random.Random(seed), deal(100, seed)
        before = solve(tiles[:21], vocabulary, rng)
        for tile in tiles[21:]:
            start = time.perf_counter()
            after = solve((*before.left, tile), vocabulary, rng, grid=before.tiles)
            times.append((time.perf_counter() - start) * 1000)
            moved.append(len(before.grid.items() - after.grid.items()))
            placed += not after.left and not problems(after.grid, words)
            before = after
        sides.append(longer_side(before.grid))
    name = f"peels, commonness <= {level}"
    report(f"{name}: placed", f"{placed} of {len(times)}, {moved.count(0)} moving no tile")
    report(f"{name}: time", spread(times))
    report(f"{name}: tiles moved", f"mean {sum(moved) / len(moved):.1f}")
    report(f"{name}: final side", f"median {median(sides):g} cells")


def measure_hopeless(ours: Solver) -> None:
    racks = ["", "Q", "Q" * 288, "BCDFGHJKLMNPQRSTVWXZ" * 3, "Q" * 218 + "AEIOUST" * 10, "AEIOU" * 57]
    times = []
    for tiles in racks:
        start = time.perf_counter()
        ours(tiles, 0)
        times.append((time.perf_counter() - start) * 1000)
    report("hopeless racks: slowest", f"{max(times):.0f} ms", "< 1000 ms", max(times) < 1000)


def spread(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms"


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.solver", description="Measures the solver.")
    parser.add_argument("--peer", metavar="COMMAND", help="a solver that speaks the protocol of `bananagrams solve`")
    command = parser.parse_args(argv).peer

    words = builtin_words()
    start = time.perf_counter()
    ours = own_solver(Vocabulary(words, ENGLISH_TILES))
    report(f"index of {len(words):,} words", f"{time.perf_counter() - start:.2f} s")
    measure_deals(ours)
    measure_hopeless(ours)
    for level in (10, 50):
        measure_peels(level)
    if command:
        with peer_solver(command) as peer:
            measure_peer(ours, peer)
    else:
        for size, ratio in LEAST_RATIO.items():
            report(f"{size} tiles: peer's median time over ours", "not measured: needs --peer", f">= {ratio}")


if __name__ == "__main__":
    main(sys.argv[1:])
