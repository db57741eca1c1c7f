"""A column as a speaker sees it: the part that it plays, and what it may be called."""

from dataclasses import dataclass, replace
from typing import Literal

from sqlsketch.database.schema import Field, Schema, Table
from sqlsketch.english import plural, singular
from sqlsketch.query.tree import Column, Source, Term
from sqlsketch.synthesize import lexicon
from sqlsketch.synthesize.lexicon import UNITS, WORDS, Sense, in_full, sense_of

Role = Literal[
    "key", "reference", "name", "first name", "last name",
    "measure", "year", "date", "flag", "category", "prose", "detail",
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Attribute:
    field: Field
    term: Term
    role: Role
    labels: tuple[str, ...]  # its own words first, then shorter forms of them
    synonyms: tuple[str, ...]
    sense: Sense  # empty where an earlier column of the table has the same one
    unit: str

    @property
    def column(self) -> Column:
        return self.term.column

    def mentions(self, word_list: str) -> bool:
        return not WORDS[word_list].isdisjoint(self.field.label.split())


def attributes_of(schema: Schema, table: Table, source: Source) -> tuple[Attribute, ...]:
    written = [field.label for field in table.fields]
    fields = tuple(replace(field, label=in_full(field.label)) for field in table.fields)
    table = Table(table.name, in_full(table.label), fields)
    taken = {field.label for field in fields}
    found: list[Attribute] = []
    for field, short in zip(fields, written, strict=True):
        if field.kind == "blob":
            continue
        role = _role(schema, table, field)
        labels = _labels(table, field, taken)
        synonyms = tuple(word for word in _synonyms(labels) if word not in taken)
        synonyms += (short,) * (short != field.label)
        taken.update(labels)
        sense = _sense(field, role)
        if any(other.sense == sense for other in found):
            sense = {}
        unit = UNITS.get(field.label.rpartition(" ")[2], "") if role == "measure" else ""
        term = Term(Column(source, field.name))
        found.append(Attribute(field, term, role, labels, synonyms, sense, unit))
    return tuple(found)


def _role(schema: Schema, table: Table, field: Field) -> Role:
    words = field.label.split() or [field.name]
    own = _own_words(table, field)
    if (field.table, field.name) in schema.foreign:
        return "reference"
    if field.kind in ("date", "flag"):
        return "date" if field.kind == "date" else "flag"
    if field.kind == "text":
        if "".join(own) in WORDS["first_name"]:
            return "first name"
        if "".join(own) in WORDS["last_name"]:
            return "last name"
        if "".join(own) in WORDS["name"] or not (own or field.primary) or _leads(table, field):
            return "name"
    if field.primary:
        return "key"
    if words[-1] in WORDS["detail"] or (field.kind == "text" and "date" in words):
        return "detail"
    if field.kind == "number":
        return "year" if WORDS["year"].intersection(words) else "measure"
    return "prose" if words[-1] in WORDS["prose"] else "category"


def _leads(table: Table, field: Field) -> bool:
    """Whether this is a table's first text and its only name, as "common name" may be."""
    names = [one for one in table.fields if one.label.endswith(("name", "title"))]
    first = next((one for one in table.fields if one.kind == "text" and not one.primary), None)
    return names == [field] == [first] and WORDS["person"].isdisjoint(field.label.split())


def _own_words(table: Table, field: Field) -> list[str]:
    """The words of a label that do not repeat the table's."""
    repeated = {singular(word) for word in table.label.split()}
    return [word for word in field.label.split() if singular(word) not in repeated]


def _labels(table: Table, field: Field, taken: set[str]) -> tuple[str, ...]:
    words = _own_words(table, field)
    if words[1:] and (words[-1] in UNITS or words[-1] in ("at", "on", "yn", "flag")):
        words.pop()
    if words[1:] and words[0] in ("is", "has"):
        words.pop(0)
    shorter = [" ".join(words)]
    counted = [word for word in words if word not in WORDS["count"]]
    if field.kind == "number" and counted and counted != words and "of" not in counted[1:]:
        things = plural(" ".join(counted).removeprefix("of "))
        shorter = [f"number of {things}", things] if words[-1] != "number" else shorter
    elif field.kind == "number" and len(words) == 1 and singular(words[0]) != words[0]:
        shorter.insert(0, f"number of {words[0]}")
    elif field.kind == "date" and words and not {"date", "time", "day", "dob"} & {*words}:
        shorter = [f"date {shorter[0]}", f"{shorter[0]} date"]
    elif words[1:] and _is_head(words, table):
        shorter.append(words[-1])
    if [one for one in table.fields if one.kind == "date"] == [field] and "birth" not in words:
        shorter.append("date")
    usable = (label for label in shorter if label[:3] not in ("", "of ") and label not in taken)
    return (field.label, *usable)


def _is_head(words: list[str], table: Table) -> bool:
    """Whether the last word may stand for them all, as "price" does for "unit price"."""
    last = words[-1]
    known = last in lexicon.SCALES or last in lexicon.TOPICS
    rivals = sum(last in other.label.split() for other in table.fields)
    return known and rivals == 1 and "of" not in words


def _synonyms(labels: tuple[str, ...]) -> list[str]:
    whole = [word for label in labels for word in lexicon.COLUMN_SYNONYMS.get(label, ())]
    words = labels[0].split()
    return whole or [
        " ".join([*words[:index], other, *words[index + 1 :]])
        for index, word in enumerate(words)
        for other in lexicon.COLUMN_SYNONYMS.get(word, ())
        if " " not in other
    ]


def _sense(field: Field, role: Role) -> Sense:
    words = field.label.split()
    if role == "measure":
        return sense_of(reversed(words), lexicon.SCALES)
    if role in ("date", "year"):
        verb = next((word for word in words if word.endswith("ed")), "")
        return sense_of(words, lexicon.EVENTS) or ({"done": verb} if verb else {})
    return sense_of(reversed(words), lexicon.TOPICS) if role == "category" else {}
