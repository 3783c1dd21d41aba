"""Levels that need one of the optional moves, a surface, a door or a crate. The model must know each, too."""

import pytest

from platformer.finder.errands import Errands
from platformer.finder.transitions import STRETCH
from platformer.lamplighter import WICKHILL
from tests.finder.helpers import drafted, finder_of, search, story

PLAIN = "tuning.dash: false\ntuning.wall_jump: false\n"


def cliff(rows):
    return "---\n.\n.\n.           EE\n" + ".        ######\n" * (rows - 1) + ". P      ######\n###############\n"


SCENES = {
    "swim": (
        "splash",
        """---
.       ###
.       ###
.       ###
.       ###
.       ###
. P     ###      EE
####WWWW###WWWW######
####WWWW###WWWW######
####WWWW###WWWW######
####WWWW###WWWW######
####WWWWWWWWWWW######
####WWWWWWWWWWW######
#####################
""",
    ),
    "crouch": (
        "slide",
        """tuning.crouch_height: 12
---
#####################
#       #####       #
#       #####       #
#P        B      EE #
#####################
""",
    ),
    "ledge_grab": ("hang", "tuning.ledge_grab: true\n" + cliff(4)),
    "wall_climb": ("wall_grab", "tuning.wall_climb_ticks: 90\n" + cliff(9)),
    "aimed_dash": ("dash", "tuning.dash_directions: 8\n" + cliff(6)),
    "push": (
        "push",
        """---
.
.
.                 EE
.               ######
.               ######
.               ######
. P   X         ######
######################
""",
    ),
}
PUZZLES = {
    "a crate on a plate behind the hero": """---
##############################
#                     #      #
#                     D      #
#                     D      #
#  S     X    P       D   EE #
##############################
""",
    "a crate dropped to a plate and pushed back": """---
##############################
#                            #
#                            #
# P   X                      #
##########     ###############
#                     #      #
#                     D      #
#                     D      #
#   S                 D   EE #
##############################
""",
    "a floating crate as a step": """---
.
.
.                 EE
.               ######
.               ######
. P   X         ######
########WWWWWWWW######
########WWWWWWWW######
########WWWWWWWW######
######################
""",
    "a crate in the spikes": """---
.
.
.
.
. P   X           EE
#########^^^^^^^######
######################
""",
    "one crate fills a hole for another": """---
##################################
#                         #      #
#                         D      #
#                         D      #
# P  X   X       S        D   EE #
############ #####################
##################################
""",
    "a key far from its door, and a second behind it": """r: key colour=red
d: door colour=red
---
############################################################
#                                             #     #      #
#                                             D     d      #
#                                      #      D     d      #
# K           L                        # P    D  r  d L EE #
############################################################
""",
    "a key in a low tunnel": """tuning.crouch_height: 12
---
######################
##########     #     #
##########     D     #
##########     D     #
#   K       P  D  EE #
######################
""",
    "a switch with a timer": """s: switch seconds=2.5
---
########################################
#                               #      #
#                               D      #
#                               D      #
# L              s        P     D   EE #
########################################
""",
    "a lantern between a switch and its door": """s: switch seconds=4
---
########################################
#                               #      #
#                               D      #
#                               D      #
#    s                   P   L  D   EE #
########################################
""",
    "a jump from a belt": """b: belt speed=140
---
.
.
.
.
. P                      EE
####bbbbbbbb          ########
.
""",
    "a current that throws a swimmer out": """at 7,9 to 8,15: current x=0 y=-400
---
.     #
.     #
.     #
.     #
.     #    EE
.     #  ######
.     #  ######
.     #  ######
. P   #  ######
####WW#WW######
####WW#WW######
####WW#WW######
####WW#WW######
####WW#WW######
####WWWWW######
####WWWWW######
###############
""",
    "a slide that must begin on the slope": """tuning.crouch_height: 12
---
.
.
.              ########
. P            ########
####>>         ########
######>>       ########
########>>     ########
##########>>       BB     EE
##############################
""",
    "ice with a short stop": """---
.
.
.
.
. P                  EE
##IIIIII    II    II#####
.
""",
}


def model_ticks(finder):
    return Errands(WICKHILL, finder.start).next_goal(for_later=False).ticks_left(finder.start)


@pytest.mark.parametrize("move", SCENES)
def test_a_level_about_a_move_is_beaten_with_it_and_not_without(move):
    event, draft = SCENES[move]
    level = drafted((PLAIN if move != "aimed_dash" else "tuning.wall_jump: false\n") + draft)
    assert model_ticks(finder_of(level)) < STRETCH
    assert event in story(level, search(level, ticks=10_000))
    assert model_ticks(finder_of(level, move)) >= STRETCH
    assert search(level, move, ticks=1500).replay is None


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_planned_and_solved(name):
    level = drafted(PLAIN + PUZZLES[name])
    assert model_ticks(finder_of(level)) < STRETCH
    assert search(level, ticks=30_000).replay
