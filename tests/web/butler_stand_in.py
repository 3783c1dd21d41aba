"""Takes the arguments that `butler push` documents, and exits as it does: 0, or 1 on any failure."""

import argparse
import json
import os
import re
import sys
import zipfile
from pathlib import Path

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.error = sys.exit
parser.add_argument("command", choices=["push"])
parser.add_argument("src")
parser.add_argument("target")
parser.add_argument("--userversion")
parser.add_argument("--dry-run", action="store_true")
arguments, key = parser.parse_args(), os.environ.get("BUTLER_API_KEY")

if not re.fullmatch(r"[^/:]+/[^/:]+:[^:]+", arguments.target):
    sys.exit(f"invalid spec: {arguments.target}")
if not arguments.dry_run and key != "right-key":
    sys.exit(f"itch.io API error (403): /wharf/builds?api_key={key}: invalid key")
with zipfile.ZipFile(arguments.src) as archive:
    record = vars(arguments) | {"files": archive.namelist(), "words": sys.argv}
Path("pushed.json").write_text(json.dumps(record), encoding="utf-8")
sys.stdout.buffer.write(f"\N{BULLET OPERATOR} Pushing with {key}\n".encode())
