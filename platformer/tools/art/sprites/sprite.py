"""What every sprite painter returns, and how it is stored."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from platformer.files import write_file
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import NIGHT, Colour

Pixel = tuple[int, int]


@dataclass(frozen=True)
class Sprite:
    frames: Sequence[Canvas]
    """All of one size."""
    anchor: Pixel = (0, 0)
    """The point of a frame that is put at the thing's place."""
    marks: Sequence[Pixel] = ()
    """Points that the game needs, such as the tip of the pole in each frame."""

    @classmethod
    def standing(cls, frames: Sequence[Canvas]) -> "Sprite":
        return cls(frames, (frames[0].width // 2, frames[0].height))

    @classmethod
    def centred(cls, frames: Sequence[Canvas]) -> "Sprite":
        return cls(frames, (frames[0].width // 2, frames[0].height // 2))


def outlined(art: Canvas, *, stands: bool = False, colour: Colour = NIGHT[0]) -> Canvas:
    """A copy with an outline round it. One that `stands` has none below, so that it meets the ground."""
    framed = art.cropped(-1, -1, art.width + 2, art.height + (1 if stands else 2))
    framed.outline(colour)
    return framed


def save_sprites(sprites: Mapping[str, Sprite], folder: Path) -> None:
    """Write each sprite as one PNG with its frames side by side, and list them all in `index.json`."""
    lines = []
    for name, sprite in sprites.items():
        Canvas.sheet(sprite.frames).save(folder / f"{name}.png")
        entry = {"frames": len(sprite.frames), "anchor": sprite.anchor, "marks": sprite.marks}
        lines.append(f'  "{name}": {json.dumps(entry)}')
    write_file(folder / "index.json", "{\n" + ",\n".join(lines) + "\n}\n")
