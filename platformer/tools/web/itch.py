"""itch.io: its limits on a browser game, and pushing with butler."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.web.files import Files

MOST_FILES, LONGEST_PATH, LARGEST_FILE, LARGEST_SITE = 1000, 240, 200_000_000, 500_000_000
CHANNEL = "html5"


def check_limits(site: Files) -> None:
    def refusal(problem: str, cure: str) -> InputError:
        return InputError(f"itch.io would refuse this site: {problem}.\n{cure}")

    smaller = "Build fewer levels, or give them smaller images."
    if len(site) >= MOST_FILES:  # the manifest is one more
        raise refusal(f"it has {len(site) + 1} files, and the limit is {MOST_FILES}", smaller)
    for name, content in site.items():
        if len(name) > LONGEST_PATH:
            raise refusal(f"the path {name:.60}... is over {LONGEST_PATH} characters", "Shorten it.")
        if len(content) > LARGEST_FILE:
            raise refusal(f"{name} is {len(content) / 1e6:.0f} MB, and the limit is {LARGEST_FILE / 1e6:.0f}", smaller)
    if (size := sum(map(len, site.values()))) > LARGEST_SITE:
        raise refusal(f"it is {size / 1e6:.0f} MB in all, and the limit is {LARGEST_SITE / 1e6:.0f}", smaller)


def desktop_channel(system: str = sys.platform) -> str:
    """itch.io takes an upload's platform from the name of its channel."""
    return {"win32": "windows", "darwin": "mac"}.get(system, "linux")


def push_target(project: str, channel: str = CHANNEL) -> str:
    """`user/game`, or `user/game:channel`, as butler takes it. No name may start with `-` and pass for an option."""
    if not re.fullmatch(r"\w[\w-]*/\w[\w-]*(:\w[\w.-]*)?", project, re.ASCII):
        raise InputError(f"{project!r:.80} is not USER/GAME. For https://ada.itch.io/lamps, write ada/lamps.")
    return project if ":" in project else f"{project}:{channel}"


def push(archive: Path, target: str, version: str, dry_run: bool) -> None:
    """butler reads BUTLER_API_KEY from the environment, so the key is never on a command line."""
    butler = shutil.which("butler")
    if butler is None:
        raise InputError(
            "butler is not on the PATH. Get it from https://itch.io/docs/butler/ and run `butler login`,\n"
            f"or upload {archive} by hand on the game's Edit page."
        )
    command = [butler, "push", str(archive), target, f"--userversion={version}", *(["--dry-run"] if dry_run else [])]
    key = os.environ.get("BUTLER_API_KEY", "").strip()
    if key:
        # A failed request can quote its address, key and all. A Windows pipe would choke on butler's symbols.
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
        ) as process:
            for line in process.stdout or ():
                print(line.replace(key, "***").encode("ascii", "ignore").decode(), end="", flush=True)
        status = process.returncode
    else:
        status = subprocess.run(command).returncode  # it keeps the terminal, to ask for a login
    if status:
        raise InputError(
            f"butler could not push to {target} (exit status {status}).\n"
            "Check that the game's page exists, and run `butler login` or set BUTLER_API_KEY."
        )
