"""What objects on layers and collision shapes on tiles have in common: a class, properties and an outline."""

from typing import Any, NamedTuple

from platformer.tiled import limits
from platformer.tiled.files import Files
from platformer.tiled.geometry import Outline, box, rounded_box
from platformer.tiled.node import Node

FORMS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


class Traits(NamedTuple):
    """What the rules go by."""

    tiled_class: str
    properties: dict[str, Any]
    place: str
    name: str = ""

    @classmethod
    def of(cls, node: Node, inherited: dict[str, Any] | None = None) -> "Traits":
        """Tiled 1.9 writes `class` where the others write `type`."""
        own = node.properties()
        properties = inherited | own if inherited and own else own or inherited or {}
        return cls(node.text("class") or node.text("type"), properties, node.place, node.text("name"))

    def over_defaults(self, files: Files) -> "Traits":
        """The last step for all traits, and so where their properties are counted."""
        defaults = files.class_defaults.get(self.tiled_class, {})
        files.budget.spend(limits.PROPERTIES, len(self.properties) + len(defaults), self.place)
        return self._replace(properties=defaults | self.properties) if defaults else self

    @property
    def settings(self) -> Node:
        """The properties, to read with their types checked."""
        return Node(self.properties, self.place)


def outline_of(node: Node, budget: limits.Budget) -> Outline:
    """Where an object is in its layer or tile. A point, or a shape with no size, has one corner."""
    outline = _own_outline(node, budget)
    return outline.turned(node.number("rotation")).fitted(node.number("x"), node.number("y"))


def _own_outline(node: Node, budget: limits.Budget) -> Outline:
    for form in ("polygon", "polyline"):
        if node.fields.get(form):
            points = tuple((corner.number("x"), corner.number("y")) for corner in _corners(node, form, budget))
            if len(points) > 3 and points[0] == points[-1]:
                return Outline(points[:-1]) if form == "polygon" else Outline(points, closed=False)
            return Outline(points or ((0.0, 0.0),), closed=form == "polygon" and len(points) > 2)
    width, height = node.number("width"), node.number("height")
    if node.flag("point") or not (width or height):
        return Outline(((0.0, 0.0),), closed=False)
    if not (width and height):
        return Outline(((0.0, 0.0), (width, height)), closed=False)
    if not (node.flag("ellipse") or node.flag("capsule")):
        return box(0.0, 0.0, width, height)
    radii = (width / 2, height / 2) if node.flag("ellipse") else (min(width, height) / 2,) * 2
    outline = rounded_box(width, height, *radii)
    budget.spend(limits.POINTS, len(outline.points), node.place)
    return outline


def _corners(node: Node, form: str, budget: limits.Budget) -> list[Node]:
    written = node.fields[form]
    if not isinstance(written, str):
        budget.spend(limits.POINTS, len(node.items(form)), node.place)
        return list(node.children(form))
    pairs = written.split(maxsplit=limits.POINTS.most)
    budget.spend(limits.POINTS, len(pairs), node.place)
    return [Node(dict(zip("xy", pair.split(",", 1), strict=False)), node.place) for pair in pairs]
