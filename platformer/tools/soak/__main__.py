"""Play seeded random scenes on every core, and name each seed that breaks a law."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random

from platformer.collision.bulk import collector_paused
from platformer.tools.soak.laws import Fault, check_laws
from platformer.tools.soak.scenes import random_scene
from platformer.tools.soak.twins import check_copy, check_distant, check_mirrored

TICKS_PER_SCENE = 500


def fault_of_seed(seed: int) -> str:
    """Check the laws, and by turns a copy, the mirror image or a distant twin. Empty if all is well."""
    scene = random_scene(Random(seed), TICKS_PER_SCENE)
    try:
        with collector_paused():
            (check_copy, check_mirrored, check_distant)[seed % 3](scene, check_laws(scene))
    except Fault as fault:
        return f"seed {seed}: {fault}"
    return ""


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
            if done % 1000 == 0:
                print(f"{done * TICKS_PER_SCENE:,} ticks", file=sys.stderr)
    print(f"{len(seeds) * TICKS_PER_SCENE:,} ticks in {len(seeds):,} scenes: {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
