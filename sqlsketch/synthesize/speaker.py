"""The source of every random choice and wording in one question."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.entities import Entity, Route
from sqlsketch.synthesize.lexicon import CASUAL, FORMAL

T = TypeVar("T")
Values = Callable[[tuple[str, str]], Sequence[object]]
Weights = tuple[float, float]  # in the formal register, and in the casual one

_REFERENCE = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\[([^][]*)]")
_ARTICLE = re.compile(r"\bthe ")
_ATTEMPTS = 12


class UnfitError(Exception):
    """The schema lacks what this kind of question needs."""


def require(condition: object) -> None:
    if not condition:
        raise UnfitError


@dataclass
class Speaker:
    rng: random.Random
    values: Values
    entities: Sequence[Entity]
    greatsql: bool = False  # the convention of the answer
    formal: bool = False  # the register of the question
    terse: bool = False  # leaves out "the"

    def chance(self, casual: float, formal: float | None = None) -> bool:
        return self.rng.random() < (formal if self.formal and formal is not None else casual)

    def pick(self, options: Sequence[T]) -> T:
        require(options)
        return options[int(self.rng.random() * len(options))]

    def several(self, options: Sequence[T], count: int) -> list[T]:
        require(len(options) >= count)
        return self.rng.sample(options, count)

    def attempt(self, makers: Mapping[Callable[..., T], Weights], *arguments: object) -> T:
        """The result of the first maker, drawn by weight, that fits the schema."""
        weights = [formal if self.formal else casual for formal, casual in makers.values()]
        for maker in self.rng.choices(list(makers), weights, k=_ATTEMPTS):
            with suppress(UnfitError):
                return maker(self, *arguments)
        raise UnfitError

    def say(self, bank: str, /, **slots: object) -> str:
        return self.fill(self._template(bank), **slots)

    def fill(self, template: str, /, **slots: object) -> str:
        """A template may have [alternatives|like these], <another_bank> and {slots}."""
        while _REFERENCE.search(template):
            template = _REFERENCE.sub(lambda found: self._template(found[1]), template)
        while "[" in template:
            template = _CHOICE.sub(lambda found: self.pick(found[1].split("|")), template)
        if self.terse:
            template = _ARTICLE.sub("", template)
        return template.format(**slots).strip()

    def label(self, attribute: Attribute) -> str:
        if attribute.synonyms and self.chance(0.25, 0.03):
            return self.pick(attribute.synonyms)
        return self.pick(attribute.labels[-2:] if self.chance(0.7, 0.1) else attribute.labels[:1])

    def noun(self, entity: Entity, many: bool = True) -> str:
        loose = entity.synonyms and self.chance(0.15, 0.04)
        return self.pick(entity.synonyms if loose else entity.nouns)[many]

    def entity(self) -> Entity:
        """Of two tables the wider, since people seldom ask about a table of bare keys."""
        drawn = self.pick(self.entities), self.pick(self.entities)
        return drawn[0] if self.chance(0.5) else max(drawn, key=lambda one: len(one.attributes))

    def plain(self, entity: Entity) -> Entity:
        """The table under its own name, whatever role it was reached in."""
        return next(one for one in self.entities if one.source == entity.source)

    def route(self, entity: Entity | None = None, to_many: bool | None = None) -> Route:
        """Mostly a single key, and by preference one with a role, as those are scarce."""
        origins = [entity] if entity else self.entities
        longest = 1 if self.chance(0.68, 0.9) else self.pick((2, 2, 3))
        routes = [
            route
            for origin in origins
            for route in origin.routes
            if len(route.joins) <= longest and to_many in (None, route.to_many)
            if not (self.formal and route.via and route.via[0].is_named_link)
        ]
        if longest > 1:
            routes = [route for route in routes if len(route.joins) > 1] or routes
        elif self.chance(0.2, 0.05):
            routes = [route for route in routes if route.role] or routes
        return self.pick(routes)

    def _template(self, bank: str) -> str:
        strict = self.formal and bank in FORMAL and (bank not in CASUAL or self.chance(0.9))
        return self.pick(FORMAL[bank] if strict else CASUAL.get(bank) or FORMAL[bank])
