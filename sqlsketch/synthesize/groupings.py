"""`Groups`: rows split by a column of their own, by their parent, or by a column of the parent."""

from dataclasses import dataclass, replace

from sqlsketch.english import plural
from sqlsketch.query.tree import Column, Join, Query, Term
from sqlsketch.synthesize import relations, selections
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.entities import Entity, Route
from sqlsketch.synthesize.selections import Selection
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import Subject, describe, simple


@dataclass(frozen=True)
class Groups:
    one: str  # "customer", "city"
    many: str
    by: Column
    rows: Subject  # what each group holds
    joins: tuple[Join, ...] = ()
    parent: Entity | None = None  # the table that has a row for each group

    @property
    def is_person(self) -> bool:
        """Whether "who" says all that `one` does."""
        parent = self.parent
        return bool(parent and parent.is_person and any(self.one in noun for noun in parent.nouns))

    def shown(self, speaker: Speaker, named: float, whole: bool = False) -> Selection:
        """What stands for a group in the answer."""
        parent = self.parent
        if parent and speaker.chance(named, named / 4):
            if parent.name and speaker.chance(0.6):
                return selections.naming_all(speaker, parent.name)
            return selections.columns(speaker, parent, 2)
        if parent and (whole if speaker.greatsql else parent.name):
            return selections.unnamed(speaker, parent)
        return Selection("", (Term(self.by),))

    def query(self, speaker: Speaker, shown: Selection, *figures: Term) -> Query:
        by = shown.terms[0].column if speaker.greatsql and shown.words else self.by
        by = by if len(shown.terms) == 1 else self.by
        require(
            set(self.joins).isdisjoint(self.rows.joins) and by not in self.rows.query(()).columns
        )
        return self.rows.query((*shown.terms, *figures), self.joins, group_by=(by,))


def some_groups(speaker: Speaker) -> Groups:
    return speaker.attempt(
        {_by_column: (1, 5), _by_parent: (10, 5), _by_parents_column: (0.6, 1.5)}
    )


def _by_column(speaker: Speaker) -> Groups:
    entity = speaker.entity()
    attribute = _category(speaker, entity)
    label = speaker.label(attribute)
    return Groups(label, plural(label), attribute.column, _rows(speaker, entity))


def _by_parent(speaker: Speaker) -> Groups:
    route = _counting_route(speaker)
    parent, key = route.origin, route.joins[0].pairs[0][1]
    by = parent.key.column if parent.key.field.primary else key
    parts = [simple(speaker, parent)] if speaker.chance(0.12, 0.02) else []
    one, many = (describe(speaker, parent, parts, many).phrase for many in (False, True))
    rows = _rows(speaker, route.target)
    if parts:
        rows = replace(describe(speaker, route.target), clauses=tuple(parts))
    return Groups(one, many, by, rows, route.joins, parent)


def _by_parents_column(speaker: Speaker) -> Groups:
    route = _counting_route(speaker)
    attribute = _category(speaker, route.origin)
    label = attribute.labels[-1]
    clash = any(label in one.labels for one in route.target.attributes)
    if clash or route.role or speaker.chance(0.4):
        label = f"{speaker.noun(route.origin, many=False)} {label}"
    return Groups(label, plural(label), attribute.column, _rows(speaker, route.target), route.joins)


def _counting_route(speaker: Speaker) -> Route:
    route = speaker.route(to_many=True)
    require(route.counts_target)
    return route


def _category(speaker: Speaker, entity: Entity) -> Attribute:
    return speaker.pick(
        entity.playing("flag") if speaker.chance(0.05) else entity.playing("category", "year")
    )


def _rows(speaker: Speaker, entity: Entity) -> Subject:
    return relations.subject(speaker, entity, 0.05 if speaker.formal else 0.22, once=True)
