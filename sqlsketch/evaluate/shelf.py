"""Where runs and notes are kept."""

from pathlib import Path

from sqlsketch import paths
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.evaluate.notes import Notebook
from sqlsketch.evaluate.run import Run


def keep(run: Run) -> Path:
    """Saves a run for the Errors page. One of the same name and other content is left as it is."""
    folder, content = paths.home_folder() / "runs", run.to_json()
    path, number = folder / f"{run.name}.json", 1
    while path.exists() and path.read_bytes() != content:
        number += 1
        path = folder / f"{run.name}-{number}.json"
    run.save(path)
    return path


def kept_runs() -> list[Path]:
    """The user's, the newest first."""
    found = (paths.home_folder() / "runs").glob("*.json")
    return sorted(found, key=lambda path: -path.stat().st_mtime)


def shipped_runs() -> list[Path]:
    """Those of the shipped weights on the sample questions, so that the page opens at once."""
    found = (paths.CHECKPOINT / "runs" / f"samples-{name}.json" for name in PARSERS)
    return [path for path in found if path.is_file()]


def notebook() -> Notebook:
    return Notebook(paths.home_folder() / "notes.sqlite")
