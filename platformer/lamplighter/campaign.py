"""Wickhill's levels: their order, their districts, and where their maps and routes are."""

import json
from pathlib import Path

SAVE_KEY = "wickhill"


class Campaign:
    def __init__(self, assets: Path) -> None:
        self._assets = assets
        index = json.loads((assets / "campaign.json").read_bytes())
        self.districts = {name: district["name"] for district in index["districts"] for name in district["levels"]}
        """Each level's, in the order of play."""
        self.titles: dict[str, str] = {district["name"]: district["title"] for district in index["districts"]}

    def maps(self) -> dict[str, Path]:
        """Each level is a Tiled map, or else a draft."""
        files = {path.stem: path for pattern in ("drafts/*.txt", "levels/*.tmx") for path in self._assets.glob(pattern)}
        return {name: files[name] for name in self.districts if name in files}
