"""`Choice`: one decision of a decoder, as users see it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Clause = Literal[
    "structure", "select", "where", "group", "having", "filter", "order", "limit", "from"
]
Role = Literal[
    "template", "rule", "count", "distinct", "memory", "column", "table", "copy", "aggregate",
    "arithmetic", "operator", "pattern", "size", "value", "connective", "direction", "extra",
    "path", "token",
]  # fmt: skip


class Candidate(NamedTuple):
    label: str  # unique within its choice, and what a pin names
    probability: float
    value: Any  # a Column, a Value with its span, a JoinPath, a Template ...


@dataclass(frozen=True)
class Choice:
    id: str  # such as where.0.column; in a subquery, where.0.query.select.0.column
    clause: Clause
    role: Role
    candidates: tuple[Candidate, ...]  # all that were legal, likeliest first
    taken: Candidate
    pinned: bool = False

    @property
    def forced(self) -> bool:
        """Only one candidate was legal, so the network was not asked."""
        return len(self.candidates) == 1

    @property
    def rank(self) -> int:
        """The place of the candidate taken, from 1."""
        return [candidate.label for candidate in self.candidates].index(self.taken.label) + 1

    @property
    def scope(self) -> str:
        """The part of the id that names its SELECT: empty, or such as `where.0.query.`."""
        match = re.match(r".*\b(query|compound|counted)\.", self.id)
        return match[0] if match else ""


def read_pins(texts: Iterable[str]) -> dict[str, str]:
    """
    >>> read_pins(["where.0.operator=>="])
    {'where.0.operator': '>='}
    """
    return dict(text.partition("=")[::2] for text in texts)


class Structure(NamedTuple):
    """A query's shape as its decoder built it: nested templates, or a SemQL tree."""

    text: str
    choice: str | None = None  # the id of the choice that made this node
    children: tuple["Structure", ...] = ()
