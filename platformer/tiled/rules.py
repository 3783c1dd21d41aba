"""Decides what a tile or object is: by our own classes first, then by the habits of other games' maps."""

import difflib
import re
from collections.abc import Iterable, Sequence
from string import digits
from typing import NamedTuple

from platformer.collision.shape import BLOCKING_KINDS, KINDS, SIDES, Shape
from platformer.tiled.classes import MOVER_CLASSES, NEVER_BY_NAME, SURFACE_DEFAULTS, Purpose
from platformer.tiled.document import MapLayer, MapObject
from platformer.tiled.figures import Traits
from platformer.tiled.files import Files
from platformer.tiled.node import as_boolean, naming, plain, quoted

SOLID_LAYERS = ("ground", "terrain", "platforms")
LIKELY_GROUND = re.compile(
    r"(solid|floor|wall|block|blocking|obstacle|collider|platform|ground|terrain|main)s?(layer|tiles|sprites)?\d*"
)
"""The names of layers that are taken for the ground in a map where no rule finds any."""
PICKUP_LAYERS = ("coins", "coin", "pickups", "collectibles", "collectables")
SOLID_PROPERTIES = ("collides", "collide", "collidable", "solid")
SOLID_CLASSES = ("collision", "slope")
ONE_WAY_WORDS = ("oneway", "onewayplatform", "onewaycollision")
LADDER_WORDS = ("ladder", "ladders", "climbable")
SPAWN_WORDS = ("spawn", "playerstart", "playerspawn", "spawnpoint", "mainplayer", "player", "hero")
FOREIGN_CLASSES = {*SOLID_CLASSES, *ONE_WAY_WORDS, *LADDER_WORDS, *SPAWN_WORDS, "platform", "decoration"}
KIND_PROPERTIES = {*SOLID_PROPERTIES, *ONE_WAY_WORDS, *LADDER_WORDS, "bodytype"}
"""Those that say what a shape is."""


