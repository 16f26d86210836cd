"""`python -m tests.soak`: many games and sums, in which no invariant may break."""

import argparse
import time
from collections import Counter

from tests.soak import games
from tests.soak.sums import sums

REPORT_EVERY = 2000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--care", type=int, default=20_000, metavar="GAMES")
    parser.add_argument("--arithmetic", type=int, default=100_000, metavar="GAMES")
    parser.add_argument("--sums", type=int, default=10_000, metavar="SUMS")
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    soak(games.care, options.first_seed, options.care)
    soak(games.arithmetic, options.first_seed, options.arithmetic)
    soak(sums, options.first_seed, options.sums)


def soak(play, first_seed, count):
    tally, began = Counter(), time.process_time()
    for done, seed in enumerate(range(first_seed, first_seed + count), 1):
        try:
            tally += play(seed)
        except Exception as error:
            error.add_note(f"in {play.__name__}, with seed {seed}")
            raise
        if done % REPORT_EVERY == 0 or done == count:
            counts = ", ".join(f"{number:,} {what}" for what, number in sorted(tally.items()))
            seconds = time.process_time() - began
            print(f"{play.__name__}: {done:,} seeds, {counts}, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
