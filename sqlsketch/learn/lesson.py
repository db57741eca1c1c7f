"""A lesson is one TOML file. docs/teaching.md describes the format."""

import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from sqlsketch import paths
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import read_text

FORMAT = 1
BUILT_IN = Path(__file__).parent / "lessons"

Show = Literal["words", "structure", "slots", "joins", "rows"]
Kind = Literal["guess", "break", "steer", "sql"]


@dataclass(frozen=True)
class Exhibit:
    """A question that the model answers as the lesson is read, and what the text says of it."""

    text: str
    question: str
    parser: str = "sketch"
    show: list[Show] = field(default_factory=list)
    pins: dict[str, str] = field(default_factory=dict)
    name_links: bool = True
    cell_links: bool = True
    # Claims, which `marking.broken_claims` checks.
    takes: dict[str, str] = field(default_factory=dict)  # a choice's id, and its label
    rows_of: str = ""  # SQL that gives the same rows
    adds: list[str] = field(default_factory=list)  # tables that the join search adds
    links: dict[str, str] = field(default_factory=dict)  # words, and what the linker takes them for


@dataclass(frozen=True)
class Exercise:
    kind: Kind
    task: str
    question: str
    gold: str
    parser: str = "sketch"
    slots: list[str] = field(default_factory=list)  # to guess, or to steer with


@dataclass(frozen=True)
class Lesson:
    title: str
    database: str
    text: str
    exhibits: list[Exhibit]
    exercise: Exercise


def lesson_files() -> list[Path]:
    """The built-in lessons, and then the teacher's own."""
    folders = BUILT_IN, paths.home_folder() / "lessons"
    return [path for folder in folders for path in sorted(folder.glob("*.toml"))]


def read_lesson(path: Path) -> Lesson:
    try:
        stored = tomllib.loads(read_text(path))
        if stored.pop("format", FORMAT) > FORMAT:
            raise ValueError("it needs a newer version of SQLSketch")
        exhibits = [_made(Exhibit, each) for each in stored.pop("exhibit", [])]
        exercise = _made(Exercise, stored.pop("exercise", {}))
        shown = [name for exhibit in exhibits for name in exhibit.show]
        for names, allowed in (([exercise.kind], get_args(Kind)), (shown, get_args(Show))):
            if unknown := [name for name in names if name not in allowed]:
                raise ValueError(f"“{unknown[0]}” is not one of {', '.join(allowed)}")
        return _made(Lesson, stored | {"exhibits": exhibits, "exercise": exercise})
    except (ValueError, TypeError) as error:
        raise SQLSketchError(f"The lesson {path.name} cannot be read: {error}.") from error


_T = TypeVar("_T", Exhibit, Exercise, Lesson)


def _made(kind: type[_T], stored: dict[str, Any]) -> _T:
    name = kind.__name__.lower()
    if unknown := set(stored) - {each.name for each in fields(kind)}:
        raise ValueError(f"the {name} has the unknown key “{min(unknown)}”")
    try:
        return kind(**stored)
    except TypeError as error:
        raise ValueError(f"the {name} lacks {str(error).rpartition(': ')[2]}") from error
