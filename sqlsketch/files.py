"""Reading a user's text files, and writing so that a crash leaves the old file or the new."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlsketch.errors import SQLSketchError

MAX_MEGABYTES = 50


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise SQLSketchError(f"{path.name} is over the limit of {MAX_MEGABYTES} MB.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise SQLSketchError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise SQLSketchError(f"{path.name} is not UTF-8. Save it as UTF-8.") from error


def read_json(path: Path, advice: str) -> Any:
    """For a file that a program wrote. `advice` tells the user how to get a good copy."""
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except FileNotFoundError:
        raise SQLSketchError(f"{path} is missing. {advice}") from None
    except (OSError, ValueError) as error:
        raise SQLSketchError(f"{path} cannot be read: {error}. {advice}") from error


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        draft = Path(scratch) / "draft"
        draft.write_bytes(content)
        draft.replace(path)
