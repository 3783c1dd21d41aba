"""The level that is being worked on: its draft, its history, its picture and its proof."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.draft import Draft, geometry_of
from platformer.draft.forms import Block
from platformer.draft.header import DraftError
from platformer.draft.loose import loosened
from platformer.draft.sharing import MAX_THINGS, SHARED
from platformer.errors import InputError
from platformer.files import in_words
from platformer.game.replay import content_hash
from platformer.level.level import Level
from platformer.workshop.camera import Camera, Place
from platformer.workshop.keeping import Keeper, Proof
from platformer.workshop.lens import Lens
from platformer.workshop.pieces import Kinds, Piece, box_of
from platformer.workshop.scene import Scene

_MOST_STEPS = 1000
_OVERHANG = 64
"""px by which a piece's picture may reach outside it."""


def plain_words(error: Exception) -> str:
    """With no line and column, which mean nothing to someone who sees no text."""
    text = error.problem if isinstance(error, DraftError) else in_words(error)
    return text[:1].upper() + text[1:]


class Bench:
    def __init__(self, shell: Shell, draft: Draft, keeper: Keeper, proof: Proof | None = None) -> None:
        """Raises InputError for a draft that cannot be shown."""
        self.shell, self.keeper, self.proof = shell, keeper, proof or Proof()
        self.kinds = Kinds(shell.game)
        self.draft = loosened(draft, shell.game.vocabulary)
        """As it is shown, which during a stroke is ahead of the history."""
        self.scene = Scene(shell, self.draft)
        self.lens = Lens(self.scene, shell.game.size)
        self.camera = Camera(shell.game.size, shell.scale)
        self.camera.level = box_of(self.draft.area)
        self.pieces = self.kinds.pieces_in(self.scene.plan)
        self.selected_line = 0
        self.is_saved = True
        self.trail: list[Place] = []
        self.mishaps: list[Place] = []
        """Where the last test went, and where it was hurt."""
        self._steps, self._step, self._last_change = [self.draft], 0, ""
        self._built: tuple[Draft, Level] | None = None

    @property
    def selected(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.entry.line == self.selected_line), None)

    @property
    def committed(self) -> Draft:
        return self._steps[self._step]

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step < len(self._steps) - 1

    def show(self, edit: Callable[[Draft], Draft]) -> bool:
        """Make an edit that is not yet a step of the history. One that is refused says why, and changes nothing."""
        try:
            draft = edit(self.draft)
            if len(draft.header.placements) > max(MAX_THINGS, len(self.draft.header.placements)):
                raise InputError(f"a level holds {MAX_THINGS:,} things at most")
            if draft != self.draft:
                self._follow(draft)
        except InputError as error:
            self.shell.notices.add(tr(plain_words(error)))
            return False
        return True

    def _follow(self, draft: Draft) -> None:
        before, items, water = self.pieces, self.scene.plan.items, self.scene.plan.land.water
        if changed := self.scene.follow(draft):
            self.lens.forget(changed)
        if (draft.header, items) != (self.draft.header, self.scene.plan.items):
            self.pieces = self.kinds.pieces_in(self.scene.plan)
            old, new = (
                {(piece.block, piece.entry.definition): piece for piece in each} for each in (before, self.pieces)
            )
            for key in old.keys() ^ new.keys():
                self.lens.forget(_reach_of(old.get(key) or new[key]))
        if water != self.scene.plan.land.water:
            self.lens.forget(box_of(Block.around(water ^ self.scene.plan.land.water).grown(1)))
        self.draft = draft
        if self.camera.level != (level := box_of(draft.area)):
            self.camera.level, self.trail, self.mishaps = level, [], []
            self.camera.pan(0, 0)

    def commit(self, change: str = "") -> None:
        """Make what is shown a step, and save it. Steps in a row with the same `change`, as of a slider, become one."""
        if self.draft != self.committed:
            kept = self._step + (not change or change != self._last_change)
            self._steps = [*self._steps[:kept], self.draft][-_MOST_STEPS:]
            self._step, self._last_change = len(self._steps) - 1, change
            self.save()

    def apply(self, edit: Callable[[Draft], Draft], change: str = "") -> bool:
        is_made = self.show(edit)
        self.commit(change)
        return is_made

    def revert(self) -> None:
        self.show(lambda _: self.committed)

    def step_by(self, steps: int) -> None:
        """Undo, or with a positive number redo."""
        if 0 <= self._step + steps < len(self._steps):
            lines = len(self.draft.header.lines)
            self._step, self._last_change = self._step + steps, ""
            self.revert()
            self.selected_line *= lines == len(self.draft.header.lines)
            self.save()

    def save(self) -> None:
        try:
            if news := self.keeper.save(self.committed, self.proof):
                self.shell.notices.add(news)
            self.is_saved = True
        except OSError as error:
            if self.is_saved:
                words = tr(
                    "This level could not be saved: {cause}. Choose Export in the menu to keep it.",
                    cause=error.strerror,
                )
                self.shell.notices.interrupt(words)
            self.is_saved = False

    def keep_up(self) -> None:
        """Call now and then: tries a failed save again, and takes in what another program has saved."""
        if not self.is_saved:
            self.save()
            return
        try:
            if outside := self.keeper.changed_outside():
                self._follow(loosened(outside, self.shell.game.vocabulary))
                self._steps[self._step + 1 :] = [self.draft]
                self._step, self._last_change, self.selected_line = self._step + 1, "", 0
        except (InputError, OSError) as error:
            self.shell.notices.add(in_words(error))

    def level(self) -> Level:
        """As it would be played. Raises InputError for a draft that cannot be."""
        if not self._built or self._built[0] is not self.draft:
            geometry = geometry_of(self.draft, self.shell.game.vocabulary, SHARED)
            self._built = self.draft, replace(geometry, scenery=self.scene.dresser.scenery())
        return self._built[1]

    def level_hash(self) -> str:
        """With the moves that are on, which a run depends on as it does on the ground."""
        level = self.level()
        return content_hash(level) + "".join(f" {name}={value}" for name, value in sorted(level.tuning.items()))

    def is_proven(self) -> bool:
        return bool(self.proof.script) and self.proof.level_hash == self.level_hash()

    def prove(self, script: tuple[tuple[int, int], ...]) -> None:
        """Keep a run that has finished the level, if it is the best of this version."""
        proof = Proof(script, self.level_hash())
        if not self.is_proven() or proof.ticks < self.proof.ticks:
            self.proof = proof
            self.save()


def _reach_of(piece: Piece) -> pygame.Rect:
    stops = [piece.box.move_to(center=piece.place_of(stop)) for stop in piece.stops]
    return piece.box.unionall(stops).inflate(2 * _OVERHANG, 2 * _OVERHANG)
