"""Reads an author's classes: what a map may say of each, and how one is made from what a map said."""

import copy
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from platformer.errors import InputError, did_you_mean
from platformer.game.thing import Fixture, SomeThing, Thing
from platformer.level.level import Placement
from platformer.level.vocabulary import ThingClass, Value

_OWN_NAMES = frozenset({*vars(Thing), *Thing.__annotations__})
_PLACE = ("x", "y", "width", "height", "index", "number")
_USUAL_ELSEWHERE = {"update": "tick", "step": "tick", "collide": "touch", "collision": "touch", "ready": "start"}
_IN_RULES = {"tick": "each_tick", "hurt": "on_hurt"}
_HOOKS = frozenset({"start", "touch", "tick", "age", "draw", "each_tick", "on_hurt"})


@cache
def describe(thing_class: Any) -> ThingClass:
    if not isinstance(thing_class, type) or not issubclass(thing_class, Thing):
        raise InputError("things must list subclasses of Thing, with no brackets after them: things=[Coin, Beetle]")
    refuse_misspelt_hooks(thing_class, ("start", "touch", "tick"))
    defaults: dict[str, Value] = {}
    for ancestor in reversed(thing_class.__mro__):
        if taken := [name for name in _PLACE if name in vars(ancestor)]:
            cure = "set `size = (width, height)`, or choose another name"
            raise InputError(f"{ancestor.__name__}.{taken[0]} is a name that every thing has; {cure}")
        for name, annotation in inspect.get_annotations(ancestor).items() if ancestor is not Thing else ():
            value: Any = getattr(thing_class, name, None)
            if name != "kind" and type(value) in (bool, int, float, str):
                is_float = annotation in (float, "float")
                defaults[thing_class.named.get(name, name)] = float(value) if is_float else value
    summary = (inspect.getdoc(thing_class) or "").partition("\n")[0] if thing_class.__doc__ else ""
    return ThingClass(
        summary, thing_class.size, thing_class.stands, defaults, thing_class.ranges, thing_class.takes_path
    )


def refuse_misspelt_hooks(subclass: type, hooks: tuple[str, ...]) -> None:
    """A method that looks like a hook, and that nothing calls, would otherwise just never run."""
    methods = {name: value for name, value in vars(subclass).items() if inspect.isfunction(value)}
    called = {name for method in methods.values() for name in method.__code__.co_names}
    unwritten = [hook for hook in hooks if hook not in methods]
    for name, method in methods.items():
        place = f"{method.__code__.co_filename}, line {method.__code__.co_firstlineno}"
        if name in _HOOKS and (usual := _usual_arguments(subclass, name, method)):
            raise InputError(f"{place}: {subclass.__name__}.{name} is called as `def {name}({usual})`; write it so")
        if name in called or any(hasattr(base, name) for base in subclass.__bases__):
            continue
        word = name.removeprefix("on_")
        word = _USUAL_ELSEWHERE.get(word, word)
        if meant := did_you_mean(_IN_RULES.get(word, word) if "each_tick" in hooks else word, unwritten, likeness=0.8):
            raise InputError(f"{place}: nothing calls {subclass.__name__}.{name}; {meant}")


def _usual_arguments(subclass: type, hook: str, method: Callable[..., object]) -> str:
    """Those that the engine passes to a hook, if the method cannot take them."""
    original = next((vars(base)[hook] for base in reversed(subclass.__mro__) if hook in vars(base)), method)
    names = list(inspect.signature(original).parameters) if original is not method and callable(original) else []
    try:
        inspect.signature(method).bind(*names)
    except TypeError:
        return ", ".join(names)
    return ""


@cache
def _containers(thing_class: Any) -> tuple[str, ...]:
    """The class's lists, dicts and sets. Each thing gets its own, or all runs would change the same one."""
    names = (name for name in dir(thing_class) if name not in _OWN_NAMES and not name.startswith("__"))
    return tuple(name for name in names if isinstance(getattr(thing_class, name), (list, dict, set)))


def create(thing_class: type[SomeThing], placement: Placement, index: int, number: int) -> SomeThing:
    """An author's `__init__` takes no arguments, and finds the place and the properties already set."""
    thing = object.__new__(thing_class)
    left, top, right, bottom = placement.rect
    thing.placement, thing.index, thing.number = placement, index, number
    thing.x, thing.y, thing.width, thing.height = (left + right) / 2, bottom, right - left, bottom - top
    hashable: Any = thing_class  # mypy does not know that a class can be a cache's key.
    own = {name: copy.deepcopy(getattr(thing_class, name)) for name in _containers(hashable)}
    attribute = {in_maps: name for name, in_maps in thing_class.named.items()}
    vars(thing).update(own | {attribute.get(name, name): value for name, value in placement.properties.items()})
    thing_class.__init__(thing)
    if isinstance(thing, Fixture):
        thing.sealed = True
    return thing
