"""Each district's sky and three parallax layers. Night deepens from one district to the next."""

from pathlib import Path

from platformer.tools.art.backdrops.districts import belfry, market, meadows, mills
from platformer.tools.art.sprites.sprite import save_sprites


def bake(assets_dir: Path) -> None:
    for district in (meadows, market, mills, belfry):
        save_sprites(district(), assets_dir / "art" / "backdrops" / district.__name__)
