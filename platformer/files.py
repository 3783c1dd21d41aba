"""The one function that writes files."""

import os
from pathlib import Path


def write_file(path: Path, data: bytes, durable: bool = False) -> None:
    """Replace the file whole, or leave it as it was. `durable` also waits for the disk."""
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
