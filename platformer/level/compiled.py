"""A level as bytes, which the browser loads without reading Tiled. Every float comes back bit for bit."""

import base64
import dataclasses
import hashlib
import json
import zlib
from collections.abc import Callable
from typing import Any

from platformer.collision.bulk import collector_paused
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape, unchecked_shape
from platformer.errors import InputError
from platformer.level.level import Level, Placement
from platformer.level.scenery import Frame, Grid, Image, Label, Layer, Scenery, Sprite, Stamp

FORMAT = 1


def image_name(data: bytes) -> str:
    """Images are stored apart and named by their content, so that levels share them and no path is given away."""
    return hashlib.sha256(data).hexdigest()[:16]


def dumps(level: Level) -> bytes:
    scenery = level.scenery
    fields = {
        "format": FORMAT,
        "name": level.name,
        "title": level.title,
        "district": level.district,
        "bounds": level.bounds,
        "spawn": level.spawn,
        "shapes": [_pack_shape(shape) for shape in level.shapes],
        "movers": [
            [_pack_shape(mover.shape), mover.path, mover.speed, mover.wait, mover.loop, mover.return_speed, mover.phase]
            for mover in level.movers
        ],
        "things": [
            [thing.kind, thing.rect, thing.properties, thing.name, thing.path, thing.sprite] for thing in level.things
        ],
        "tuning": level.tuning,
        "rooms": level.rooms,
        "background": scenery.background,
        "images": [[image_name(image.data), image.transparent] for image in scenery.images],
        "layers": [[layer.grid and _pack_grid(layer.grid), *layer[1:]] for layer in scenery.layers],
        "parallax_origin": scenery.parallax_origin,
        "bare_shapes": scenery.bare_shapes,
        "dressed_movers": scenery.dressed_movers,
    }
    return zlib.compress(json.dumps(fields, separators=(",", ":")).encode())


@collector_paused()
def loads(data: bytes, read_image: Callable[[str], bytes], source_name: str) -> Level:
    """`read_image` is given each `image_name`."""
    try:
        fields = json.loads(zlib.decompress(data))
        if fields["format"] == FORMAT:
            return _unpack_level(fields, read_image)
    except (zlib.error, ValueError, LookupError, TypeError):
        pass
    raise InputError(f"{source_name}: damaged, or compiled by another version; build the site again")


def _unpack_level(fields: dict[str, Any], read_image: Callable[[str], bytes]) -> Level:
    scenery = Scenery(
        background=fields["background"],
        images=tuple(Image(read_image(name), transparent) for name, transparent in fields["images"]),
        layers=tuple(_unpack_layer(*layer) for layer in fields["layers"]),
        parallax_origin=tuple(fields["parallax_origin"]),
        bare_shapes=_frozen(fields["bare_shapes"]),
        dressed_movers=tuple(fields["dressed_movers"]),
    )
    return Level(
        name=fields["name"],
        bounds=tuple(fields["bounds"]),
        spawn=tuple(fields["spawn"]),
        shapes=tuple(_unpack_shape(*shape) for shape in fields["shapes"]),
        movers=tuple(Mover(_unpack_shape(*shape), *motion) for shape, *motion in fields["movers"]),
        things=tuple(_unpack_placement(*thing) for thing in fields["things"]),
        tuning=fields["tuning"],
        rooms=tuple(map(tuple, fields["rooms"])),
        title=fields["title"],
        district=fields["district"],
        scenery=scenery,
    )


def _unpack_placement(kind: str, rect: Any, properties: Any, name: str, path: Any, sprite: Any) -> Placement:
    return Placement(kind, tuple(rect), properties, name, tuple(map(tuple, path)), sprite and _unpack_sprite(*sprite))


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _pack_shape(shape: Shape) -> list[object]:
    return [shape.points, _settings_of(shape)]


def _settings_of(shape: Shape) -> dict[str, object]:
    """Every field that is not at its default, so that a new one cannot be forgotten."""
    values = ((field, getattr(shape, field.name)) for field in dataclasses.fields(shape)[1:] if field.init)
    return {field.name: value for field, value in values if value != field.default}


def _unpack_shape(points: Any, settings: dict[str, Any]) -> Shape:
    return unchecked_shape(tuple(map(tuple, points)), **settings)


def _pack_grid(grid: Grid) -> list[object]:
    strips = [
        (row, left, base64.b64encode(cells).decode()) for row, in_row in grid.rows.items() for left, cells in in_row
    ]
    return [grid.cell_width, grid.cell_height, strips, list(grid.sprites.items()), grid.order]


def _unpack_grid(cell_width: float, cell_height: float, strips: Any, sprites: Any, order: str) -> Grid:
    grid = Grid(cell_width, cell_height, {}, {gid: _unpack_sprite(*sprite) for gid, sprite in sprites}, order)
    for row, left, cells in strips:
        grid.rows.setdefault(row, []).append((left, base64.b64decode(cells)))
    return grid


def _unpack_sprite(frames: Any, *rest: Any) -> Sprite:
    return Sprite(tuple(Frame(*frame) for frame in frames), *rest)


def _unpack_layer(grid: Any, stamps: Any, labels: Any, *rest: Any) -> Layer:
    return Layer(
        grid and _unpack_grid(*grid),
        tuple(Stamp(_unpack_sprite(*sprite), *placing) for sprite, *placing in stamps),
        tuple(Label(*map(_frozen, label)) for label in labels),
        *map(_frozen, rest),
    )
