"""The screen on which a level is edited."""

from collections.abc import Callable
from functools import partial

import pygame

from platformer.app import theme
from platformer.app.font import draw_text, shortened
from platformer.app.input.devices import Press
from platformer.app.input.gamepad import pad_label
from platformer.app.input.keyboard import KEY_LABELS
from platformer.app.input.pointers import Pointer
from platformer.app.prompts import bubble
from platformer.app.shell import Screen, Shell
from platformer.app.words import tr
from platformer.draft.forms import TILE, Cell
from platformer.game.lint import Problem
from platformer.workshop import marks
from platformer.workshop.bench import Bench
from platformer.workshop.camera import Place, middle_of
from platformer.workshop.checks import Checks, RouteSearch
from platformer.workshop.controls import PAD_ERASE, PAD_USE, Controls
from platformer.workshop.hand import TOOLS, Hand
from platformer.workshop.hints import Hints
from platformer.workshop.level_menu import LevelMenu
from platformer.workshop.palette import PaletteScreen
from platformer.workshop.properties import PropertiesScreen, ask_for_text
from platformer.workshop.sending import share
from platformer.workshop.settings import title_of
from platformer.workshop.toolbar import COMMANDS, Toolbar
from platformer.workshop.trial import TrialScreen

_BY_KEY = {command.key: name for name, command in COMMANDS.items() if command.key} | {"backspace": "delete"}
_BY_PAD = {command.pad: name for name, command in COMMANDS.items()}
_PAD_BUTTONS, _PAD_TOOLS = 1, {4: -1, 5: 1}
_ZOOM_KEYS = {"=": -1, "+": -1, "-": 1}
_KEEP_UP_TICKS = 45
_REMARK_TICKS = 150


