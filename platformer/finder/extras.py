"""The steps of the moves that not every hero has. Each is offered only where it could do something."""

from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP, own_button
from platformer.controller.moves.aimed_dash import AimedDash
from platformer.controller.moves.swim import Swim
from platformer.controller.moves.wall_climb import WallClimb
from platformer.finder.moves import HOLD, Step
from platformer.finder.survey import Survey
from platformer.game.run import Run

SIDES = (LEFT, RIGHT, 0)
STROKE = 15
"""Ticks. A swimmer gathers speed so slowly that shorter steps seem to gain nothing."""
SHOT = 20
"""Ticks. A shot at a boss is followed for this long, as it seems to gain nothing until it lands."""


class Extras:
    def __init__(self, survey: Survey) -> None:
        self._prompts = survey.prompts
        self._own_buttons = [own_button(number) for number in range(len(survey.start.course.setup.buttons))]
        throws = {deed.gesture.buttons for deed in survey.deeds.found.values() if deed.wounds and deed.gesture.side}
        self._shots = [(buttons, SHOT) for buttons in sorted(throws)]
        self.any = bool(self._prompts or self._own_buttons)
        """Whether there are some even for a hero without moves."""

    def steps(self, run: Run, by_wall: bool, thorough: bool) -> tuple[Step, ...]:
        hero = run.hero
        tuning, state = hero.tuning, hero.state
        masks = [buttons for reach, buttons in self._prompts if run.overlaps(reach)]
        if state == "swim":
            masks += Swim.buttons if thorough else ()
        elif state == "hang":
            masks += [UP, DOWN]
        elif hero.grounded and tuning.crouch_height:
            masks += [DOWN | LEFT, DOWN | RIGHT]
        if by_wall and tuning.wall_climb_ticks and hero.tiredness < 1:
            masks += WallClimb.buttons
        for buttons in (*self._own_buttons, *(buttons for move in hero.moves for buttons in move.buttons)):
            masks += [buttons] if buttons & (LEFT | RIGHT) else [buttons | side for side in SIDES]
        if not hero.grounded and hero.held & JUMP:
            masks += [buttons | JUMP for buttons in masks if buttons > DASH]
        steps = [(buttons, HOLD) for buttons in masks] + self._shots
        if state == "swim":
            steps = [(buttons, STROKE) for buttons in (*Swim.buttons, LEFT, RIGHT)] + steps
        if tuning.dash_directions == 8 and hero.can_dash and not hero.grounded and state != "swim":
            steps += [(buttons, max(HOLD, tuning.dash_ticks)) for buttons in AimedDash.buttons]
        return tuple(steps)
