"""Makes pictures quick to blit. In a browser, blending by each pixel's alpha takes fifteen times as long as a copy."""

import pygame

KEY = (255, 0, 254)
"""Stands for clear in a picture with no half-clear pixels. Not black, which an author's outlines may be."""
BLENDS = {
    "add": (pygame.BLEND_RGB_ADD, (0, 0, 0)),
    "lighten": (pygame.BLEND_RGB_MAX, (0, 0, 0)),
    "screen": (pygame.BLEND_RGB_ADD, (0, 0, 0)),
    "multiply": (pygame.BLEND_RGB_MULT, (255, 255, 255)),
    "darken": (pygame.BLEND_RGB_MIN, (255, 255, 255)),
}
"""Each mode's flag, and the colour that changes nothing under it."""


def _alphas(surface: pygame.Surface) -> bytes:
    """Of a surface made with `SRCALPHA`. This is ten times as fast as `pygame.image.tobytes`."""
    return (surface.copy() if surface.get_parent() else surface).get_buffer().raw[3::4]


def quick(picture: pygame.Surface) -> pygame.Surface:
    """A copy of any picture that looks the same, and is as quick to blit as it can be."""
    whole = pygame.Surface(picture.size, pygame.SRCALPHA)
    whole.blit(picture, (0, 0))
    passes = quick_passes(whole)
    return passes[0][0] if passes else whole


def quick_tile(tile: pygame.Surface) -> pygame.Surface:
    """The same to blit onto a chunk: copied, not blended, if no pixel is half clear."""
    alphas = _alphas(tile)
    if alphas.count(255) < len(alphas):
        passes = quick_passes(tile, packed=False)
        return passes[0][0] if passes else tile
    opaque = tile.copy()
    opaque.set_alpha(None)
    return opaque


def quick_passes(
    surface: pygame.Surface, blend: str = "normal", packed: bool = True
) -> list[tuple[pygame.Surface, int]]:
    """What to blit in its place, with which flags. SDL packs a keyed picture anew for each surface that it goes to."""
    alphas = _alphas(surface)
    clear, opaque = alphas.count(0), alphas.count(255)
    if clear == len(alphas):
        return []
    if blend not in BLENDS and clear + opaque < len(alphas):
        return [(surface, 0)]
    flags, neutral = BLENDS.get(blend, (0, KEY))
    flat = _over(neutral, surface)
    if clear and not flags:
        flat.set_colorkey(KEY, pygame.RLEACCEL if packed else 0)
    # SDL has no screen mode, but screen(a, b) = a * (1 - b) + b.
    shade = [(pygame.transform.invert(flat), pygame.BLEND_RGB_MULT)] if blend == "screen" else []
    return [*shade, (flat, flags)]


def _over(colour: tuple[int, int, int], surface: pygame.Surface) -> pygame.Surface:
    flat, surface = pygame.Surface(surface.size), surface.copy()
    with pygame.PixelArray(surface) as pixels:
        pixels.replace((0, 0, 0, 0), colour)  # Nearly always, that is every pixel that would need blending.
    alphas = _alphas(surface)
    if alphas.count(255) == len(alphas):
        surface.set_alpha(None)
    else:
        flat.fill(colour)
    flat.blit(surface, (0, 0))
    return flat
