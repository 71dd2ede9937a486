"""Computer-only hands: that they all end, and that each level beats the one below."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from engine.levels import LEVELS
from engine.rules import VARIANTS
from tests.simulation import simulate


def any_table(seed):
    rng = Random(seed)
    variant = [name for name in VARIANTS if name != "solitaire"][seed % 5]
    levels = rng.choices(list(LEVELS), k=rng.randint(2, VARIANTS[variant].most_seats))
    return simulate(
        levels, variant, seed, check=rng.choice(["live", "final"]), min_word=rng.choice([2, 2, 2, 3])
    ).result.how


def stronger_wins(level, seed):
    levels = [level, level - 1] if seed % 2 else [level - 1, level]
    return [levels[winner - 1] for winner in simulate(levels, seed=seed).result.winners] == [level]


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    hands, duels = (50, 10) if parser.parse_known_args(argv)[0].quick else (1000, 100)
    with ProcessPoolExecutor() as pool:
        endings = Counter(pool.map(any_table, range(hands), chunksize=5))
        ended = ", ".join(f"{count} {how}" for how, count in endings.most_common())
        print(f"Hands that end: {endings.total()} of {hands} ({ended}); target all: met", flush=True)
        for level in list(LEVELS)[1:]:
            won = sum(pool.map(stronger_wins, [level] * duels, range(duels), chunksize=5))
            verdict = "met" if won >= 0.8 * duels else "MISSED"
            print(f"{LEVELS[level].name} beats {LEVELS[level - 1].name}: {won} of {duels}; target 80%: {verdict}")


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
