"""The entities of a schema, joined up by the routes that its keys allow."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from sqlsketch.database.schema import Key, Schema
from sqlsketch.english import plural, singular
from sqlsketch.join.search import Edge
from sqlsketch.query.tree import Join, Source
from sqlsketch.synthesize.entities import Entity, Route, entity_of
from sqlsketch.synthesize.lexicon import RELATIONS, WORDS, Sense, in_full, sense_of


@lru_cache(maxsize=1024)
def entities_of(schema: Schema) -> tuple[Entity, ...]:
    entities = {table.name: entity_of(schema, table, 0) for table in schema.tables}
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


def _steps(schema: Schema, key: Key, entities: dict[str, Entity]) -> Iterator[Route]:
    """The route up a key and the route down it."""
    child, parent = entities[key.child], entities[key.parent]
    far_child, far_parent = child, parent
    if key.child == key.parent:
        far_child = far_parent = entity_of(schema, schema.table(key.child), 1)
    role = _role(schema, key, parent)
    sense = _relation(role)
    up, down = (_join(key, child, far_parent),), (_join(key, far_child, parent),)
    if role:
        if "noun" in sense and {*role.split()} <= {
            *sense["words"].split(),
            "to",
            "by",
            *parent.nouns[0],
        }:
            role = sense["noun"].format(noun=parent.nouns[0][0])
        yield Route(child, far_parent.called(role), up, False, role, sense)
        yield Route(parent.called(role), far_child, down, True, role, sense)
    if key.child != key.parent and not (role and _has_rival(schema, key)):
        child, parent = _beside(child, parent), _beside(parent, child)
        yield Route(child, parent, up, to_many=False)
        yield Route(parent, child, down, to_many=True)


def _role(schema: Schema, key: Key, parent: Entity) -> str:
    label = in_full(schema.field(key.child, key.child_columns[0]).label)
    words = [word for word in label.split() if word not in WORDS["key"]]
    needed = _has_rival(schema, key) or key.child == key.parent
    if " ".join(map(singular, words)) == parent.nouns[0][0]:
        return ""
    return " ".join(words) if needed or _relation(" ".join(words)) else ""


def _has_rival(schema: Schema, key: Key) -> bool:
    return sum((other.child, other.parent) == (key.child, key.parent) for other in schema.keys) > 1


def _relation(role: str) -> Sense:
    """A known relation, or the one that a name such as "trained by" spells out."""
    verb, _, last = role.rpartition(" ")
    if verb.endswith("ed") and last == "by":
        spelt = {
            "up": f"were {role} {{x}}",
            "down": f"have {verb} {{x}}",
            "ask": f"who {verb} {{x}}",
        }
        return sense_of([verb], RELATIONS) or spelt
    return sense_of(role.split(), RELATIONS)


def _beside(entity: Entity, other: Entity) -> Entity:
    """Beside `hotels`, `hotels_chains` may be just "chains"."""
    words = entity.nouns[0][0].split()
    rest = " ".join(word for word in words if word not in other.nouns[0][0].split())
    if not rest or rest == entity.nouns[0][0]:
        return entity
    return replace(entity, nouns=(*entity.nouns, (rest, plural(rest)), (rest, plural(rest))))


def _join(key: Key, child: Entity, parent: Entity) -> Join:
    return Edge(child.source, parent.source, key).join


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
            via = (*route.via, route.target)
            yield Route(origin, target, route.joins + step.joins, route.to_many, via=via)


def _plain(entity: Entity) -> Entity:
    return replace(entity, nouns=tuple(n for n in entity.nouns if n[0] == entity.nouns[0][0]))
