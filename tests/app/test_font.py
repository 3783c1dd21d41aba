import string

import pygame
import pytest

from platformer.app.font import FALLBACK, draw_text, shortened, text_width, wrapped


def drawn(text, **style):
    pygame.display.init()
    surface = pygame.Surface((200, 30))
    draw_text(surface, text, 100, 10, "white", **style)
    surface.set_colorkey("black")
    return surface


def pixels(text):
    return pygame.image.tobytes(drawn(text), "RGB")


def test_ascii_accents_and_arrows_each_have_a_glyph_of_their_own():
    letters = string.printable.strip() + " àáâãäåæçèéêëìíîïñòóôõöøùúûüýßœłšžčőÀÉÖÜÑÇ←→↑↓…" + FALLBACK
    assert len({pixels(letter) for letter in letters}) == len(letters)


@pytest.mark.parametrize(("colour", "outline"), [("black", None), ("white", "black")])
def test_black_shows(colour, outline):
    surface = pygame.Surface((200, 30))
    surface.fill("white")
    draw_text(surface, "Hello", 10, 10, colour, outline=outline)
    assert pygame.mask.from_threshold(surface, "black", (4, 4, 4)).count()


def test_an_unknown_character_is_drawn_as_the_fallback():
    assert pixels("日") == pixels("\x00") == pixels("\ud800") == pixels(FALLBACK)


@pytest.mark.parametrize(("align", "left"), [("left", 100), ("centre", 95), ("right", 89)])
def test_capitals_start_at_y_and_are_as_wide_as_measured(align, left):
    assert drawn("HE", align=align).get_bounding_rect() == (left, 10, text_width("HE"), 7)


def test_digits_are_equally_wide_so_that_the_clock_stands_still():
    assert len(set(map(text_width, string.digits))) == 1


def test_wrapping_keeps_every_word_and_breaks_a_long_one():
    text = "Replay saved as " + "/folder" * 12
    lines = wrapped(text, 100, most_lines=9)
    assert lines[0] == "Replay saved as" and "".join(lines[1:]) == "/folder" * 12
    assert max(map(text_width, lines)) <= 100


def test_text_that_is_cut_ends_in_an_ellipsis_and_fits():
    for line in (shortened("The Long Way Down", 50), wrapped("word " * 99, 50, most_lines=2)[1]):
        assert line.endswith("…") and text_width(line) <= 50
    assert shortened("Fits", text_width("Fits")) == "Fits"