class Surface(NamedTuple):
    kind: str
    sides: tuple[str, ...] = SIDES
    grip: float = 1.0
    belt: float = 0.0
    tag: object = None


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is probably a slip for."""
    by_plain = {plain(name): name for name in known}
    word = plain(word[:40])
    swapped = [name for name in by_plain if sorted(name) == sorted(word) and name[:1] == word[:1]]
    as_long = [name for name in by_plain if abs(len(name) - len(word)) <= 1 + len(name) // 8]
    matches = swapped or difflib.get_close_matches(word, as_long, 1, 0.8)
    return by_plain[matches[0]] if matches else None


def _says(sources: Sequence[Traits], names: Sequence[str], answer: bool) -> str | None:
    """The first of these properties that has this value."""
    for traits in sources:
        for name in names:
            if name in traits.properties and as_boolean(traits.properties[name]) is answer:
                return name
    return None


def _named_solid(layer: MapLayer) -> bool:
    return plain(layer.name) in SOLID_LAYERS or any(plain(name).startswith("collision") for name in layer.names)


class Rules:
    def __init__(self, layers: Sequence[MapLayer], files: Files, purpose: Purpose) -> None:
        self.applied: dict[str, None] = {}
        self._roles = ("spawn", "room", *MOVER_CLASSES, *purpose.vocabulary)
        """The classes that make an object more than a shape."""
        self.own_classes = {plain(name): name for name in (*KINDS, *self._roles)}
        self._told = {plain(name): kind for name, kind in purpose.told.items()}
        self._classes = self.own_classes | self._told
        self._files, self._is_library = files, purpose.is_library
        self._only_named: dict[str, str] = {}
        self._told_layers = {
            layer: name for layer in layers for name in reversed(layer.names) if plain(name) in self._told
        }
        self._unknown: dict[str, dict[str, str]] = {}
        """For each outcome, the unknown classes of objects, with a place for each."""
        self._seen_classes: set[str] = set()
        self._like_none: set[str] = set()
        """The unknown classes for which nothing could be suggested."""
        self._named_solid = {layer: _named_solid(layer) for layer in layers}
        self._has_main_ground = any(
            named and plain(layer.name) != "platforms" and layer.node.text("type") != "imagelayer"
            for layer, named in self._named_solid.items()
        )
        for layer in layers:
            self._note_class(layer.traits)

    def note(self, rule: str) -> None:
        self.applied[rule] = None

    def guess_ground(self) -> str:
        """From now on, layers whose names only suggest ground are solid by their names. Says which, if any."""
        likely = [
            layer
            for layer, named in self._named_solid.items()
            if not named and layer.parallax == (1, 1) and (layer.tiles or layer.objects)
            if LIKELY_GROUND.fullmatch(plain(layer.name))
        ]
        painted = [layer for layer in self._named_solid if layer.tiles]
        # Tiled numbers a new layer in every language: "Tile Layer 1", "Kachelebene 1", "Calque de Tuiles 1".
        if not likely and len(painted) == 1 and painted[0].parallax == (1, 1) and re.search(r"\d", painted[0].name):
            likely = painted
        self._named_solid |= dict.fromkeys(likely, True)
        return ", ".join(layer.node.place for layer in likely[:4])

    def own_class(self, traits: Traits) -> str | None:
        """The class of ours that it has, or that its class stands for."""
        return self._classes.get(plain(traits.tiled_class))

    def sources(self, item: MapObject, layer: MapLayer, report: bool = False) -> tuple[Traits, ...]:
        """What speaks for an object, nearest first. Its name may stand for the class that it lacks."""
        own, *rest = sources = item.sources
        if plain(own.name) in self._told:
            return own._replace(tiled_class=own.name), *rest
        is_numbered = plain(own.name) not in self.own_classes
        kind = self.own_classes.get(plain(own.name).rstrip(digits) if is_numbered else plain(own.name))
        if kind in (None, "spawn", "ladder") or item.node.has("text") or layer in self._told_layers:
            return sources
        if any(traits.tiled_class for traits in (*sources, layer.traits)):
            return sources
        # A tile may be there only to be seen, and a program may look its objects up by name.
        if kind in NEVER_BY_NAME or is_numbered or item.placed or self._is_library:
            if report:
                self._only_named[own.place] = (
                    f"it is only named {quoted(own.name)}; to make it one, set its class to `{kind}`"
                )
            return sources
        if report:
            self._files.warn(own.place, f"it has no class, so its name makes it a `{kind}`; give it that class")
        return own._replace(tiled_class=own.name), *rest

    def warn_if_layer_is_only_named(self, layer: MapLayer) -> None:
        name = plain(layer.name)
        if not layer.traits.tiled_class and (kind := self.own_classes.get(name) or self.own_classes.get(name[:-1])):
            self._only_named[layer.node.place] = (
                f"its objects play no part, as it is only named so; set its class to `{kind}`"
            )

    def _everyone(self, sources: Sequence[Traits], layer: MapLayer) -> tuple[Traits, ...]:
        """All that speak for a shape, nearest first. What a program says of a layer comes before the map's word."""
        if layer not in self._told_layers:
            return *sources, layer.traits
        kept = [each if plain(each.tiled_class) in self._told else each._replace(tiled_class="") for each in sources]
        return *kept, layer.traits._replace(tiled_class=self._told_layers[layer])

    def role(self, sources: Sequence[Traits], layer: MapLayer) -> str | None:
        """The class that makes it more than a shape, going by the nearest class there is."""
        for traits in self._everyone(sources, layer):
            if traits.tiled_class:
                name = self.own_class(traits)
                return name if name in self._roles else None
        return None

    def spawn_rule(self, sources: Sequence[Traits]) -> str | None:
        """The rule by which another game's object marks the spawn, if there is one."""
        tiled_class = next((traits.tiled_class for traits in sources if traits.tiled_class), "")
        if plain(tiled_class) in self._classes:
            return None
        if plain(tiled_class) in SPAWN_WORDS:
            return f"an object of class {quoted(tiled_class)} is the spawn"
        name = sources[0].name
        return f"an object named {quoted(name)} is the spawn" if plain(name) in SPAWN_WORDS else None

    def is_foreign_shape(self, traits: Traits, layer: MapLayer, is_object: bool = False) -> bool:
        """Whether its class says that it is for something else, such as an `anchor`, and no property says otherwise."""
        self._note_class(traits)
        name = plain(traits.tiled_class)
        if (name == "platform" and self._named_solid[layer]) or (is_object and layer in self._told_layers):
            return False
        if not name or name in self._classes or name in (*SOLID_CLASSES, *ONE_WAY_WORDS, *LADDER_WORDS):
            return False
        claims = _says([traits], (*SOLID_PROPERTIES, *ONE_WAY_WORDS, *LADDER_WORDS), True) or _is_static(traits)
        return not claims

    def surface(self, sources: Sequence[Traits], layer: MapLayer, is_tile_shape: bool) -> Surface | None:
        """What a shape collides as. `sources` speak for it, nearest first: the shape, its object, its tile."""
        for traits in sources:
            self._note_class(traits)
        everyone = self._everyone(sources, layer)
        told = next((self._told[name] for each in everyone if (name := plain(each.tiled_class)) in self._told), None)
        if told:
            return surface_of(told, everyone, everyone) if told in KINDS else None
        kind, rule = next((name for name in map(self.own_class, everyone) if name in KINDS), None), ""
        if kind == "ladder" and _says(everyone, LADDER_WORDS, False):
            kind = None
        if kind is None:
            kind, rule = self._foreign_kind(everyone, layer, is_tile_shape)
        if kind in BLOCKING_KINDS:
            if layer.parallax != (1, 1) and not self._says_it_collides(layer):
                self.note(f"{layer.node.place} scrolls at its own rate, so it does not collide")
                return None
            # {solid: false, oneway: true} is how some games spell a one-way.
            spelled_out = kind == "one_way" and _says(sources, ONE_WAY_WORDS, True)
            if denial := _says([layer.traits] if spelled_out else everyone, SOLID_PROPERTIES, False):
                if rule:
                    self.note(f"the property `{denial}` = false means not solid")
                return None
            if kind == "one_way" and _says(everyone, ONE_WAY_WORDS, False):
                kind = "solid"
        if kind is None:
            return None
        if rule:
            self.note(rule)
        return surface_of(kind, everyone, everyone)

    def _says_it_collides(self, layer: MapLayer) -> bool:
        by_class = plain(layer.traits.tiled_class) in (*self.own_classes, *SOLID_CLASSES)
        return by_class or self._named_solid[layer] or bool(_says([layer.traits], SOLID_PROPERTIES, True))

    def _foreign_kind(self, everyone: Sequence[Traits], layer: MapLayer, is_tile_shape: bool) -> tuple[str | None, str]:
        name, named_solid, where = plain(layer.name), self._named_solid[layer], layer.node.place
        classes = {plain(traits.tiled_class): f"class {quoted(traits.tiled_class)}" for traits in everyone}

        def spelled(class_words: Sequence[str], property_words: Sequence[str]) -> str | None:
            if found := _says(everyone, property_words, True):
                return f"the property `{found}`"
            return next((said for word, said in classes.items() if word in class_words), None)

        named = (f"the name {quoted(traits.name)}" for traits in everyone if plain(traits.name) in LADDER_WORDS)
        ladder = spelled(LADDER_WORDS, LADDER_WORDS) or next(named, None) or (name in LADDER_WORDS and where)
        if ladder and not _says(everyone, LADDER_WORDS, False):
            return "ladder", f"{ladder} means a ladder"
        one_way = spelled((*ONE_WAY_WORDS, "platform") if named_solid else ONE_WAY_WORDS, ONE_WAY_WORDS)
        one_way = one_way or (where if name in (*ONE_WAY_WORDS, "onewayplatforms") else None)
        if one_way:
            return "one_way", f"{one_way} means one-way"
        if name == "platforms" and self._has_main_ground:
            return "one_way", f"{where} is one-way, as another layer is solid by its name"
        if solid := spelled(SOLID_CLASSES, SOLID_PROPERTIES):
            return "solid", f"{solid} means solid"
        if any(map(_is_static, everyone)):
            return "solid", "the property `bodyType` = static means solid"
        if named_solid:
            return "solid", f"{where} is solid by its name"
        if is_tile_shape and name not in PICKUP_LAYERS:
            return "solid", "a tile's collision shape with no class is solid"
        return None, ""

    def _note_class(self, traits: Traits) -> None:
        """Suggest one of ours for a near miss."""
        name = traits.tiled_class
        if not name or name in self._seen_classes:
            return
        self._seen_classes.add(name)
        if plain(name) in self._classes or plain(name) in FOREIGN_CLASSES:
            return
        if len(self._seen_classes) < 1000 and (meant := nearest(name, self.own_classes.values())):
            self._files.warn(traits.place, f"the class {quoted(name)} is unknown; did you mean `{meant}`?")
        else:
            self._like_none.add(name)

    def note_if_unknown(self, sources: Sequence[Traits], has_shape: bool) -> None:
        """An object's class is its own, or else its tile's. A tile that is only painted may have any class."""
        owner = next((traits for traits in sources if traits.tiled_class), sources[0])
        self._note_class(owner)
        if owner.tiled_class in self._like_none:
            outcome = "are only collision shapes" if has_shape else "play no part"
            self._unknown.setdefault(outcome, {}).setdefault(owner.tiled_class, sources[0].place)

    def warn_of_what_plays_no_part(self) -> None:
        for place, message in self._only_named.items():
            self._files.warn(place, message)
        for outcome, places in self._unknown.items():
            names = [quoted(name) for name in places]
            listed = ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
            self._files.warn(next(iter(places.values())), f"objects of an unknown class {outcome}: {listed}")


