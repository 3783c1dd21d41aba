"""Collects what the simulation reads from a map: shapes, movers, things, rooms and the marks for the spawn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from platformer.collision.mover import Mover
from platformer.collision.shape import BLOCKING_KINDS, Shape
from platformer.collision.units import Point, Rect
from platformer.level.level import Placement
from platformer.level.scenery import ids_of
from platformer.tiled import limits
from platformer.tiled.classes import MOVER_CLASSES, MOVER_DEFAULTS, SURFACE_DEFAULTS, Purpose
from platformer.tiled.document import Document, MapLayer, MapObject, PlacedTile
from platformer.tiled.figures import Traits
from platformer.tiled.geometry import Outline, box, union
from platformer.tiled.node import Node, naming, plain
from platformer.tiled.pieces import Piece, merged_spans, shape_of, shapes_of_spans, tile_pieces
from platformer.tiled.placements import placement_of, sprite_of
from platformer.tiled.rules import Rules, Surface, surface_of
from platformer.tiled.tags import Tag, TiledObject, described
from platformer.tiled.unused import UnusedProperties

_READ_BY_KIND = {
    "solid": ("sides", *SURFACE_DEFAULTS),
    "stairs": ("sides", *SURFACE_DEFAULTS),
    "one_way": (*SURFACE_DEFAULTS,),
}


class SpawnMark(NamedTuple):
    feet: Point
    place: str
    rule: str = ""
    """Empty for our own class."""


class Contents:
    """In the px that are played."""

    def __init__(self, document: Document, rules: Rules, purpose: Purpose, scale: float) -> None:
        self.movers: list[Mover] = []
        self.things: list[Placement] = []
        self.rooms: list[Rect] = []
        self.spawns: list[SpawnMark] = []
        self.objects: dict[MapObject | tuple[MapLayer, int, int], TiledObject] = {}
        """For the library only: each object, and each painted thing by its layer, column and row."""
        self.carried: dict[MapObject, range] = {}
        """Objects that move, each with the indexes of its movers."""
        self.markers: set[MapObject | tuple[MapLayer, int]] = set()
        """Objects, and the tile ids of layers, that only mark where something is, and so are not scenery."""
        self.has_ground = False
        """Whether anything that stays put can be stood on."""
        self.shapes: list[Shape] = []
        """Empty until `make_shapes`."""
        self.undrawn: dict[int, bool] = {}
        """The shapes of visible objects that are not tiles, by index, and whether each has one of our classes."""
        self.unused = UnusedProperties(document.files)
        self._document, self._rules, self._purpose, self._scale = document, rules, purpose, scale
        self._files = document.files
        self._tile_tags: dict[str, Tag] = {}
        objects = [(item, layer) for layer in document.layers for item in layer.objects]
        self._by_id = {item.node.whole("id"): item for item, _ in reversed(objects)}
        self._paths = {self._path_of(item, layer) for item, layer in objects}
        # Each entry is some shapes yet to be made, their place, and their value in `undrawn` if they belong there.
        self._waiting: list[tuple[Iterator[Shape | None], str, bool | None]] = []
        for layer in document.layers:
            self.unused.note_layer(layer, ("front",))
            self._read_tiles(layer)
            for item in layer.objects:
                self._read_object(item, layer)

    def make_shapes(self) -> None:
        """The slow part, kept for when nothing is left that could refuse the map."""
        for shapes, place, is_ours in self._waiting:
            first = len(self.shapes)
            with naming(place):
                self.shapes += filter(None, shapes)
            if is_ours is not None:
                self.undrawn |= dict.fromkeys(range(first, len(self.shapes)), is_ours)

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
                self.markers.add((layer, gid))
                self._note_use(None, placed, layer, role, self._read_by(role, painted=True))
                continue
            self._files.budget.spend(limits.TILE_SHAPES, len(placed.tile.shapes), place)
            pieces[gid] = tile_pieces(placed, sources, layer, cell, self._rules, self._tile_tag(placed, layer))
            self._note_use(None, placed, layer, *_use_of(pieces[gid]))
        spans = merged_spans(layer.rows, pieces, (width, height), self._files.budget, place)
        if spans:
            lefts, tops, rights, bottoms = (map(itemgetter(side), spans) for side in (1, 2, 3, 4))
            cells = box(min(lefts), min(tops), max(rights) + 1, max(bottoms) + 1)
            self._check_reach(cells.fitted(*layer.offset, width, height), place)
        self._note_ground(piece for some in pieces.values() for piece in some)
        self._waiting.append((shapes_of_spans(spans, (width, height), layer.offset, self._scale), place, None))
        for row, strips in layer.rows.items() if markers else ():
            for first, strip in strips:
                for column, gid in enumerate(ids_of(strip), first):
                    if gid in markers:
                        self._place_painted(markers[gid], layer.tiles[gid], layer, column, row)

    def _tile_tag(self, placed: PlacedTile, layer: MapLayer) -> Tag | None:
        if not self._purpose.is_library:
            return None
        tag = Tag(layer.name, *described(placed.tile.traits, layer.traits))
        return self._tile_tags.setdefault(repr(tag), tag)

    def _place_painted(self, role: str, placed: PlacedTile, layer: MapLayer, column: int, row: int) -> None:
        width, height = self._document.tile_size
        x, y = column * width + layer.offset[0], row * height + layer.offset[1]
        settings = _settings(placed.tile.traits, layer)
        settings.place = f"{layer.node.place}, column {column}, row {row}"
        picture = box(*placed.rect).fitted(x, y)
        shapes = [placed.fit(outline).fitted(x, y) for _, outline in placed.tile.shapes]
        if thing := self._place(role, self._body(box(x, y, x + width, y + height), shapes), settings):
            self.things.append(replace(thing, sprite=sprite_of(placed, 0, self._rect(picture), thing.rect)))
        if self._purpose.is_library:
            self.objects[layer, column, row] = self._described(picture, placed, 0, (placed.tile.traits,), layer)

    def _read_object(self, item: MapObject, layer: MapLayer) -> None:
        rules = self._rules
        if self._purpose.is_library:
            rotation, number = item.node.number("rotation"), item.node.whole("id")
            self.objects[item] = self._described(item.outline, item.placed, rotation, item.sources, layer, number)
        if item in self._paths and not rules.own_class(item.traits):
            return
        sources = rules.sources(item, layer, report=True)
        role = rules.role(sources, layer)
        if role in MOVER_CLASSES:
            self._add_movers(role, self._mover_pieces(role, item, layer), item, layer)
        elif role:
            self._place_object(role, item, layer)
        elif rule := rules.spawn_rule(sources):
            self.markers.add(item)
            self._check_reach(item.outline, item.node.place)
            self.spawns.append(SpawnMark(self._feet(item.outline), item.node.place, rule))
        elif rules.is_foreign_shape(sources[0], layer, is_object=True) or item.node.has("text"):
            rules.note_if_unknown(sources, has_shape=False)
        else:
            pieces = self._pieces(item, layer)
            rules.note_if_unknown(sources, has_shape=bool(pieces))
            if _are_hazards(pieces) and _names_a_path(_settings(item.traits, layer)):
                self._add_movers("hazard", pieces, item, layer)
                return
            self._add_pieces(pieces, item, layer)
            self._note_use(item, item.placed, layer, *_use_of(pieces))
            if not pieces and not item.placed and plain(item.traits.name) not in rules.own_classes:
                rules.warn_if_layer_is_only_named(layer)

    def _described(
        self,
        outline: Outline,
        placed: PlacedTile | None,
        rotation: float,
        sources: Sequence[Traits],
        layer: MapLayer,
        number: int = 0,
    ) -> TiledObject:
        scaled = outline.fitted(0, 0, self._scale, self._scale)
        left, top, right, bottom = bounds = scaled.bounds
        sprite = sprite_of(placed, rotation, bounds, bounds) if placed else None
        rect = left, top, right - left, bottom - top
        kind, properties = described(*sources, layer.traits)
        return TiledObject(layer.name, kind, properties, sources[0].name, number, rect, scaled.points, sprite)

    def _note_use(
        self, item: MapObject | None, placed: PlacedTile | None, layer: MapLayer, kind: str, known: Collection[str]
    ) -> None:
        """Say which properties were read of an object, its tile and its layer."""
        what = f"a `{kind}`" if kind else "something that plays no part"
        if item and item.traits.properties:
            self.unused.note(item.traits, what, known, placed.tile.traits.properties if placed else {})
        if placed:
            tile = placed.tile
            for traits in (tile.traits, *(traits for traits, _ in tile.shapes)):
                self.unused.note(traits, what, known, tile.tileset.properties, not self._rules.own_class(traits))
        if layer.traits.properties:
            self.unused.note_layer(layer, known)

    def _read_by(self, role: str, painted: bool) -> tuple[str, ...]:
        thing = self._purpose.vocabulary.get(role)
        return (*thing.defaults, *(["path"] if thing.takes_path and not painted else [])) if thing else ()

    def _pieces(self, item: MapObject, layer: MapLayer) -> Sequence[Piece]:
        sources, tag = self._rules.sources(item, layer), self.objects.get(item)
        if item.placed:
            self._files.budget.spend(limits.TILE_SHAPES, len(item.placed.tile.shapes), item.node.place)
            pieces = tile_pieces(item.placed, sources, layer, box(*item.placed.rect), self._rules, tag)
            return [Piece(surface, item.in_map(outline)) for surface, outline in pieces]
        surface = self._rules.surface(sources, layer, False)
        if surface and len(item.outline.points) == 1 and sources[0].tiled_class:
            self._files.warn(item.node.place, f"a {surface.kind} with no size plays no part; draw it as a rectangle")
        elif surface and surface.kind == "water" and not item.outline.closed:
            self._files.warn(item.node.place, "water that is a line plays no part; draw it as a rectangle or a polygon")
        return [Piece(surface._replace(tag=tag) if tag else surface, item.outline)] if surface else []

    def _add_pieces(self, pieces: Sequence[Piece], item: MapObject, layer: MapLayer) -> None:
        place = item.node.place
        self._files.budget.spend(limits.SHAPES, len(pieces), place)
        self._files.budget.spend(limits.CORNERS, sum(len(piece.outline.points) for piece in pieces), place)
        for piece in pieces:
            self._check_reach(piece.outline, place)
        self._note_ground(pieces)
        undrawn = not item.placed and layer.visible and item.node.flag("visible", True)
        is_ours = plain(item.traits.tiled_class or layer.traits.tiled_class) in self._rules.own_classes
        shapes = (shape_of(piece, self._scale) for piece in pieces)
        self._waiting.append((shapes, place, is_ours if undrawn else None))

    def _check_reach(self, outline: Outline, place: str) -> None:
        limits.DISTANCE.check(max(map(abs, outline.bounds)) * self._scale, place)

    def _note_ground(self, pieces: Iterable[Piece]) -> None:
        self.has_ground |= any(surface.kind in BLOCKING_KINDS and len(line.points) > 1 for surface, line in pieces)

    def _rect(self, outline: Outline) -> Rect:
        return outline.fitted(0, 0, self._scale, self._scale).bounds

    def _feet(self, outline: Outline) -> Point:
        left, _, right, bottom = self._rect(outline)
        return (left + right) / 2, bottom

    def _body(self, whole: Outline, shapes: Sequence[Outline]) -> Outline:
        """A coin is often smaller than its tile, and the tile's collision shapes say by how much."""
        return box(*union(shape.bounds for shape in shapes)) if shapes and self._purpose.draws_tiles else whole

    def _place_object(self, role: str, item: MapObject, layer: MapLayer) -> None:
        self.markers.add(item)
        self._note_use(item, item.placed, layer, role, self._read_by(role, painted=False))
        placed, settings, rotation = item.placed, _settings(item.traits, layer), item.node.number("rotation")
        path = self._followed(item, layer)
        if "path" in self._read_by(role, painted=False) and path is None and _names_a_path(settings):
            self._warn_of_no_path(role, settings)
        shapes = [item.in_map(placed.fit(outline)) for _, outline in placed.tile.shapes] if placed else []
        thing = self._place(role, self._body(item.outline, shapes), settings, item.traits.name, path)
        if thing and placed:
            if rotation % 90 and self._purpose.draws_tiles:
                self._files.warn(settings.place, f"a {role} is drawn turned by quarters only; set its rotation to one")
            thing = replace(thing, sprite=sprite_of(placed, rotation, self._rect(item.outline), thing.rect))
        if thing:
            self.things.append(thing)

    def _place(
        self, role: str, outline: Outline, settings: Node, name: str = "", path: Outline | None = None
    ) -> Placement | None:
        """None for a spawn or a room, which are noted here."""
        self._files.budget.spend(limits.THINGS, 1, settings.place)
        self._check_reach(outline, settings.place)
        left, top, right, bottom = rect = self._rect(outline)
        if role in self._purpose.vocabulary:
            return placement_of(role, self._purpose.vocabulary[role], rect, settings, name, path)
        if role == "spawn":
            self.spawns.append(SpawnMark(self._feet(outline), settings.place))
        elif left < right and top < bottom:
            self.rooms.append(rect)
        else:
            self._files.warn(settings.place, "a room with no size plays no part; draw it as a rectangle")
        return None

    def _path_of(self, item: MapObject, layer: MapLayer) -> MapObject | None:
        """The object that this one follows, if it is of a kind that can."""
        settings = _settings(item.traits, layer)
        reference = settings.text("path").strip()
        if not reference.isdecimal() or not 0 < float(reference) < 2**32:
            return None
        role = self._rules.role(self._rules.sources(item, layer), layer)
        if role in MOVER_CLASSES or "path" in self._read_by(role or "", painted=False):
            return self._by_id.get(int(reference))
        return self._by_id.get(int(reference)) if not role and _are_hazards(self._pieces(item, layer)) else None

    def _followed(self, item: MapObject, layer: MapLayer) -> Outline | None:
        path = self._path_of(item, layer)
        if path is None or len(set(path.outline.points)) < 2:
            return None
        self._files.budget.spend(limits.POINTS, len(path.outline.points), item.node.place)
        return path.outline.fitted(0, 0, self._scale, self._scale)

    def _warn_of_no_path(self, role: str, settings: Node) -> None:
        cure = "draw a polyline, and choose it as the object property `path`"
        self._files.warn(settings.place, f"a {role} with no path stands still; {cure}")

    def _add_movers(self, role: str, pieces: Sequence[Piece], item: MapObject, layer: MapLayer) -> None:
        """The pieces of one object, all on the same path."""
        settings = _settings(item.traits, layer)
        self._files.budget.spend(limits.THINGS, len(pieces), settings.place)
        with naming(settings.place):
            shapes = [shape for piece in pieces if (shape := shape_of(piece, self._scale))]
        if not shapes:
            raise settings.error(f"a {role} needs a size; draw it as a rectangle")
        numbers = {name: settings.number(plain(name), default) for name, default in MOVER_DEFAULTS.items()}
        path = self._followed(item, layer)
        goes_round = path is not None and path.closed
        known = [name for name in ("path", *numbers) if not (goes_round and name == "return_speed")]
        known += [*_use_of(pieces)[1], *([] if _are_hazards(pieces) else ["one_way"])]
        self._note_use(item, item.placed, layer, role, known)
        if path is None:
            self._warn_of_no_path(role, settings)
            self._add_pieces(pieces, item, layer)
            return
        self.carried[item] = range(len(self.movers), len(self.movers) + len(shapes))
        with naming(settings.place):
            self.movers += [Mover(shape, path.points, loop=path.closed, **numbers) for shape in shapes]

    def _mover_pieces(self, role: str, item: MapObject, layer: MapLayer) -> list[Piece]:
        """A tile object moves as its collision shape, or as the box round several. Its hazards stay hazards."""
        placed, rules = item.placed, self._rules
        sources = [item.traits]
        parts = [(item.outline, False)]
        if placed:
            self._files.budget.spend(limits.TILE_SHAPES, len(placed.tile.shapes), item.node.place)
            kind = rules.own_class(placed.tile.traits)
            shapes = [shape for shape in placed.tile.shapes if not rules.is_foreign_shape(shape[0], layer)]
            parts = [
                (item.in_map(placed.fit(outline)), (rules.own_class(traits) or kind) == "hazard")
                for traits, outline in shapes
            ] or [(item.outline, kind == "hazard")]
            sources += [traits for traits, _ in shapes]
        tag = self.objects.get(item)
        pieces = [Piece(Surface("hazard", tag=tag), outline) for outline, hurts in parts if hurts]
        if safe := [outline for outline, hurts in parts if not hurts]:
            kind = "one_way" if _settings(item.traits, layer).flag("oneway", role == "mover") else "solid"
            surface = surface_of(kind, [item.traits], [*sources, layer.traits])._replace(tag=tag)
            pieces.insert(0, Piece(surface, box(*union(each.bounds for each in safe)) if len(safe) > 1 else safe[0]))
        return pieces


def _settings(traits: Traits, layer: MapLayer) -> Node:
    """A layer's properties go with its class, to what has no class of its own."""
    return Node(traits.properties if traits.tiled_class else layer.traits.properties | traits.properties, traits.place)


def _names_a_path(settings: Node) -> bool:
    """Tiled stores an object property that is not set as 0."""
    return settings.text("path").strip() not in ("", "0")


def _are_hazards(pieces: Sequence[Piece]) -> bool:
    return bool(pieces) and all(piece.surface.kind == "hazard" for piece in pieces)


def _use_of(pieces: Sequence[Piece]) -> tuple[str, tuple[str, ...]]:
    """What they are, and the properties that they read."""
    kinds = list(dict.fromkeys(piece.surface.kind for piece in pieces))
    known = dict.fromkeys(name for kind in kinds for name in _READ_BY_KIND.get(kind, ()))
    return kinds[0] if kinds else "", tuple(known)
