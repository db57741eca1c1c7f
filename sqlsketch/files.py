"""Writing a file so that a crash leaves either the old one or the new."""

from pathlib import Path
from tempfile import TemporaryDirectory


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        draft = Path(scratch) / "draft"
        draft.write_bytes(content)
        draft.replace(path)
