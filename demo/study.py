"""One visitor's state on the Errors page."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import streamlit as st

from demo.resources import IS_HOST
from sqlsketch.database import Database
from sqlsketch.evaluate.notes import Notebook
from sqlsketch.evaluate.run import Run
from sqlsketch.evaluate.shelf import kept_runs, notebook, shipped_runs


@dataclass
class Study:
    run: str | None = None  # its name in `runs()`
    private: dict[str, Run] = field(default_factory=dict)  # on an upload, so never saved
    slices: dict[str, str] = field(default_factory=dict)
    facet: str = "cause"
    only_errors: bool = True
    page: int = 0
    opened: tuple[tuple[str | None, str], Database] | None = None  # of the last example
    example: str | None = None  # the id of the one that is open
    in_url: str | None = None

    def runs(self) -> dict[str, Run | Path]:
        """A room sees only the shipped runs."""
        shipped = {f"{path.stem} (shipped)": path for path in shipped_runs()}
        return {**shipped, **{p.stem: p for p in kept_runs() if IS_HOST}, **self.private}

    def load(self, name: str) -> Run:
        found = self.runs()[name]
        return found if isinstance(found, Run) else _loaded(found, found.stat().st_mtime_ns)

    def follow(self) -> None:
        """Keeps the open example in the URL, so that Back returns to the list."""
        linked = st.query_params.get("example")
        if self.example == self.in_url:
            self.example = linked
        elif self.example != linked:
            st.query_params.from_dict({"example": self.example} if self.example else {})
        self.in_url = self.example

    def choose(self, run: str) -> None:
        self.run, self.slices, self.page, self.example = run, {}, 0, None

    def act(self, verb: str, value: Any = None) -> None:
        """A click on a board."""
        match verb:
            case "slice":
                self.slices[value[0]], self.page, self.example = value[1], 0, None
                self.only_errors &= value[0] not in ("flag", "tag")  # these mark right ones too
            case "widen":
                self.slices, self.page = {k: v for k, v in self.slices.items() if k != value}, 0
            case "facet":
                self.facet = value
            case "errors":
                self.only_errors, self.page = bool(value), 0
            case "page":
                self.page = int(value)
            case "open":
                self.example = value


def visitor_study() -> Study:
    return st.session_state.setdefault("study", Study())


def host_notebook() -> Notebook | None:
    return notebook() if IS_HOST else None


@st.cache_resource(max_entries=6, show_spinner=False)
def _loaded(path: Path, written: int) -> Run:
    return Run.load(path)
