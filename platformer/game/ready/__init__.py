"""Things that any game can place as they are, or subclass."""

from platformer.game.ready.blocks import Breakable, Crumble, Spring
from platformer.game.ready.crate import Crate
from platformer.game.ready.doors import Door, Key, Switch
from platformer.game.ready.enemies import Flyer, Saw, Shooter, Walker
from platformer.game.ready.places import Checkpoint, Exit, Pickup, Portal, Sign, Talker

READY_THINGS = (
    *(Pickup, Exit, Checkpoint, Sign, Talker, Portal),
    *(Spring, Crumble, Breakable, Crate, Key, Door, Switch),
    *(Walker, Flyer, Saw, Shooter),
)
EVENTS = (
    *("finish", "lose", "leave", "pickup", "checkpoint", "talk", "portal", "bounce", "crack", "crumble", "restore"),
    *("shatter", "key", "open", "close", "switch", "shoot", "hit", "push", "crate_land"),
)
"""What a run and the ready things announce, besides the hero's own events."""
