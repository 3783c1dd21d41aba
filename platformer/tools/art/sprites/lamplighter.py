"""The lamplighter's animations, each frame put together from parts. A frame's mark is the tip of the pole."""

from dataclasses import dataclass, replace

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.lamplighter_parts import BALL, COATS, FACES, HATS, LEGS, SCARVES
from platformer.tools.art.sprites.sprite import Pixel, Sprite

_WIDTH, _HEIGHT = 40, 36
_FEET_X, _FEET_Y = _WIDTH // 2, _HEIGHT
_WICK_CUP = Canvas.from_grid("eyyye .eoe.", {"e": WOOD[0], "y": FLAME[3], "o": WOOD[3]})

_SWEAT = Canvas.from_grid(".w. ww. wwb .b.", {"w": STONE[4], "b": SLATE[2]})


@dataclass(frozen=True)
class _Pose:
    """Points are measured from the middle of the feet, with y down."""

    hat: str = "level"
    face: str = "ahead"
    coat: str = "still"
    legs: str = "stand"
    scarf: str = "hang"
    sink: int = 0
    """How far the coat and all above it are lowered."""
    lean: int = 0
    """How far the head is ahead of the feet; the coat goes half as far."""
    nod: int = 0
    hat_lift: int = 0
    butt: Pixel = (8, -1)
    tip: Pixel = (8, -27)
    hands: tuple[Pixel, ...] = ((7, -10),)
    head_shift: int = 0
    """How far the head alone is moved forward, when he lies down."""
    legs_at: Pixel = (0, 0)
    sweat: Pixel | None = None


def _paint_pole(frame: Canvas, butt: Pixel, tip: Pixel) -> None:
    """The pole is dark on one side only: with a whole outline it would be a plank."""
    tip_x, tip_y = _FEET_X + tip[0], _FEET_Y + tip[1]
    butt_x, butt_y = _FEET_X + butt[0], _FEET_Y + butt[1]
    dx, dy = (1, 0) if abs(tip_y - butt_y) > abs(tip_x - butt_x) else (0, 1)
    frame.line(butt_x + dx, butt_y + dy, tip_x + dx, tip_y + dy, WOOD[0])
    frame.line(butt_x, butt_y, tip_x, tip_y, WOOD[4])
    frame.paste(_WICK_CUP, tip_x - 2, tip_y)


def _paint(pose: _Pose) -> Canvas:
    body = Canvas(_WIDTH, _HEIGHT)
    coat_x, neck_y = _FEET_X - 7 + pose.lean // 2, _FEET_Y - 11 + pose.sink
    head_x, face_y = _FEET_X - 7 + pose.lean + pose.head_shift, neck_y - 5 + pose.nod
    if pose.scarf:
        body.paste(SCARVES[pose.scarf], coat_x - 7, neck_y - 5)
    body.paste(LEGS[pose.legs], _FEET_X - 8 + pose.legs_at[0], _FEET_Y - 5 + pose.legs_at[1])
    for x, y in pose.hands:
        shoulder_x = coat_x + (9 if x > 0 else 4)
        body.line(shoulder_x, neck_y + 2, _FEET_X + x - (x > 0), _FEET_Y + y + pose.sink, SLATE[2], 2)
    body.paste(FACES[pose.face], head_x, face_y)
    body.paste(COATS[pose.coat], coat_x, neck_y)
    body.rect(head_x + 3, face_y - 1, 8, 1, WOOD[2])  # Hair, seen when the hat lifts.
    body.paste(HATS[pose.hat], head_x, face_y - 7 - pose.hat_lift)
    body.outline(NIGHT[0])
    frame = Canvas(_WIDTH, _HEIGHT)
    _paint_pole(frame, pose.butt, pose.tip)
    frame.paste(body)
    for x, y in pose.hands:
        frame.rect(_FEET_X + x, _FEET_Y + y + pose.sink, 2, 2, AFTERGLOW[2])
    if pose.sweat:
        frame.paste(_SWEAT, _FEET_X + pose.sweat[0], _FEET_Y + pose.sweat[1])
    return frame


def _run() -> list[_Pose]:
    legs = ("contact", "sink", "push", "fly")
    coats = ("arm_back", "arm_back", "arm_mid", "arm_forward", "arm_forward", "arm_forward", "arm_mid", "arm_back")
    scarves = ("wave_a", "wave_b", "wave_c", "wave_b")
    bob = (0, 1, -1, -2)
    return [
        _Pose(
            coat=coats[step],
            legs=("other_" if step > 3 else "") + legs[step % 4],
            scarf=scarves[step % 4],
            sink=max(bob[step % 4], -1),
            lean=2,
            hat_lift=int(step % 4 == 0),
            # The pole follows the bob one frame late, which gives it weight.
            butt=(4, -4 + bob[step % 4 - 1]),
            tip=(15, -25 + bob[step % 4 - 1]),
            hands=((7, -11),),
        )
        for step in range(8)
    ]


