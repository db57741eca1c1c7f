"""A visitor's own database. No other visitor can reach it, and it goes when they leave."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from sqlsketch.corpora.starters import starter_questions
from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError


class Upload:
    def __init__(self, database: Database, folder: TemporaryDirectory[str] | None = None) -> None:
        self.database, self._folder = database, folder
        self.questions = starter_questions(database)

    @classmethod
    def of(cls, files: Sequence[UploadedFile]) -> "Upload":
        with ExitStack() as on_failure:
            folder = TemporaryDirectory(prefix="sqlsketch-upload-")
            saved = save(files, Path(on_failure.enter_context(folder)))
            sources = [path for path in saved if not path.name.endswith(("-wal", "-shm"))]
            upload = cls(Database.open(*sources), folder)
            on_failure.pop_all()
        return upload

    @property
    def is_from_browser(self) -> bool:
        return self._folder is not None

    def close(self) -> None:
        self.database.close()
        if self._folder:
            self._folder.cleanup()


def save(files: Sequence[UploadedFile], folder: Path) -> list[Path]:
    saved = [folder / Path(file.name.replace("\\", "/")).name for file in files]
    for file, path in zip(files, saved, strict=True):
        try:
            with path.open("xb") as copy:
                copy.write(file.getbuffer())
        except (OSError, ValueError) as error:
            raise SQLSketchError(
                f"“{file.name}” is there twice, or has an unusable name."
            ) from error
    return saved


def current_upload() -> Upload | None:
    return next(iter(_held()), None)


def hold(upload: Upload) -> None:
    _release(_held())
    _held().append(upload)


def _release(held: list[Upload]) -> None:
    while held:
        held.pop().close()


@st.cache_resource(scope="session", on_release=_release, show_spinner=False)
def _held() -> list[Upload]:
    return []
