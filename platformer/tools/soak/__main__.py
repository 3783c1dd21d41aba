"""Play seeded random scenes on every core, and name each seed that breaks a law."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from platformer.tools.soak.trial import TICKS_PER_SCENE, fault_of_seed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.soak", description=__doc__)
    parser.add_argument("--ticks", type=int, default=10_000_000, help="checked ticks in all (default: ten million)")
    parser.add_argument("--seed", type=int, default=0, help="the first scene's seed")
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args()
    if arguments.workers is not None and arguments.workers < 1:
        parser.error("--workers must be 1 or more")
    seeds = range(arguments.seed, arguments.seed + max(-(-arguments.ticks // TICKS_PER_SCENE), 1))
    faults = 0
    with ProcessPoolExecutor(arguments.workers) as pool:
        for done, fault in enumerate(pool.map(fault_of_seed, seeds, chunksize=20), 1):
            if fault:
                faults += 1
                print(fault, flush=True)
            if done % 500 == 0:
                print(
                    f"{done * TICKS_PER_SCENE:,} ticks; to go on from here, --seed {seeds.start + done}",
                    file=sys.stderr,
                )
    print(f"{len(seeds) * TICKS_PER_SCENE:,} ticks in {len(seeds):,} scenes: {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
