"""Names for pictures, as plain data. The rules may hold them; only the app opens the files."""

from dataclasses import dataclass, replace

from platformer.errors import InputError


@dataclass(frozen=True, slots=True)
class Sheet:
    """A picture in the game's folder, cut into cells that are numbered from 0, row by row.

    Without a size the whole picture is one cell. A `.json` file is an Aseprite export, whose tags name animations.
    """

    path: str
    width: int = 0
    height: int = 0

    def __getitem__(self, cells: int | slice | tuple[int, ...] | str) -> "Frames":
        """`sheet[3]`, `sheet[4:8]`, `sheet[0, 1, 2, 1]` or `sheet["run"]`."""
        if isinstance(cells, slice):
            if cells.stop is None or min(cells.start or 0, cells.stop) < 0:
                raise InputError(f"{self.path}: count both ends of a range of cells from 0, as in [4:8]")
            return Frames(self, tuple(range(cells.start or 0, cells.stop, cells.step or 1)))
        return Frames(self, (cells,) if isinstance(cells, int) else cells)


@dataclass(frozen=True, slots=True)
class Frames:
    """One cell of a sheet, or several that are shown in turn."""

    sheet: Sheet
    cells: tuple[int, ...] | str
    fps: float = 0
    """Frames a second. With none, it is what an Aseprite export says, or else 10."""

    def at(self, fps: float) -> "Frames":
        return replace(self, fps=fps)
