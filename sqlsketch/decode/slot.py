"""What is legal next, apart from the network that scores it.

A decoder is a *program*: a generator that yields each `Slot` in turn, is sent the value of the
option taken, and returns the query. Training, beam search and pinning all walk the same program.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlsketch.decode.choice import Clause, Role, Structure
from sqlsketch.query.tree import Query

# A row is what the network can point at: a learnt label by its name, or a view of an encoder node.
Row = str | int
VIEWS = 4
PLAIN, SPAN_END, KEY_FROM_COPY, KEY_TO_COPY = range(VIEWS)


def row(node: int, view: int = PLAIN) -> int:
    return node * VIEWS + view


class Option(NamedTuple):
    label: str
    value: Any
    rows: tuple[Row, ...]  # its score is the sum of theirs ...
    weight: float = 1.0  # ... times this


class Slot(NamedTuple):
    id: str
    clause: Clause
    role: Role
    options: Sequence[Option]
    cues: tuple[Row, ...]  # what the network is told about this slot: its kind, and then the rest


class Decoded(NamedTuple):
    query: Query
    structure: Structure
    # The SQL as a decoder with no grammar wrote it. `query` is NOTHING if that is no Query.
    text: str | None = None


NOTHING = Query(())


_T = TypeVar("_T")
Program = Generator[Slot, Any, _T]


def labelled(values: Iterable[Any]) -> list[Option]:
    """Options that each have a learnt label of their own."""
    return [Option(str(value), value, (str(value),)) for value in values]


class Walk:
    """A program part of the way through. It takes the only option of a slot unasked."""

    def __init__(self, start: Callable[[], Program[Decoded]]) -> None:
        self._start, self._program = start, start()
        self.taken: list[tuple[Slot, int]] = []
        self.result: Decoded | None = None
        self.slot = next(self._program)
        if len(self.slot.options) == 1:
            self.take(0)

    def take(self, index: int) -> None:
        while True:
            self.taken.append((self.slot, index))
            try:
                self.slot = self._program.send(self.slot.options[index].value)
            except StopIteration as finished:
                self.result = finished.value
                return
            if len(self.slot.options) > 1:
                return
            index = 0

    def fork(self) -> "Walk":
        """A generator cannot be copied, so a new one is led through the same choices."""
        twin = Walk(self._start)
        while len(twin.taken) < len(self.taken):
            twin.take(self.taken[len(twin.taken)][1])
        return twin
