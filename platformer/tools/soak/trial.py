"""One seed's scene, played and judged."""

from random import Random

from platformer.collision.bulk import collector_paused
from platformer.tools.soak.laws import Fault, check_laws
from platformer.tools.soak.scenes import random_scene
from platformer.tools.soak.twins import check_copy, check_distant, check_mirrored

TICKS_PER_SCENE = 1000


def fault_of_seed(seed: int) -> str:
    """Check the laws, and by turns a copy, the mirror image or a distant twin. Empty if all is well."""
    try:
        with collector_paused():
            scene = random_scene(Random(seed), TICKS_PER_SCENE)
            (check_copy, check_mirrored, check_distant)[seed % 3](scene, check_laws(scene))
    except Fault as fault:
        return f"seed {seed}: {fault}"
    except Exception as error:  # A crash is one more fault, and must not end a long run.
        return f"seed {seed}: {error!r}"
    return ""
