"""A table as a speaker sees it: its nouns, its attributes, and the routes to other tables."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from sqlsketch.database.schema import Schema, Table
from sqlsketch.english import plural, singular
from sqlsketch.query.tree import Column, Join, Source, Term
from sqlsketch.synthesize.attributes import Attribute, Role, attributes_of
from sqlsketch.synthesize.lexicon import (
    ACTIVITIES,
    TABLE_SYNONYMS,
    WORDS,
    Sense,
    in_full,
    sense_of,
)

Noun = tuple[str, str]  # singular and plural


@dataclass(frozen=True, eq=False)
class Entity:
    source: Source
    attributes: tuple[Attribute, ...]
    nouns: tuple[Noun, ...]
    synonyms: tuple[Noun, ...] = ()
    routes: list[Route] = field(default_factory=list)

    def playing(self, *roles: Role) -> list[Attribute]:
        return [attribute for attribute in self.attributes if attribute.role in roles]

    def called(self, *nouns: str) -> Entity:
        return replace(self, nouns=tuple((noun, plural(noun)) for noun in nouns), synonyms=())

    @cached_property
    def star(self) -> Term:
        return Term(Column(self.source, "*"))

    @cached_property
    def count(self) -> Term:
        return Term(self.star.column, "COUNT")

    @cached_property
    def key(self) -> Attribute:
        return next((one for one in self.attributes if one.field.primary), self.attributes[0])

    @cached_property
    def full_name(self) -> list[Attribute]:
        """A person's first and last name, or nothing."""
        parts = self.playing("first name")[:1] + self.playing("last name")[:1]
        return parts if len(parts) == 2 else []

    @cached_property
    def name(self) -> list[Attribute]:
        """The columns that say which row this is, if any do."""
        return self.full_name or self.playing("name", "first name", "last name")[:1]

    @cached_property
    def is_link(self) -> bool:
        """Whether the table does little but pair the rows of two others."""
        references = len(self.playing("reference"))
        return references > 1 and len(self.attributes) - references <= 3 and not self.name

    @cached_property
    def is_named_link(self) -> bool:
        """GreatSQL calls a link that has its own key by the name of the table beyond it."""
        return self.is_link and self.key.role == "key" and " " in self.nouns[0][0]

    @cached_property
    def activity(self) -> Sense:
        return sense_of(reversed(self.nouns[0][0].split()), ACTIVITIES)

    @cached_property
    def is_person(self) -> bool:
        return bool(self.full_name) or self.nouns[0][0].rpartition(" ")[2] in WORDS["person"]


@dataclass(frozen=True, eq=False)
class Route:
    """A chain of keys. Each end is called what a speaker would call it beside the other."""

    origin: Entity
    target: Entity
    joins: tuple[Join, ...]
    to_many: bool
    role: str = ""  # the key's own words, where they say more than the parent's name
    sense: Sense = field(default_factory=dict)
    via: tuple[Entity, ...] = ()

    @property
    def counts_target(self) -> bool:
        """Whether the join has one row for each pair of origin and target."""
        return self.joins[-1].sources[0] == self.target.source or self.via[-1].is_link

    @property
    def is_loop(self) -> bool:
        return self.target.source.copy > 0


def entity_of(schema: Schema, table: Table, copy: int) -> Entity:
    source = Source(table.name, copy)
    label = in_full(table.label)
    words = [singular(word) for word in label.split()] or [table.name]
    noun = " ".join(words)
    nouns = [(noun, plural(noun))]
    if singular(label) != label:
        nouns.append((noun, label))
    others = {singular(other.label.rpartition(" ")[2]) for other in schema.tables if other != table}
    near = [*TABLE_SYNONYMS.get(words[-1], ()), *words[1:][-1:]]
    synonyms = tuple((word, plural(word)) for word in near if word not in others)
    return Entity(source, attributes_of(schema, table, source), tuple(nouns), synonyms)
