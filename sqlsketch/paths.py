"""Where bundled files and downloads are."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the three folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "demo").is_dir() else _PACKAGE.parent

DEMO = _ROOT / "demo"
CHECKPOINT = _ROOT / "checkpoints"
SAMPLES = _ROOT / "sample_dbs"


def data_folder(given: Path | None = None) -> Path:
    """The folder that holds `greatsql/` and `spider/`."""
    return given or Path(os.environ.get("SQLSKETCH_DATA") or user_data_path("sqlsketch"))


def home_folder() -> Path:
    """The folder for what the user keeps: saved runs, notes and lessons."""
    return Path(os.environ.get("SQLSKETCH_HOME") or user_data_path("sqlsketch"))


def cache_folder() -> Path:
    """The folder for files that can be built again."""
    return user_cache_path("sqlsketch", ensure_exists=True)
