"""`wickhill.toml`: a project's identity, and for a pack of levels their title and order."""

import json
import re
import secrets
import tomllib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from platformer.errors import InputError, did_you_mean

PROJECT_FILE = "wickhill.toml"
LONGEST_TITLE = 100


@dataclass(frozen=True, slots=True)
class ProjectFile:
    id: str
    title: str = ""
    levels: Sequence[str] = ()
    """None in a game's own project: its `Game` states the title and the levels."""
    former_names: Sequence[str] | None = None
    """Titles and first levels that it was played under before it had this file. Empty if it has always had one."""
    include: Sequence[str] = ()
    """Patterns of files that a build packs though the code does not name them."""


def checked_title(title: str, source: str) -> str:
    title = " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
        raise InputError(f"{source} must be 1 to {LONGEST_TITLE} characters of plain text, not {title!a:.60}")
    return title


def read_project_file(path: Path) -> ProjectFile:
    try:
        content = path.read_bytes()
        stored = tomllib.loads(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise InputError(f"{path}: it is not UTF-8; save it as that") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path}: {error}. Put text in quotes, and write paths with /") from None
    names = [field.name for field in fields(ProjectFile)]
    for name, value in stored.items():
        if name not in names:
            raise InputError(f"{path}: `{name:.60}` is not known; {did_you_mean(name, names) or 'remove it'}")
        if name in ("id", "title"):
            if not isinstance(value, str):
                raise InputError(f"{path}: `{name}` must be text in quotes")
        elif not isinstance(value, list) or not all(isinstance(item, str) and item for item in value):
            raise InputError(f'{path}: `{name}` must be a list of text, such as ["one", "two"]')
    if not re.fullmatch(r"[0-9a-z-]{8,64}", stored.get("id", "")):
        raise InputError(f'{path}: `id` must be 8 to 64 small letters and digits, such as id = "{new_id()}"')
    if "title" in stored:
        stored["title"] = checked_title(stored["title"], f"{path}: `title`")
    return ProjectFile(**stored)


def new_id() -> str:
    return secrets.token_hex(8)


def project_file_text(project: ProjectFile) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)

    lines = [
        "# Saves and replays go by this identity. Keep it, and give no other project the same.",
        f'id = "{project.id}"',
    ]
    if project.levels:
        lines += [f"title = {quoted(project.title)}", "", "# In the order of play.", "levels = ["]
        lines += [*(f"    {quoted(level)}," for level in project.levels), "]"]
    if project.former_names:
        lines += ["", "# Older saves are looked for under these titles and names of first levels."]
        lines.append(f"former_names = [{', '.join(map(quoted, project.former_names))}]")
    elif project.former_names is not None:
        lines += ["", "# It is a new project, so no older saves are looked for.", "former_names = []"]
    return "\n".join(lines) + "\n"
