"""Downloading GreatSQL from its authors' repository."""

import hashlib
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically

COMMIT = "31da07edea4f3e1bbb4af32f9de555372dac42b1"
BASE_URL = f"https://raw.githubusercontent.com/karamsa/GreatSQL/{COMMIT}"
# Git's hash of each file. The schemas come last: once they are there, the corpus counts as present.
BLOBS = {
    "data/train.json": "ac1f6e50d63d944dfdcd8d000e58b3c9628a785b",
    "data/dev.json": "dba130e7f45eccd00a5ee76ab8b879517d15ce63",
    "data/test.json": "0c304fe7ca09161064e54e0aba5b0fcfcbc35995",
    "database-names": "cb121a2fc8f9ad3ccc8fcb4aa98c1230c0d17cf3",
    "databases-schemas.json": "39ebbfc878a2a7b00f6782a442108f5f42617d37",
}

# Called with a file's name, the bytes received, and its size if the server gives it.
Progress = Callable[[str, int, int | None], None]

_CHUNK_BYTES = 1 << 18
_TIMEOUT_SECONDS = 30


def fetch_greatsql(folder: Path, progress: Progress, base_url: str = BASE_URL) -> None:
    """Download each file that `folder` lacks or has in another version."""
    for name, blob in BLOBS.items():
        path, url = folder / name, f"{base_url}/{name}"
        try:
            if path.is_file() and blob_hash(path.read_bytes()) == blob:
                continue
            content = _download(url, name, progress)
            if blob_hash(content) != blob:
                raise _failure(url, folder, "it arrived incomplete or altered")
            write_atomically(path, content)
        except (OSError, HTTPException, ValueError) as error:
            raise _failure(url, folder, error) from error


def blob_hash(content: bytes) -> str:
    """What `git hash-object` prints.

    >>> blob_hash(b"")
    'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'
    """
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _download(url: str, name: str, progress: Progress) -> bytes:
    content = bytearray()
    with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
        size = response.length
        while chunk := response.read(_CHUNK_BYTES):
            content += chunk
            progress(name, len(content), size)
    return bytes(content)


def _failure(url: str, folder: Path, cause: object) -> SQLSketchError:
    return SQLSketchError(
        f"Could not fetch {url}: {cause}. Try again, and only the missing files are fetched; "
        f"or clone https://github.com/karamsa/GreatSQL as {folder}."
    )
