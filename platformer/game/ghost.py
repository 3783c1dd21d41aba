"""A run as positions, which still show the right thing after the tuning has changed."""

import base64
import json
import struct
import zlib

from platformer.game.stored import Damaged, read_document, typed, whole

FORMAT = 2
"""Format 2 adds `states`. A ghost that needs none is written as format 1."""
MAX_TICKS = 10 * 60 * 60
"""A longer run keeps only its first ten minutes, so that memory and storage stay bounded."""

_STATES = ("idle", "run", "skid", "rise", "apex", "fall", "dash", "wall_slide", "climb", "tumble", "respawn")
"""Format 1's. A ghost numbers any other state after these, as it meets them."""
_MOST_STATES = 128
_POSE = struct.Struct("<iiB")
"""x and y in whole px, then twice the state's number, plus one when facing right."""

Pose = tuple[int, int, int, str]
"""x, y, facing, state."""


class Ghost:
    def __init__(self) -> None:
        self.ticks = 0
        self.assisted = False
        self._poses = bytearray()
        self._states = list[str](_STATES)

    def add(self, x: float, y: float, facing: int, state: str) -> None:
        self.ticks += 1
        if self.ticks <= MAX_TICKS:
            if state not in self._states and len(self._states) < _MOST_STATES:
                self._states.append(state)
            number = self._states.index(state) if state in self._states else 0
            self._poses += _POSE.pack(round(x), round(y), number * 2 + (facing > 0))

    def pose(self, tick: int) -> Pose | None:
        """Where the run was after that many ticks; None before its first and after its last."""
        if not 0 < tick <= len(self._poses) // _POSE.size:
            return None
        x, y, look = _POSE.unpack_from(self._poses, (tick - 1) * _POSE.size)
        return x, y, 1 if look & 1 else -1, self._states[look // 2]

    def rank(self) -> tuple[bool, int]:
        """Less is better. An unassisted run is the one to race, whatever an assisted one took."""
        return self.assisted, self.ticks

    def dumps(self) -> bytes:
        poses = base64.b64encode(zlib.compress(self._poses)).decode()
        document = {"format": 1, "ticks": self.ticks, "assisted": self.assisted, "poses": poses}
        if more_states := self._states[len(_STATES) :]:
            document |= {"format": FORMAT, "states": more_states}
        return json.dumps(document).encode()

    @classmethod
    def loads(cls, data: bytes) -> "Ghost":
        document, ghost = read_document(data, FORMAT), cls()
        ghost.ticks = whole(document.get("ticks"), 1)
        ghost.assisted = typed(document.get("assisted"), bool)
        ghost._states += [typed(state, str) for state in typed(document.get("states", []), list)]
        size, inflater = min(ghost.ticks, MAX_TICKS) * _POSE.size, zlib.decompressobj()
        try:
            poses = inflater.decompress(base64.b64decode(typed(document.get("poses"), str)), size + 1)
        except (ValueError, zlib.error) as error:
            raise Damaged(str(error)) from error
        looks = poses[_POSE.size - 1 :: _POSE.size]
        if not inflater.eof or len(poses) != size or max(looks) >= 2 * len(ghost._states):
            raise Damaged("the poses do not match the run's length")
        ghost._poses += poses
        return ghost