def _is_static(traits: Traits) -> bool:
    return plain(traits.settings.text("bodytype")) == "static"


def surface_of(kind: str, sided: Sequence[Traits], everyone: Sequence[Traits]) -> Surface:
    """With the nearest `sides` of the first, and the nearest `grip` and `belt` of the second."""
    if kind not in BLOCKING_KINDS:
        return Surface(kind)
    numbers = dict(SURFACE_DEFAULTS)
    for name in numbers:
        if owner := next((each.settings for each in everyone if each.properties.get(name) not in (None, "")), None):
            numbers[name] = owner.number(name)
            with naming(owner.place):  # A shape knows the limits, and only here is the place known.
                Shape.box(0, 0, 1, 1, grip=numbers["grip"], belt=numbers["belt"])
    return Surface(kind, SIDES if kind == "one_way" else _sides_of(sided), numbers["grip"], numbers["belt"])


def _sides_of(sources: Sequence[Traits]) -> tuple[str, ...]:
    for traits in sources:
        if words := traits.settings.text("sides").lower().replace(",", " ").replace(";", " ").split():
            for word in words:
                if word not in SIDES:
                    hint = f"; did you mean `{meant}`?" if (meant := nearest(word, SIDES)) else ""
                    raise traits.settings.error(f"`sides` may list {', '.join(SIDES)}, not {quoted(word)}{hint}")
            return tuple(side for side in SIDES if side in words)
    return SIDES
