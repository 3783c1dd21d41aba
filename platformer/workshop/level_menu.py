"""The menus for a level as a whole."""

from collections.abc import Callable, Mapping
from functools import partial

from platformer.app.font import shortened
from platformer.app.items import Button, Item, Slider, Switch
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.draft.forms import TILE, Block
from platformer.draft.kit import districts
from platformer.draft.sharing import MAX_HEIGHT, MAX_WIDTH
from platformer.workshop import settings
from platformer.workshop.bench import Bench
from platformer.workshop.board import Tile
from platformer.workshop.gallery import CARD, Gallery
from platformer.workshop.keyboard import KeyboardScreen
from platformer.workshop.live_panel import LivePanel
from platformer.workshop.sending import export

_WIDTHS = (*range(30, 100, 10), *range(100, 250, 20), MAX_WIDTH)
_HEIGHTS = (17, 20, 24, 30, 40, 50, 60, 80, 100, MAX_HEIGHT)


class LevelMenu(LivePanel):
    name = "level_menu"

    def __init__(
        self, shell: Shell, bench: Bench, acts: Mapping[str, Callable[[], object]], close: Callable[[], object]
    ) -> None:
        super().__init__(shell, bench)
        self._acts, self._close = acts, close

    def lay_out(self) -> None:
        shell, bench, draft = self.shell, self.bench, self.bench.draft
        title, district = settings.title_of(draft), draft.header.settings["district"]
        size = f"{draft.width} × {draft.height}"
        items: list[Item] = [
            Button(tr("Title"), self._ask_title, note=shortened(title, 90)),
            Button(
                tr("District"),
                lambda: shell.show(_Districts(shell, bench, self.back)),
                tr("The tiles, the sky and the tune."),
                tr(district.capitalize()),
            ),
            Button(
                tr("Reshuffle"),
                self._reshuffle,
                tr("Other houses and trees. It plays the same."),
            ),
            Button(tr("Size"), lambda: shell.show(_SizeMenu(shell, bench)), note=size),
            Button(tr("Moves"), lambda: shell.show(_MovesMenu(shell, bench)), tr("What the player can do here.")),
            Button(tr("Share"), partial(self._do, "share"), tr("As a link, with your run to race.")),
            Button(tr("Export"), partial(export, shell, title, draft.text()), tr("As a text file.")),
        ]
        if shell.fingertip * 10 > shell.area.width:  # The toolbar may have had no room for these.
            items += [
                Button(tr("Redo"), partial(self._do, "redo")),
                Button(tr("Jump reach"), partial(self._do, "reach")),
            ]
        leaving = tr("It is saved.") if bench.is_saved else tr("It is not saved!")
        self.frame_menu(tr("Level"), 190, [*items, Button(tr("Leave"), self._leave, leaving), self.back_button()])
        self.stand_aside(to_left=True)

    def _do(self, name: str) -> None:
        self.back()
        self._acts[name]()

    def _ask_title(self) -> None:
        def accept(title: str) -> None:
            self.bench.apply(partial(settings.with_title, title=title))

        self.shell.show(KeyboardScreen(self.shell, tr("Title"), settings.title_of(self.bench.draft), accept))

    def _reshuffle(self) -> None:
        self.bench.apply(settings.reshuffled)
        if self.rect.width > self.shell.area.width // 2:  # It hides what has changed.
            self.back()

    def _leave(self) -> None:
        if self.bench.is_saved:
            self._close()
        else:
            warning = tr("This level could not be saved. Export it first, or your changes are lost.")
            self.shell.open("confirm", tr("Leave"), warning, self._close)


class _Districts(Gallery):
    """The level's first screen, as each district would have it."""

    name = "districts"

    def __init__(self, shell: Shell, bench: Bench, done: Callable[[], object]) -> None:
        super().__init__(shell)
        self._bench, self._done = bench, done
        in_order = [entry.district for entry in shell.catalogue.entries if entry.district in districts()]
        names = dict.fromkeys([*in_order, *districts()])
        self._drafts = {name: settings.with_district(bench.draft, name) for name in names}

    def lay_out(self) -> None:
        tiles = []
        for name, draft in self._drafts.items():
            label, picture = tr(name.capitalize()), partial(self.picture_of, draft.text())
            is_on = draft == self._bench.draft
            tiles.append(Tile(label, partial(self._choose, name), label=label, picture=picture, is_on=is_on))
        self.frame_board([], [self.back_tile()], tiles, CARD)

    def _choose(self, name: str) -> None:
        self._bench.apply(lambda _: self._drafts[name])
        self._done()


class _MovesMenu(LivePanel):
    name = "moves"

    def lay_out(self) -> None:
        moves = [
            Switch(tr(move.label), partial(self._is_on, move), partial(self._flip, move)) for move in settings.moves()
        ]
        self.frame_menu(tr("Moves"), 190, [*moves, self.back_button()])

    def _is_on(self, move: settings.Move) -> bool:
        usual = getattr(self.shell.game.hero.tuning, move.field)
        return self.bench.draft.header.tuning.get(move.field, usual) != move.off

    def _flip(self, move: settings.Move) -> None:
        self.bench.apply(
            partial(settings.with_move, usual=self.shell.game.hero.tuning, move=move, is_on=not self._is_on(move))
        )


class _SizeMenu(LivePanel):
    """Nothing changes until Resize is chosen, so a slider that goes too far cuts nothing off."""

    name = "size"

    def __init__(self, shell: Shell, bench: Bench) -> None:
        super().__init__(shell, bench)
        self._size = {"Width": float(bench.draft.width), "Height": float(bench.draft.height)}
        self._sides = {"At the left": False, "At the bottom": False}

    def lay_out(self) -> None:
        items: list[Item] = []
        for (name, length), lengths in zip(self._size.items(), (_WIDTHS, _HEIGHTS), strict=True):
            get, put = partial(self._size.__getitem__, name), partial(self._size.__setitem__, name)
            items.append(Slider(tr(name), get, put, sorted({*lengths, length}), tr("In tiles.")))
        help = tr("Otherwise it grows and shrinks at the right, and at the top.")
        items += [
            Switch(tr(side), partial(self._sides.__getitem__, side), partial(self._flip, side), help)
            for side in self._sides
        ]
        resize = Button(tr("Resize"), self._resize, tr("Undo brings back whatever is cut off."))
        self.frame_menu(tr("Size"), 230, [*items, resize, self.back_button()])

    def _flip(self, side: str) -> None:
        self._sides[side] = not self._sides[side]

    def _resize(self) -> None:
        bench, (width, height), (at_left, at_bottom) = self.bench, map(int, self._size.values()), self._sides.values()
        area = Block(
            (bench.draft.width - width) * at_left, (bench.draft.height - height) * (not at_bottom), width, height
        )
        x, y = bench.camera.corner
        bench.selected_line = 0
        if bench.apply(partial(settings.resized, area=area)):
            bench.camera.put((x - area.x * TILE, y - area.y * TILE), (0, 0))
        self.back()