def _poses() -> dict[str, list[_Pose]]:
    stand = _Pose()
    breathe = replace(stand, sink=1, scarf="stir", hands=((7, -11),))
    aloft = _Pose(lean=1, butt=(5, -7), tip=(12, -28), hands=((7, -14),))
    fall = replace(aloft, face="down", coat="billow", legs="dangle", lean=0, butt=(8, -9), tip=(10, -31))
    skid = _Pose("back", "wince", "billow", "skid", "lift", 1, -2, butt=(8, -3), tip=(6, -28), hands=((6, -12),))
    slide = _Pose("level", "down", "reach", "brace", "up_a", lean=-1, butt=(-3, -4), tip=(-13, -24))
    slide = replace(slide, hands=((4, -13), (-7, -11)))
    climb = _Pose(face="behind", coat="behind", scarf="", butt=(2, -8), tip=(12, -28))
    dash = _Pose("back", "ahead", "arm_back", "trail", "straight", 1, 4, 1, butt=(-5, -7), tip=(17, -11))
    dash = replace(dash, hands=((8, -11),))
    return {
        "idle": [
            *(stand, stand, replace(stand, scarf="stir"), breathe, replace(breathe, scarf="lift"), breathe),
            *(stand, replace(stand, face="blink"), stand, breathe, breathe, replace(breathe, scarf="hang")),
        ],
        "run": _run(),
        "skid": [skid, replace(skid, scarf="stir", hat_lift=1)],
        "rise": [
            replace(aloft, hat="back", face="up", coat="arm_back", legs="tuck", scarf=scarf)
            for scarf in ("hang", "stir")
        ],
        "apex": [replace(aloft, coat="billow", legs="float", scarf=scarf) for scarf in ("lift", "wave_c")],
        "fall": [replace(fall, scarf="up_a", hat_lift=2), replace(fall, scarf="up_b", hat_lift=3)],
        "land": [
            replace(stand, face="blink", legs="crouch", scarf="wave_a", sink=2, nod=1, tip=(10, -26)),
            replace(stand, legs="crouch", scarf="lift", sink=2, tip=(9, -27)),
        ],
        "dash": [dash, replace(dash, scarf="wave_c")],
        "wall_slide": [slide, replace(slide, scarf="up_b", hat_lift=1)],
        "climb": [
            replace(climb, legs="rungs", hands=((-7, -13), (5, -17))),
            replace(climb, legs="rungs", sink=-1, hands=((-7, -14), (5, -14))),
            replace(climb, legs="other_rungs", hands=((-7, -17), (5, -13))),
            replace(climb, legs="other_rungs", sink=-1, hands=((-7, -14), (5, -14))),
        ],
        "look_up": [_Pose("back", "up", lean=-1, butt=(8, -5), tip=(8, -31), hands=((7, -14),))],
        "look_down": [
            _Pose(
                "forward", "down", "still", "crouch", "stir", 2, 2, 1, butt=(-2, -5), tip=(17, -12), hands=((8, -11),)
            )
        ],
        "cheer": [
            _Pose("back", "up", "billow", legs, scarf, sink, 0, 0, lift, (8, -8), (9, -33), ((7, -16),))
            for legs, scarf, sink, lift in (("stand", "lift", 0, 2), ("crouch", "wave_a", 1, 0))
        ],
    }


def _low_poses() -> dict[str, list[_Pose]]:
    """These are about 14 px tall, and the pole lies level, so that he fits under a roof one tile up."""
    crouch = _Pose("squashed", "ahead", "huddle", "crouch", "lift", 5, 2, 1, butt=(-9, -3), tip=(15, -6))
    crouch = replace(crouch, hands=((7, -10),))
    crawl = replace(crouch, coat="prone", sink=4, nod=3, lean=0, head_shift=4, legs_at=(-1, 0), tip=(17, -5))
    slide = _Pose("squashed", "ahead", "recline", "sled", "straight", 6, 0, 0, butt=(-12, -3), tip=(15, -8))
    slide = replace(slide, head_shift=-3, legs_at=(3, 0), hands=((5, -12),))
    return {
        "crouch": [crouch, replace(crouch, scarf="wave_a"), replace(crouch, face="blink")],
        "crawl": [
            replace(crawl, legs="kneel", hands=((9, -6),)),
            replace(crawl, legs="kneel", scarf="wave_a", nod=2, hands=((6, -6),), tip=(16, -5)),
            replace(crawl, legs="other_kneel", hands=((3, -6),), tip=(16, -6)),
            replace(crawl, legs="other_kneel", scarf="wave_c", nod=2, hands=((7, -7),), tip=(17, -6)),
        ],
        "slide": [slide, replace(slide, scarf="wave_b", hat_lift=1)],
    }


