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

    def maps(self) -> dict[str, Path]:
        paths = {name: self._assets / "levels" / f"{name}.tmx" for name in self.districts}
        return {name: path for name, path in paths.items() if path.is_file()}
