"""Reading the files of a corpus."""

import json
from pathlib import Path
from typing import Any

from sqlsketch.errors import SQLSketchError


def read_json(path: Path, advice: str) -> Any:
    """The file's content. `advice` tells the user how to get a good copy."""
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except FileNotFoundError:
        raise SQLSketchError(f"{path} is missing. {advice}") from None
    except (OSError, ValueError) as error:
        raise SQLSketchError(f"{path} cannot be read: {error}. {advice}") from error
