"""A table as a speaker sees it: its nouns, its attributes, and the routes to other tables."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from sqlsketch.database.schema import Key, Schema, Table
from sqlsketch.query.tree import Column, Join, Source, Term
from sqlsketch.synthesize.attributes import Attribute, Role, attributes_of
from sqlsketch.synthesize.english import plural, singular
from sqlsketch.synthesize.lexicon import RELATIONS, TABLE_SYNONYMS, WORDS, Sense, sense_of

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

    @property
    def is_loop(self) -> bool:
        return self.target.source.copy > 0


@lru_cache(maxsize=1024)
def entities_of(schema: Schema) -> tuple[Entity, ...]:
    entities = {table.name: _entity(schema, table, 0) for table in schema.tables}
    entities = {name: entity for name, entity in entities.items() if entity.attributes}
    steps = [
        route
        for key in schema.keys
        if key.child in entities and key.parent in entities
        for route in _steps(schema, key, entities)
    ]
    pairs = [longer for route in steps for longer in _extended(route, steps)]
    triples = [longer for route in pairs for longer in _extended(route, steps)]
    reached: set[tuple[Source, Source]] = set()
    for routes in (steps, pairs, triples):
        for route in routes:
            ends = route.origin.source, route.target.source
            if routes is steps or ends not in reached:
                entities[route.origin.source.table].routes.append(route)
            reached.add(ends)
    return tuple(entities.values())


def _entity(schema: Schema, table: Table, copy: int) -> Entity:
    source = Source(table.name, copy)
    words = [singular(word) for word in table.label.split()] or [table.name]
    noun = " ".join(words)
    nouns = [(noun, plural(noun))]
    if singular(table.label) != table.label:
        nouns.append((noun, table.label))
    others = {singular(other.label.rpartition(" ")[2]) for other in schema.tables if other != table}
    near = [*TABLE_SYNONYMS.get(words[-1], ()), *words[1:][-1:]]
    synonyms = tuple((word, plural(word)) for word in near if word not in others)
    return Entity(source, attributes_of(schema, table, source), tuple(nouns), synonyms)


def _steps(schema: Schema, key: Key, entities: dict[str, Entity]) -> Iterator[Route]:
    """The route up a key and the route down it."""
    child, parent = entities[key.child], entities[key.parent]
    far_child, far_parent = child, parent
    if key.child == key.parent:
        far_child = far_parent = _entity(schema, schema.table(key.child), 1)
    role = _role(schema, key, parent)
    sense = sense_of(role.split(), RELATIONS)
    up, down = (_join(key, child, far_parent),), (_join(key, far_child, parent),)
    if role:
        noun = parent.nouns[0][0]
        role = sense.get("noun", role) if role in sense.get("words", "").split() else role
        role = role.format(noun=noun)
        yield Route(child, far_parent.called(role), up, False, role, sense)
        yield Route(parent.called(role), far_child, down, True, role, sense)
    elif key.child != key.parent:
        child, parent = _beside(child, parent), _beside(parent, child)
        yield Route(child, parent, up, to_many=False)
        yield Route(parent, child, down, to_many=True)


def _role(schema: Schema, key: Key, parent: Entity) -> str:
    label = schema.field(key.child, key.child_columns[0]).label
    words = [word for word in label.split() if word not in WORDS["key"]]
    rivals = sum((other.child, other.parent) == (key.child, key.parent) for other in schema.keys)
    known = bool(sense_of(words, RELATIONS))
    if " ".join(map(singular, words)) == parent.nouns[0][0]:
        return ""
    return " ".join(words) if rivals > 1 or known or key.child == key.parent else ""


def _beside(entity: Entity, other: Entity) -> Entity:
    """Beside `hotels`, `hotels_chains` may be just "chains"."""
    words = entity.nouns[0][0].split()
    rest = " ".join(word for word in words if word not in other.nouns[0][0].split())
    if not rest or rest == entity.nouns[0][0]:
        return entity
    return replace(entity, nouns=(*entity.nouns, (rest, plural(rest)), (rest, plural(rest))))


def _join(key: Key, child: Entity, parent: Entity) -> Join:
    pairs = zip(key.child_columns, key.parent_columns, strict=True)
    return Join(
        tuple((Column(child.source, one), Column(parent.source, other)) for one, other in pairs),
        key.loose,
    )


def _extended(route: Route, steps: list[Route]) -> Iterator[Route]:
    """Routes one key longer. None goes up and then down: rows that share a parent are unrelated."""
    if route.role:
        return
    seen = {source for join in route.joins for source in join.sources}
    went_up = route.joins[-1].sources[1] == route.target.source
    for step in steps:
        fits = step.origin.source == route.target.source and step.target.source not in seen
        if fits and not step.role and not (went_up and step.to_many):
            origin, target = _plain(route.origin), _plain(step.target)
            yield Route(origin, target, route.joins + step.joins, route.to_many)


def _plain(entity: Entity) -> Entity:
    return replace(entity, nouns=tuple(n for n in entity.nouns if n[0] == entity.nouns[0][0]))
