import numpy as np
from PIL import Image

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import COLOURS, FLAME, LEAF

LEGEND = {"r": FLAME[0], "g": LEAF[2]}


def rows(canvas):
    letters = {(*colour, 255): letter for letter, colour in LEGEND.items()} | {(0, 0, 0, 0): "."}
    return " ".join("".join(letters[tuple(pixel)] for pixel in row) for row in canvas.pixels.tolist())


def test_no_colour_is_in_the_palette_twice():
    assert len(set(COLOURS)) == len(COLOURS)


def test_painting_is_clipped_on_every_side():
    canvas = Canvas(3, 3)
    canvas.rect(-2, -2, 3, 3, LEGEND["r"])
    canvas.rect(-9, 1, 2, 1, LEGEND["r"])
    canvas.paste(Canvas(4, 4, LEGEND["g"]), 2, 2)
    canvas.paste(Canvas(4, 4, LEGEND["g"]), -9, 0)
    assert rows(canvas) == "r.. ... ..g"


def test_clear_pixels_are_not_pasted():
    canvas = Canvas(2, 1, LEGEND["g"])
    canvas.paste(Canvas.from_grid("r.", LEGEND))
    assert rows(canvas) == "rg"


def test_turns_and_flips():
    canvas = Canvas.from_grid("rg ..", LEGEND)
    assert (rows(canvas.turned()), rows(canvas.mirrored())) == (".r .g", "gr ..")


def test_a_line_reaches_both_ends_and_an_outline_surrounds_it():
    canvas = Canvas(5, 3)
    canvas.line(3, 1, 1, 1, LEGEND["r"])
    canvas.outline(LEGEND["g"])
    assert rows(canvas) == ".ggg. grrrg .ggg."


def test_polygons_that_share_an_edge_share_no_pixel_and_leave_no_gap():
    canvas = Canvas(8, 8)
    assert (canvas.polygon([(0, 0), (8, 0), (0, 8)]) ^ canvas.polygon([(8, 0), (8, 8), (0, 8)])).all()


def test_a_dither_covers_its_share():
    assert [Canvas(8, 8).dither(share).mean() for share in (0, 0.25, 0.5, 1)] == [0, 0.25, 0.5, 1]


def test_a_shifted_mask_does_not_wrap():
    assert shifted(np.array([[True, False, True]]), 1, 0).tolist() == [[False, True, False]]


def test_noise_is_spread_evenly_over_neighbouring_keys():
    counts = np.bincount([noise(x, y) % 4 for x in range(-20, 20) for y in range(40)])
    assert counts.min() > 350


def test_saving_replaces_the_picture(tmp_path):
    canvas, path = Canvas.from_grid("rg .r", LEGEND), tmp_path / "new" / "picture.png"
    canvas.save(path)
    canvas.mirrored().save(path)
    with Image.open(path) as saved:
        assert np.array_equal(np.asarray(saved), canvas.mirrored().pixels)
