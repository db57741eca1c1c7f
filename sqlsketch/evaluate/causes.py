"""The cause of an error, by experiment: pin gold's choices until the answer is right."""

from dataclasses import dataclass, field

from sqlsketch.decode.baselines.seq2seq import kind_of
from sqlsketch.decode.choice import Choice
from sqlsketch.decode.gold import Inexpressible, Replay
from sqlsketch.decode.menus import Menus
from sqlsketch.evaluate.judge import Judge
from sqlsketch.parser import Parser, Reading
from sqlsketch.prediction import Prediction
from sqlsketch.query.normalise import normalise
from sqlsketch.query.tree import Query

GOLD_FAILS = "gold does not run"
INEXPRESSIBLE = "gold cannot be expressed"
NO_SOURCE = "value not in the question"
OTHER_ROWS = "gold's choices give other rows"  # through a tie, a cast or a stored spelling
INVALID = "invalid SQL"
UNSEEN = "column not retrieved"
REFUSED = "question refused"
# The module of each role. Column, nesting and operator are IRNet's three classes of error.
_MODULES = {
    "column": ("column", "table", "copy", "memory"),
    "operator": ("operator", "pattern", "connective", "direction", "size"),
    "aggregate": ("aggregate", "arithmetic"),
    "distinct": ("distinct",),
    "value": ("value",),
    "join": ("extra", "path"),
}
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


@dataclass(frozen=True)
class Repair:
    """One of gold's choices, and what the model thought of it."""

    choice: str
    label: str
    module: str
    rank: int
    probability: float

    @property
    def standing(self) -> str:
        return f"{_ORDINALS.get(self.rank, f'number {self.rank}')}, at {self.probability:.2f}"


@dataclass(frozen=True)
class Cause:
    names: list[str]  # the modules to blame, or one reason why no pin can help
    repairs: list[Repair] = field(default_factory=list)  # none of them can be left out

    def __str__(self) -> str:
        if self.names == [INVALID]:
            return "SQLite refuses it, so no pins were tried."
        if not self.repairs:
            return f"No pin repairs it: {self.names[0]}."
        ids = " and ".join(repair.choice for repair in self.repairs)
        standings = "; ".join(repair.standing for repair in self.repairs)
        return (
            f"Right once {ids} {'are' if self.repairs[1:] else 'is'} pinned; gold was {standings}."
        )


def gold_replay(parser: Parser, menus: Menus, gold: Query) -> Replay:
    """Raises Inexpressible."""
    return parser.decoding.replay(normalise(gold, menus.question.text, menus.schema), menus)


def gold_choices(parser: Parser, reading: Reading, gold: Query | None) -> list[Choice]:
    """Each of gold's choices as the model scores it, once led through those before it."""
    try:
        pins = gold_replay(parser, reading.menus, gold).pins if gold else {}
    except Inexpressible:
        return []
    return [choice for choice in parser.decode(reading, pins).choices if choice.pinned]


def find_cause(parser: Parser, reading: Reading, wrong: Prediction, judge: Judge) -> Cause:
    if wrong.failure:
        return Cause([INVALID])
    if not judge.gold:
        return Cause([INEXPRESSIBLE])
    try:
        replay = gold_replay(parser, reading.menus, judge.gold)
    except Inexpressible:
        seen = reading.menus.inputs.item_nodes
        named = (c for scope in judge.gold.scopes() for c in scope.columns if c.source.table)
        return Cause(
            [INEXPRESSIBLE if all((c.source.table, c.name) in seen for c in named) else UNSEEN]
        )

    def is_right(prediction: Prediction) -> bool:
        return judge.prediction(prediction).right

    gold, prediction = replay.pins, wrong
    pins: dict[str, str] = {}
    modules = {}
    while not pins or not is_right(prediction):
        astray = (c for c in prediction.choices if gold.get(c.id, c.taken.label) != c.taken.label)
        if not (choice := next((c for c in astray if c.id not in pins), None)):
            unsaid = any(name.endswith("value") for name in replay.guessed)
            is_same = not replay.guessed and judge.prediction(prediction).exact
            return Cause([NO_SOURCE if unsaid else OTHER_ROWS if is_same else INEXPRESSIBLE])
        pins[choice.id], modules[choice.id] = gold[choice.id], _module(choice, gold[choice.id])
        prediction = parser.decode(reading, pins)
    for name in list(pins)[:-1]:
        fewer = {other: label for other, label in pins.items() if other != name}
        if is_right(attempt := parser.decode(reading, fewer)):
            pins, prediction = fewer, attempt

    repairs = [
        Repair(c.id, c.taken.label, modules[c.id], c.rank, c.taken.probability)
        for c in prediction.choices
        if c.id in pins
    ]
    return Cause(sorted({modules[name] for name in pins}), repairs)


def _module(choice: Choice, gold: str) -> str:
    def nesting(label: str) -> tuple[bool, ...]:
        marks = ("[query]", " z", "union", "intersect", "except")
        return tuple(mark in label.lower() for mark in marks)

    if choice.role == "token":
        return kind_of(next(each.value for each in choice.candidates if each.label == gold))
    if choice.role in ("template", "rule", "size") or "[QUERY]" in (gold, choice.taken.label):
        if nesting(gold) != nesting(choice.taken.label):
            return "nesting"
        if gold.replace("distinct ", "") == choice.taken.label.replace("distinct ", ""):
            return "distinct"
        compares = all(label.endswith((" V", " Z")) for label in (gold, choice.taken.label))
        if choice.clause == "filter" and compares:
            return "operator"
    return next((name for name, roles in _MODULES.items() if choice.role in roles), "structure")