class EditorScreen(Screen):
    name = "workshop"
    takes_wheel = True

    def __init__(
        self,
        shell: Shell,
        bench: Bench,
        close: Callable[[], object],
        is_first_level: bool = False,
        search: RouteSearch | None = None,
    ) -> None:
        """`close` leaves the editor."""
        super().__init__(shell)
        self.bench, self.close = bench, close
        self.hand, self.checks, self._hints = Hand(bench), Checks(bench, search), Hints(is_first_level)
        self._controls = Controls(shell, bench, self.hand)
        self._acts = self._commands()
        self.toolbar = Toolbar(shell, bench, self.hand, self._acts)
        self._shows_reach = self._is_on_buttons = False
        self._key, self._remark, self._remark_until, self._warned = pygame.Event(0), "", 0, -1
        self._keep_up()
        self._look_at_start()

    def _commands(self) -> dict[str, Callable[[], object]]:
        bench, hand, shell = self.bench, self.hand, self.shell
        return {
            **{tool: partial(hand.take_tool, tool) for tool in TOOLS},
            "menu": lambda: shell.show(LevelMenu(shell, bench, self._acts, self.close)),
            "undo": partial(bench.step_by, -1),
            "redo": partial(bench.step_by, 1),
            "map": self._cycle_zoom,
            "reach": self._flip_reach,
            "warning": self._go_to_problem,
            "share": self._share,
            "here": lambda: self.test(bench.camera.cell_of(self._controls.focus())),
            "test": self.test,
            "palette": lambda: shell.show(PaletteScreen(shell, hand, self.toolbar.studio)),
            "tune": self._tune,
            "stop": partial(hand.change_stops, True),
            "unstop": partial(hand.change_stops, False),
            "copy": hand.copy_selected,
            "delete": hand.delete_selected,
        }

    def _look_at_start(self) -> None:
        camera, area = self.bench.camera, self.shell.area
        spawn = next((piece.box for piece in self.bench.pieces if piece.entry.kind == "spawn"), camera.level)
        camera.put(spawn.midbottom, (area.width // 3, area.height * 3 // 4))
        self._first_corner = camera.corner
        self.hand.cell = camera.cell_of(camera.place_at(area.center))

    def lay_out(self) -> None:
        self.music = self.shell.catalogue.tune_of(self.bench.scene.stage)
        self.shell.devices.latch.forget_presses()
        self._keep_up()

    def leave(self) -> None:
        self._controls.let_go()
        self._is_on_buttons, self.toolbar.board.hovered, self._remark_until = False, -1, 0
        if not self.bench.is_saved:
            self.bench.save()

    def look_away(self) -> None:
        self._controls.let_go()

    def say(self, text: str) -> None:
        self._remark, self._remark_until = text, self.age + _REMARK_TICKS + len(text)

    def test(self, start: Cell | None = None) -> None:
        if refusal := self.checks.refusal():
            self._show_problem(refusal)
        else:
            self._hints.done("test")
            self.shell.show(TrialScreen(self.shell, self.bench, start, self.say))

    def _share(self) -> None:
        if refusal := self.checks.refusal():
            self._show_problem(refusal)
        else:
            share(self.shell, self.bench, self.test)

    def _tune(self) -> None:
        if piece := self.bench.selected:
            names = (
                list(self.bench.kinds.classes[piece.entry.kind].defaults)
                if piece.entry.kind in self.bench.kinds.classes
                else []
            )
            if names == ["text"]:
                ask_for_text(self.shell, self.bench, "text")
            elif names:
                self.shell.show(PropertiesScreen(self.shell, self.bench))

    def _flip_reach(self) -> None:
        self._shows_reach = not self._shows_reach

    def _cycle_zoom(self) -> None:
        camera = self.bench.camera
        focus = self._pointed_at() or self._controls.focus()
        camera.zoom = camera.zooms[-1] if camera.zoom == 1 else 1
        camera.put(focus, camera.clear.center)

    def _pointed_at(self) -> Place | None:
        """Where a mouse is on the level."""
        is_on_level = self.shell.devices.device == "keys" and self.toolbar.board.hovered < 0
        return middle_of(self.hand.cell) if is_on_level else None

    def _go_to_problem(self) -> None:
        if self.checks.problems:
            self._warned += 1
            self._show_problem(self.checks.problems[self._warned % len(self.checks.problems)])

    def _show_problem(self, problem: Problem) -> None:
        self.say(problem.text)
        if box := marks.problem_box(problem):
            self.bench.camera.reveal(box.center)
            self.hand.move(box.center)

    def hear(self, event: pygame.Event) -> None:
        self._key = event if event.type == pygame.KEYDOWN else self._key
        if event.type != pygame.MOUSEBUTTONDOWN or self.toolbar.board.hovered < 0:
            self._controls.hear(event)

    def press(self, press: Press) -> None:
        if press.device == "pad":
            self._press_pad(press)
        elif press.device == "keys":
            key, self._key = self._key, pygame.Event(0)  # A held arrow is pressed again, with no new event.
            if key.type:
                self._press_key(pygame.key.name(key.key), key.mod)

    def _press_key(self, key: str, modifiers: int) -> None:
        name = "redo" if key == "z" and modifiers & pygame.KMOD_SHIFT else _BY_KEY.get(key)
        if key in _ZOOM_KEYS:
            self.bench.camera.zoom_by(_ZOOM_KEYS[key], self._controls.point)
        elif key in list("123456789")[: len(self.toolbar.shown)]:
            self.hand.take_swatch(self.toolbar.shown[int(key) - 1])
        elif name == "menu" and self.hand.is_busy:
            self.hand.cancel()
        elif name == "here" and self._pointed_at():
            self.hand.end()
            self.test(self.hand.cell)
        elif name and not modifiers & pygame.KMOD_ALT:
            self._do(name)

    def _press_pad(self, press: Press) -> None:
        board = self.toolbar.board
        if press.code == _PAD_BUTTONS:
            self.hand.end()
            self._is_on_buttons = not self._is_on_buttons
            board.choose(next((name for name in ("tune", "copy") if name in board.places()), "menu"))
            self._hints.done("pan")
        elif press.code in _PAD_TOOLS:
            self._do(TOOLS[(TOOLS.index(self.hand.tool) + _PAD_TOOLS[press.code]) % len(TOOLS)])
            self.say(tr(COMMANDS[self.hand.tool].help))
        elif press.code in _BY_PAD:
            self._do(_BY_PAD[press.code])
        elif self._is_on_buttons:
            stays = board.selected.name in ("undo", "redo", "warning", "unstop")
            self._is_on_buttons = press.command != "confirm" or stays
            board.command(press.command if press.code != PAD_ERASE else "")
        elif press.code in (PAD_USE, PAD_ERASE):
            self._controls.use_pad(press.code)
        self._keep_up()

    def _do(self, name: str) -> None:
        self.hand.end()
        self._acts[name]()

    def point(self, pointer: Pointer) -> None:
        board, self._is_on_buttons = self.toolbar.board, False
        if pointer.kind == "wheel":
            return
        is_free = not self._controls.holds(pointer) and not self.hand.is_busy
        if is_free and board.index_at(pointer.start) >= 0:
            self._controls.point = pointer.at
            if pointer.kind == "release" and self.shell.fingertip:
                self.say(board.selected.help)  # A finger cannot hover, so it is told afterwards.
            board.point(pointer)
        else:
            board.hovered = -1
            self._controls.follow(pointer)
        self._keep_up()

    def tick(self) -> bool:
        bench, hand = self.bench, self.hand
        held = self.shell.devices.latch.next_tick()
        self._controls.tick(0 if self._is_on_buttons else held)
        hand.catch_up()
        bench.scene.clock += 1
        self.checks.tick(hand.is_busy)
        if self.age % _KEEP_UP_TICKS == 0 and not hand.is_busy:
            bench.keep_up()
        self._note_progress()
        self._keep_up()
        return True

    def _note_progress(self) -> None:
        bench, hand = self.bench, self.hand
        if bench.can_undo and hand.cells:
            self._hints.done("paint")
        if bench.camera.corner != self._first_corner and self.shell.devices.device != "pad":
            self._hints.done("pan")
        if hand.has_made and not hand.is_busy:
            self._hints.done("place")
            hand.has_made, piece = "", bench.selected
            if piece and "text" in piece.written and piece.entry.rest != hand.swatch.entry.rest:
                ask_for_text(self.shell, bench, "text")
            elif piece and piece.stops:
                self.say(tr("Drag the numbered stop to set where it goes."))

    def _keep_up(self) -> None:
        self.toolbar.keep_up(self.checks, self._shows_reach)

    def draw_scene(self, surface: pygame.Surface) -> None:
        self.bench.lens.draw(surface, self.bench.camera)

    def draw(self, surface: pygame.Surface) -> None:
        bench, hand, device = self.bench, self.hand, self.shell.devices.device
        marks.draw_unseen(surface, bench)
        marks.draw_trail(surface, bench)
        if self._shows_reach:
            marks.draw_reach(surface, bench, hand.cell)
        marks.draw_problems(surface, bench, self.checks.problems)
        if piece := bench.selected:
            marks.draw_selection(surface, bench, piece)
        is_on_level = self.toolbar.board.hovered < 0 and not self._is_on_buttons
        if (device == "touch" and not hand.is_busy and hand.anchor and not piece) or self._named_tile() == "here":
            marks.draw_anchor(surface, bench, bench.camera.cell_of(self._controls.focus()))
        elif is_on_level and (device != "touch" or hand.is_busy):
            marks.draw_cursor(surface, bench, hand)
        self.toolbar.board.draw(surface, self._is_on_buttons)
        self._draw_state(surface)
        if caption := self._caption():
            box = bubble(caption, surface.width - 40)
            place = box.get_rect(midtop=(surface.width // 2, bench.camera.clear.top + 2))
            if is_on_level and place.inflate(TILE, 2 * TILE).collidepoint(bench.camera.point_of(middle_of(hand.cell))):
                place.bottomleft = 2, bench.camera.clear.bottom - 2  # Out of the way of the work.
            surface.blit(box, place)

    def _named_tile(self) -> str:
        board = self.toolbar.board
        return board.selected.name if self._is_on_buttons or board.hovered >= 0 else ""

    def _caption(self) -> str:
        device, name = self.shell.devices.device, self._named_tile()
        if name and not (name == "warning" and self.age < self._remark_until):
            command, help = COMMANDS.get(name), self.toolbar.board.selected.help
            if command and device == "keys" and command.key:
                scancode = getattr(pygame, f"KSCAN_{command.key.upper()}")
                return f"{help} ({KEY_LABELS.get(scancode) or command.key.capitalize()})"
            return f"{help} ({pad_label(command.pad)})" if command and device == "pad" and command.pad >= 0 else help
        if self.age < self._remark_until:
            return self._remark
        for problem in () if self.hand.is_busy else self.checks.problems:
            if (box := marks.problem_box(problem)) and box.inflate(TILE, TILE).collidepoint(middle_of(self.hand.cell)):
                return problem.text
        return "" if self.hand.is_busy else self._hints.text(device)

    def _draw_state(self, surface: pygame.Surface) -> None:
        """In the gap of the top row: the title, and what must not be missed."""
        gap = self.toolbar.gap
        lines = [(title_of(self.bench.draft), theme.BRIGHT), (self.checks.route, theme.GOLD)]
        if not self.bench.is_saved:
            lines[1] = tr("Not saved!"), theme.ROSE
        shown = [line for line in lines if line[0]] if gap.width > 60 else []
        for number, (text, colour) in enumerate(shown):
            y = gap.centery - 4 + number * 11 - 5 * (len(shown) - 1)
            draw_text(
                surface, shortened(text, gap.width - 8), gap.centerx, y, colour, align="centre", outline=theme.INK
            )
        if not self.bench.is_saved and not shown:
            draw_text(surface, lines[1][0], 4, self.bench.camera.clear.bottom - 12, theme.ROSE, outline=theme.INK)

    def needed(self) -> list[pygame.Rect]:
        return [tile.rect for tile in self.toolbar.board.tiles]

    def status(self) -> dict[str, object]:
        camera = self.bench.camera
        view = {"corner": camera.corner, "zoom": camera.zoom, "cell": self.hand.cell, "tool": self.hand.tool}
        return {"tiles": self.toolbar.board.places(), "chosen": self._named_tile(), **view}
