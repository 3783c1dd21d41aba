"""Small changes that a designer might make to a level, done to the text of its map or its draft."""

import re
from pathlib import Path

from platformer.lamplighter import WICKHILL
from platformer.tools.library import read_for, read_replay, route_path

TILE = 16
Cell = tuple[int, int]


def small_edits(path: Path) -> dict[str, str]:
    """The level's text after each. An edit that the level has nothing for is left out."""
    text = path.read_text("utf-8")
    edits = {
        "off the route": _with(text, "solid", (0, 0)),
        "tile": _with(text, "solid", _cell_on_route(path)),
        "lantern": _moved(text, "lantern"),
        "platform": _moved(text, "mover"),
    }
    return {name: edited for name, edited in edits.items() if edited != text}


def impossible_edits(path: Path) -> dict[str, str]:
    """One more lantern: deep in the ground, if there is room, or at the top of the map where there is most air."""
    text, level = path.read_text("utf-8"), read_for(WICKHILL, path).level
    world, (*_, right, bottom) = WICKHILL.start(level).world, level.bounds
    cells = [(column, row) for column in range(1, int(right) // TILE, 2) for row in range(3, int(bottom) // TILE, 2)]

    def is_buried(cell: Cell) -> bool:
        x, y = cell[0] * TILE, cell[1] * TILE
        return all(world.overlaps(x + dx, y + dy, 1, 1) for dx in range(-24, 41, 8) for dy in range(-48, 41, 8))

    def room_around(cell: Cell) -> int:
        x, y = cell[0] * TILE, cell[1] * TILE
        return sum(not world.overlaps(x - size, y - size, 2 * size, 2 * size) for size in range(32, 400, 32))

    in_the_sky = max((cell for cell in cells if cell[1] == 3), key=room_around)
    places = {"sealed": next(filter(is_buried, reversed(cells)), None), "too high": in_the_sky}
    return {name: _with(text, "lantern", cell) for name, cell in places.items() if cell}


def near_misses() -> dict[str, str]:
    """Drafts whose second lantern goes from easy to impossible, by their names."""
    start, end, street = "..P......L..........", ".....L........EE....", "#" * 20
    pictures = {}
    for size in range(9, 14):
        air = "." * size
        pictures[f"gap-{size}"] = [start + air + end, *[street + air + street] * 2, street + "^" * size + street]
    for size in range(4, 9):
        pictures[f"ledge-{size}"] = ["." * 20 + end, *["." * 20 + street] * (size - 1), start + street, street * 2]
    for size in (140, 160, 180, 400):
        pictures[f"dark-{size}"] = [start + "." * size + end, "#" * (size + 40)]
    return {name: "\n".join(["district: meadows", "---", *["."] * 8, *rows]) for name, rows in pictures.items()}


def _cell_on_route(path: Path) -> Cell:
    """Halfway along the level ground, with room above it, that the saved route runs over."""
    route = read_replay(route_path(path))
    run, cells = route.start(WICKHILL, read_for(WICKHILL, path).level), []
    for buttons in route.buttons():
        run.step(buttons)
        hero = run.hero
        is_running = hero.state == "run" and not hero.y % TILE and hero.box.support and not hero.box.support.mover
        if is_running and not run.world.overlaps(hero.x - 1.5 * TILE, hero.y - 4 * TILE, 3 * TILE, 4 * TILE - 1):
            cells.append((int(hero.x // TILE), int(hero.y // TILE) - 1))
    return cells[len(cells) // 2]


def _with(text: str, kind: str, cell: Cell) -> str:
    column, row = cell
    if text.startswith("<"):
        height = TILE if kind == "solid" else 40
        place = f'x="{column * TILE}" y="{(row + 1) * TILE - height}" width="{TILE}" height="{height}"'
        return text.replace("</objectgroup>", f'<object id="9999" type="{kind}" {place}/></objectgroup>', 1)
    header, _, picture = text.partition("\n---\n")
    if kind != "solid":
        return f"{header}\nat {column},{row}: {kind}\n---\n{picture}"
    rows = picture.split("\n")
    rows[row] = rows[row][:column].ljust(column, ".") + "#" + rows[row][column + 1 :]
    return f"{header}\n---\n" + "\n".join(rows)


def _moved(text: str, kind: str) -> str:
    """The first of its kind, a tile to the right."""
    if text.startswith("<"):
        return re.sub(rf'(type="{kind}" x=")([\d.]+)', lambda x: f"{x[1]}{float(x[2]) + TILE}", text, count=1)
    if kind == "lantern":
        header, line, picture = text.partition("\n---\n")
        return header + line + re.sub(r"L([.,])", r"\1L", picture, count=1)
    pattern = rf"at (\d+)(,\d+ to )(\d+)(,\d+: {kind})"
    return re.sub(pattern, lambda at: f"at {int(at[1]) + 1}{at[2]}{int(at[3]) + 1}{at[4]}", text, count=1)
