"""Text in and out of the game, by the clipboard or a file."""

import json
from pathlib import Path

import platformdirs
import pygame

from platformer.app.desktop.files import data_folder, safe_file_name
from platformer.files import free_name, write_file

_LARGEST_TEXT = 16 << 20


class Clipboard:
    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def paste(self) -> str:
        return pygame.scrap.get_text()

    def write(self, file_name: str, text: str) -> Path:
        downloads = platformdirs.user_downloads_path()
        path = free_name((downloads if downloads.is_dir() else data_folder()) / safe_file_name(file_name))
        write_file(path, text)
        return path

    def read(self, path: str) -> str:
        with Path(path).open("rb") as file:
            data = file.read(_LARGEST_TEXT)
        return data.decode(json.detect_encoding(data), errors="replace")