def _wall_poses() -> dict[str, list[_Pose]]:
    """He faces a wall that is 5 px ahead of his feet. One that needs both hands has the pole slung on his back."""
    slung = _Pose("back", "up", "reach", lean=-1, butt=(-2, -5), tip=(-12, -27))
    hang = replace(slung, legs="straight", head_shift=-1, hands=((4, -23),))
    climb = [
        replace(slung, legs=legs, scarf=scarf, sink=sink, hands=hands, tip=(-12, -27 + sink))
        for legs, scarf, sink, hands in (
            ("scale", "hang", 0, ((4, -20), (4, -11))),
            ("scale", "stir", -1, ((4, -16), (4, -12))),
            ("other_scale", "hang", 0, ((4, -10), (4, -19))),
            ("other_scale", "stir", -1, ((4, -12), (4, -15))),
        )
    ]
    drops = ((-9, -22), (-12, -20), (-14, -16), (-8, -20))
    heave = replace(slung, hat="forward", face="wince", scarf="lift", lean=3, tip=(-8, -29))
    push = _Pose("forward", "wince", "reach", lean=-2, sink=1, nod=1, butt=(-1, -5), tip=(-11, -26))
    push = replace(push, legs_at=(-4, 0), hands=((4, -11), (4, -8)))
    return {
        "hang": [hang, replace(hang, scarf="stir", legs="dangle", legs_at=(-1, 0))],
        "pull_up": [
            replace(slung, face="wince", legs="scale", hands=((5, -15),)),
            replace(heave, legs="other_scale", hands=((6, -7),)),
            replace(heave, face="ahead", legs="crouch", sink=2, lean=2, hands=((6, -6),), tip=(-3, -30)),
        ],
        "wall_climb": climb,
        "wall_climb_tired": [
            replace(pose, face="strain", hat="level", sweat=drop) for pose, drop in zip(climb, drops, strict=True)
        ],
        "push": [
            replace(push, legs=legs, scarf=scarf, nod=nod)
            for legs, scarf, nod in (
                ("contact", "hang", 1),
                ("push", "stir", 0),
                ("other_contact", "hang", 1),
                ("other_push", "stir", 0),
            )
        ],
    }


def _swimming_poses() -> dict[str, list[_Pose]]:
    """At the surface he treads water with the flame held high; under it he lies flat."""
    tread = _Pose(coat="billow", scarf="wave_a", lean=1, butt=(7, -10), tip=(10, -32), hands=((7, -16),))
    dive = _Pose("back", "puffed", "prone", sink=-1, nod=3, head_shift=5, legs_at=(-5, -7), butt=(-8, -7))
    dive = replace(dive, tip=(17, -9))
    scarves = ("wave_a", "wave_b", "wave_c", "wave_b")
    return {
        "swim": [
            replace(tread, legs=legs, scarf=scarf, coat=coat)
            for legs, scarf, coat in zip(
                ("float", "tuck", "dangle", "tuck"), scarves, ("billow", "arm_back", "arm_mid", "arm_back"), strict=True
            )
        ],
        "swim_under": [
            replace(dive, legs=legs, scarf=scarf, hands=(hand,))
            for legs, scarf, hand in zip(
                ("kick", "other_kick") * 2, scarves, ((11, -7), (7, -4), (1, -4), (6, -7)), strict=True
            )
        ],
    }


def _aimed_dashes() -> dict[str, list[_Pose]]:
    """The pole points the way, and the scarf trails."""
    up = _Pose("back", "up", "reach", "straight", "hang", -1, butt=(7, -11), tip=(7, -35), hands=((6, -18),))
    rising = _Pose("back", "up", "arm_back", "trail", "stir", -1, 4, butt=(0, -8), tip=(17, -27), hands=((8, -16),))
    down = _Pose("level", "down", "billow", "straight", "up_a", hat_lift=4, butt=(7, -26), tip=(7, -3))
    diving = _Pose("forward", "down", "arm_back", "skid", "up_b", 0, -1, 0, 2, (-5, -22), (16, -3), ((7, -11),))
    return {
        "dash_up": [up, replace(up, scarf="stir")],
        "dash_up_forward": [rising, replace(rising, scarf="lift")],
        "dash_down_forward": [diving, replace(diving, scarf="up_a")],
        "dash_down": [down, replace(down, scarf="up_b")],
    }


def _tumble() -> Sprite:
    tips = ((9, -20), (12, -2), (-10, -2), (-11, -18))
    frames = []
    for quarter, tip in enumerate(tips):
        frame, ball = Canvas(_WIDTH, _HEIGHT), Canvas(_WIDTH, _HEIGHT)
        _paint_pole(frame, (-tip[0] // 2, -12 - tip[1] // 2), tip)
        ball.paste(BALL.turned(quarter), _FEET_X - 7, _FEET_Y - 15)
        ball.outline(NIGHT[0])
        frame.paste(ball)
        frames.append(frame)
    return Sprite(frames, (_FEET_X, _FEET_Y), tips)


def sprites() -> dict[str, Sprite]:
    moves = _poses() | _low_poses() | _wall_poses() | _swimming_poses() | _aimed_dashes()
    animations = {
        name: Sprite([_paint(pose) for pose in poses], (_FEET_X, _FEET_Y), [pose.tip for pose in poses])
        for name, poses in moves.items()
    }
    return {f"lamplighter_{name}": sprite for name, sprite in (animations | {"tumble": _tumble()}).items()}
