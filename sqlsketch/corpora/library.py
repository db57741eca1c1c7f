"""The databases that open by name: `geography`, `greatsql/golf courses`, `spider/car_1`."""

import threading
from pathlib import Path

from sqlsketch.corpora.bundled import sample_database, sample_names, sample_questions
from sqlsketch.corpora.greatsql import GreatSQL
from sqlsketch.corpora.spider import Spider
from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError


class Library:
    """A name is looked up in a list and never becomes a path, so it may come from a URL."""

    def __init__(self, data: Path) -> None:
        self.greatsql, self.spider = GreatSQL(data / "greatsql"), Spider(data / "spider")
        self._opened: dict[str, Database] = {}
        self._locks: dict[str, threading.Lock] = {}

    @property
    def names(self) -> list[str]:
        greatsql = self.greatsql.names if self.greatsql.present else []
        spider = self.spider.names if self.spider.present else []
        return [
            *sample_names(),
            *(f"greatsql/{name}" for name in sorted(greatsql)),
            *(f"spider/{name}" for name in sorted(spider)),
        ]

    def open(self, name: str) -> Database:
        corpus, own = self._split(name)
        with self._locks.setdefault(name, threading.Lock()):
            if name not in self._opened:
                self._opened[name] = self._open(corpus, own)
            return self._opened[name]

    def questions(self, name: str) -> list[str]:
        """Example questions. Some databases have none."""
        corpus, own = self._split(name)
        if corpus == "greatsql":
            return self.greatsql.questions(self.greatsql.names.index(own))
        return self.spider.questions(own) if corpus else sample_questions(own)

    def _open(self, corpus: str, own: str) -> Database:
        if corpus == "greatsql":
            return self.greatsql.database(self.greatsql.names.index(own))
        return self.spider.database(own) if corpus else sample_database(own)

    def _split(self, name: str) -> tuple[str, str]:
        if name not in self.names:
            raise SQLSketchError(f"There is no database called “{name}” here.")
        corpus, _, own = name.partition("/")
        return (corpus, own) if own else ("", name)
