"""Collects what the simulation reads from a map: shapes, movers, things and the marks for the spawn."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from platformer.collision.mover import Mover
from platformer.collision.shape import BLOCKING_KINDS, Shape, checked_points, signed_area
from platformer.collision.units import Point, Rect
from platformer.errors import InputError
from platformer.level.level import Placement
from platformer.level.scenery import ids_of
from platformer.level.vocabulary import THING_CLASSES, Value
from platformer.tiled import limits
from platformer.tiled.document import Document, MapLayer, MapObject
from platformer.tiled.figures import Traits
from platformer.tiled.geometry import Outline, box, union
from platformer.tiled.node import Node, plain, quoted
from platformer.tiled.pieces import Piece, merged_spans, tile_pieces
from platformer.tiled.rules import MOVER_CLASSES, OWN_CLASSES, Rules, Surface, nearest, sides_of

MOVER_DEFAULTS = {"speed": 40.0, "wait": 0.0, "return_speed": 0.0, "phase": 0.0}


class SpawnMark(NamedTuple):
    feet: Point
    place: str
    rule: str = ""
    """Empty for our own class."""


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Give a place to the errors of the level's own classes, which know of no file."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


class Contents:
    """In the px that are played."""

    def __init__(self, document: Document, rules: Rules, scale: float) -> None:
        self.movers: list[Mover] = []
        self.things: list[Placement] = []
        self.spawns: list[SpawnMark] = []
        self.roles: dict[MapObject, tuple[str, int]] = {}
        """For an object that is more than a shape: its class, and its index among the movers or the things."""
        self.marker_tiles: set[tuple[MapLayer, int]] = set()
        """Tiles that only mark where something is, and so are not drawn."""
        self.has_ground = False
        self.shapes: list[Shape] = []
        """Empty until `make_shapes`."""
        self.undrawn: dict[int, bool] = {}
        """The shapes of visible objects that are not tiles, by index, and whether each has one of our classes."""
        self._document, self._rules, self._scale = document, rules, scale
        self._files = document.files
        objects = [(item, layer) for layer in document.layers for item in layer.objects]
        self._by_id = {item.node.whole("id"): item for item, _ in reversed(objects)}
        self._paths = {
            self._path_of(_settings(item.traits, layer))
            for item, layer in objects
            if rules.role(_sources(item), layer) in MOVER_CLASSES
        }
        # Each entry is some pieces, their place, and their value in `undrawn` if they belong there.
        self._waiting: list[tuple[Iterator[Piece], str, bool | None]] = []
        for layer in document.layers:
            self._read_tiles(layer)
            for item in layer.objects:
                self._read_object(item, layer)

    def make_shapes(self) -> None:
        """The slow part, kept for when nothing is left that could refuse the map."""
        for pieces, place, is_ours in self._waiting:
            with naming(place):
                for piece in pieces:
                    if shape := self._shape(piece):
                        if is_ours is not None:
                            self.undrawn[len(self.shapes)] = is_ours
                        self.shapes.append(shape)

    def _shape(self, piece: Piece) -> Shape | None:
        """None if it is no more than a point once rounded."""
        (kind, sides), (points, closed) = piece
        scaled = tuple((x * self._scale, y * self._scale) for x, y in points)
        try:
            return Shape(scaled, kind, sides, closed)
        except InputError:
            rounded = checked_points("its position", scaled)
        if len(rounded) > 2 and not signed_area(rounded):
            rounded += rounded[:1]
        return Shape(rounded, kind, sides, closed=False) if len(rounded) > 1 else None

    def _read_tiles(self, layer: MapLayer) -> None:
        width, height = self._document.tile_size
        cell, place = box(0, 0, width, height), layer.node.place
        pieces, markers = {}, {}
        for gid, placed in layer.tiles.items():
            sources = (placed.tile.traits,)
            role = self._rules.role(sources, layer)
            if role in MOVER_CLASSES:
                self._files.warn(place, f"a {role} in a tile layer cannot move; place it as an object, with a `path`")
            elif role:
                markers[gid] = role
                self.marker_tiles.add((layer, gid))
                continue
            self._files.budget.spend(limits.TILE_SHAPES, len(placed.tile.shapes), place)
            pieces[gid] = tile_pieces(placed, sources, layer, cell, self._rules)
        spans = merged_spans(layer.rows, pieces, (width, height), self._files.budget, place)
        if spans:
            left, top = min(span.left for span in spans), min(span.top for span in spans)
            right, bottom = max(span.right for span in spans) + 1, max(span.bottom for span in spans) + 1
            self._check_reach(box(left, top, right, bottom).fitted(*layer.offset, width, height), place)
        self._note_ground(piece for some in pieces.values() for piece in some)
        moved = (Piece(span.piece.surface, span.outline(width, height).fitted(*layer.offset)) for span in spans)
        self._waiting.append((moved, place, None))
        for row, strips in layer.rows.items() if markers else ():
            for first, strip in strips:
                for column, gid in enumerate(ids_of(strip), first):
                    if gid in markers:
                        outline = cell.fitted(column * width + layer.offset[0], row * height + layer.offset[1])
                        settings = _settings(layer.tiles[gid].tile.traits, layer)
                        settings.place = f"{place}, column {column}, row {row}"
                        self._place(markers[gid], outline, settings)

    def _read_object(self, item: MapObject, layer: MapLayer) -> None:
        sources, rules = _sources(item), self._rules
        role = rules.role(sources, layer)
        if item in self._paths and plain(item.traits.tiled_class) not in OWN_CLASSES:
            return
        if role in MOVER_CLASSES:
            self._add_mover(role, item, layer)
        elif role:
            self.roles[item] = role, len(self.things)
            self._place(role, item.outline, _settings(item.traits, layer))
        elif rule := rules.spawn_rule(sources):
            self.roles[item] = "spawn", 0
            self._check_reach(item.outline, item.node.place)
            self.spawns.append(SpawnMark(self._feet(item.outline), item.node.place, rule))
        elif not rules.is_foreign_shape(item.traits, layer, report=True) and not item.node.has("text"):
            self._add_pieces(self._pieces(item, layer), item, layer)

    def _pieces(self, item: MapObject, layer: MapLayer) -> Sequence[Piece]:
        if item.placed:
            self._files.budget.spend(limits.TILE_SHAPES, len(item.placed.tile.shapes), item.node.place)
            pieces = tile_pieces(item.placed, _sources(item), layer, box(*item.placed.rect), self._rules)
            return [Piece(surface, _in_map(outline, item)) for surface, outline in pieces]
        surface = self._rules.surface(_sources(item), layer, False)
        if surface and len(item.outline.points) == 1 and item.traits.tiled_class:
            self._files.warn(item.node.place, f"a {surface.kind} with no size plays no part; draw it as a rectangle")
        return [Piece(surface, item.outline)] if surface else []

    def _add_pieces(self, pieces: Sequence[Piece], item: MapObject, layer: MapLayer) -> None:
        place = item.node.place
        self._files.budget.spend(limits.SHAPES, len(pieces), place)
        self._files.budget.spend(limits.CORNERS, sum(len(piece.outline.points) for piece in pieces), place)
        for piece in pieces:
            self._check_reach(piece.outline, place)
        self._note_ground(pieces)
        undrawn = not item.placed and layer.visible and item.node.flag("visible", True)
        is_ours = plain(item.traits.tiled_class or layer.traits.tiled_class) in OWN_CLASSES
        self._waiting.append((iter(pieces), place, is_ours if undrawn else None))

    def _check_reach(self, outline: Outline, place: str) -> None:
        limits.DISTANCE.check(max(map(abs, outline.bounds)) * self._scale, place)

    def _note_ground(self, pieces: Iterable[Piece]) -> None:
        self.has_ground |= any(kind in BLOCKING_KINDS and len(points) > 1 for (kind, _), (points, _) in pieces)

    def _rect(self, outline: Outline) -> Rect:
        return outline.fitted(0, 0, self._scale, self._scale).bounds

    def _feet(self, outline: Outline) -> Point:
        left, _, right, bottom = self._rect(outline)
        return (left + right) / 2, bottom

    def _place(self, role: str, outline: Outline, settings: Node) -> None:
        self._files.budget.spend(limits.THINGS, 1, settings.place)
        self._check_reach(outline, settings.place)
        if role == "spawn":
            self.spawns.append(SpawnMark(self._feet(outline), settings.place))
            return
        thing = THING_CLASSES[role]
        left, top, right, bottom = self._rect(outline)
        width, height = thing.size
        if left == right:
            left, right = left - width / 2, right + width / 2
        if top == bottom:
            top, bottom = (top - height, bottom) if thing.stands else (top - height / 2, bottom + height / 2)
        properties = {name: _read_like(default, settings, plain(name)) for name, default in thing.defaults.items()}
        self._suggest_properties(settings, list(thing.defaults))
        with naming(settings.place):
            self.things.append(Placement(role, (left, top, right, bottom), properties))

    def _suggest_properties(self, settings: Node, known: list[str]) -> None:
        unset = [name for name in known if plain(name) not in settings.fields]
        for name in list(settings.fields)[:20] if unset else ():
            if name not in map(plain, known) and (meant := nearest(name, unset)):
                self._files.warn(settings.place, f"the property {quoted(name)} is unknown; did you mean `{meant}`?")

    def _path_of(self, settings: Node) -> MapObject | None:
        reference = settings.text("path").strip()
        return self._by_id.get(int(reference)) if reference.isdecimal() and 0 < float(reference) < 2**32 else None

    def _add_mover(self, role: str, item: MapObject, layer: MapLayer) -> None:
        settings = _settings(item.traits, layer)
        self._files.budget.spend(limits.THINGS, 1, settings.place)
        self._suggest_properties(settings, [*MOVER_DEFAULTS, "path", "one_way"])
        one_way = settings.flag("oneway", role == "mover")
        surface = Surface("one_way") if one_way else Surface("solid", sides_of([item.traits]))
        piece = Piece(surface, self._mover_outline(item, layer))
        with naming(settings.place):
            shape = self._shape(piece)
        if shape is None:
            raise settings.error(f"a {role} needs a size; draw it as a rectangle")
        path = self._path_of(settings)
        numbers = {name: settings.number(plain(name), default) for name, default in MOVER_DEFAULTS.items()}
        if path is None or len(set(path.outline.points)) < 2:
            cure = "draw a polyline, and choose it as the object property `path`"
            self._files.warn(settings.place, f"a {role} with no path stands still; {cure}")
            self._add_pieces([piece], item, layer)
            return
        self._files.budget.spend(limits.POINTS, len(path.outline.points), settings.place)
        points, loop = path.outline.fitted(0, 0, self._scale, self._scale)
        self.roles[item] = role, len(self.movers)
        self.has_ground = True
        with naming(settings.place):
            self.movers.append(Mover(shape, points, loop=loop, **numbers))

    def _mover_outline(self, item: MapObject, layer: MapLayer) -> Outline:
        """A tile object moves as its collision shape; as the box round them, if it has several."""
        placed = item.placed
        if placed is None:
            return item.outline
        self._files.budget.spend(limits.TILE_SHAPES, len(placed.tile.shapes), item.node.place)
        shapes = [
            _in_map(placed.fit(outline), item)
            for traits, outline in placed.tile.shapes
            if not self._rules.is_foreign_shape(traits, layer, report=False)
        ]
        if len(shapes) > 1:
            return box(*union(outline.bounds for outline in shapes))
        return shapes[0] if shapes else item.outline


def _sources(item: MapObject) -> tuple[Traits, ...]:
    """An object's traits hold its tile's properties already, overridden where it says so."""
    return (item.traits, item.placed.tile.traits._replace(properties={})) if item.placed else (item.traits,)


def _settings(traits: Traits, layer: MapLayer) -> Node:
    """A layer's properties go with its class, to what has no class of its own."""
    return Node(traits.properties if traits.tiled_class else layer.traits.properties | traits.properties, traits.place)


def _in_map(outline: Outline, item: MapObject) -> Outline:
    return outline.turned(item.node.number("rotation")).fitted(*item.position)


def _read_like(default: Value, settings: Node, name: str) -> Value:
    if isinstance(default, bool):
        return settings.flag(name, default)
    return settings.text(name, default) if isinstance(default, str) else settings.number(name, default)
