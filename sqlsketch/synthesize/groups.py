"""Questions that group rows: per group, the best group, and groups past a threshold."""

from dataclasses import dataclass, replace

from sqlsketch.query.tree import Column, Condition, Join, Operator, Ordering, Query, Term, Value
from sqlsketch.synthesize import literals, measures, relations, selections
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.clauses import ORDERED
from sqlsketch.synthesize.english import plural, singular
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.selections import Pair, Selection
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import Subject

_COUNTS: tuple[Operator, ...] = (*ORDERED, ">", ">", ">=", "=", "=", "BETWEEN")


@dataclass(frozen=True)
class Groups:
    one: str  # "customer", "city"
    many: str
    by: Column
    rows: Subject  # what each group holds
    joins: tuple[Join, ...] = ()
    parent: Entity | None = None  # the table that has a row for each group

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
        return self.rows.query((*shown.terms, *figures), self.joins, group_by=(by,))


def per_group(speaker: Speaker) -> Pair:
    groups = _groups(speaker)
    shown, rows = groups.shown(speaker, 0.2), groups.rows
    counting = speaker.chance(0.5, 0.8) or not rows.entity.playing("measure")
    figures = [(speaker.say("number of", x=rows.phrase), rows.entity.count)] if counting else []
    if not counting or (rows.entity.playing("measure") and speaker.chance(0.1, 0.04)):
        figures.append(measures.aggregated(speaker, rows.entity))
        if not counting and speaker.chance(0.12):
            figures.append(measures.aggregated(speaker, rows.entity))
    terms = dict.fromkeys(term for _, term in figures)
    require(len(terms) == len(figures))
    words = " and ".join(words for words, _ in figures)
    if not counting and (rows.clauses or speaker.chance(0.5, 0.9)):
        words += f" of {rows.phrase}"
    slots = {"f": words, "g": groups.one, "gs": groups.many, "x": rows.phrase, "c": shown.words}
    plain = "count per" if counting and len(terms) == 1 and speaker.chance(0.55, 0.1) else "per"
    question = speaker.say("columns per" if shown.words else plain, **slots)
    query = groups.query(speaker, shown, *terms)
    if speaker.chance(0.17, 0.02):
        descending = speaker.chance(0.7)
        question += " " + speaker.say("groups down" if descending else "groups up")
        query = replace(query, order_by=(Ordering(figures[0][1], descending),))
    elif speaker.chance(0.06):
        test, condition = _count_test(speaker, rows.entity, speaker.noun(rows.entity))
        question += " " + speaker.say("only groups", gs=groups.many, test=test)
        query = replace(query, having=condition)
    return question, query


def best_group(speaker: Speaker) -> Pair:
    groups = _groups(speaker)
    shown, rows = groups.shown(speaker, 0.25, whole=True), groups.rows
    descending = speaker.chance(0.75)
    way = "top" if descending else "bottom"
    count, limit = literals.small_number(speaker, 2, 10) if speaker.chance(0.28) else ("", 1)
    if rows.entity.playing("measure") and speaker.chance(0.45):
        label, most, term = _best_figure(speaker, rows, way)
    else:
        label, term = speaker.say("number of", x=rows.phrase), rows.entity.count
        most = speaker.say(f"{way} count", label=rows.phrase)
    noun = groups.many if count else groups.one
    slots = {"n": count, "most": most, "x": noun, "way": way, "label": label}
    if (
        term.aggregate == "COUNT"
        and not shown.words
        and speaker.chance(0.1 if groups.parent else 0.4)
    ):
        common = speaker.say(f"{way} common")
        question = speaker.say("most common", n=count, most=common, g=noun, x=rows.phrase)
    elif not shown.words and speaker.chance(0.55):
        question = speaker.say("which have most" if count else "which has most", **slots)
    else:
        phrase = speaker.say("rows with most" if count else "row with most", **slots)
        question = selections.asked(speaker, shown, phrase)
    figures = [term] if speaker.chance(0.1) else []
    if figures:
        question += " " + speaker.say(
            "and how many" if term.aggregate == "COUNT" else "and how much"
        )
    query = groups.query(speaker, shown, *figures)
    return question, replace(query, order_by=(Ordering(term, descending),), limit=limit)


def groups_having(speaker: Speaker) -> Pair:
    groups = _groups(speaker)
    rows = groups.rows
    if rows.entity.playing("measure") and speaker.chance(0.3, 0.04):
        test, condition = _figure_test(speaker, rows)
    else:
        test, condition = _count_test(speaker, rows.entity, rows.phrase)
    if speaker.chance(0.17, 0.03):
        question = speaker.say("count groups", gs=groups.many, test=test)
        query = groups.query(speaker, Selection("", (Term(groups.by),)))
        return question, replace(query, having=condition, counted=True)
    shown = groups.shown(speaker, 0.25)
    if not shown.words and speaker.chance(0.4, 0.02):
        question = speaker.say("which", head=groups.many, predicate=f"have {test}")
    else:
        question = selections.asked(
            speaker, shown, speaker.say("groups with", gs=groups.many, test=test)
        )
    figures = [condition.term] if speaker.greatsql else []
    return question, replace(groups.query(speaker, shown, *figures), having=condition)


def _groups(speaker: Speaker) -> Groups:
    return speaker.attempt(
        {_by_column: (1, 5), _by_parent: (10, 5), _by_parents_column: (0.6, 1.5)}
    )


def _by_column(speaker: Speaker) -> Groups:
    entity = speaker.entity()
    attribute = _category(speaker, entity)
    label = speaker.label(attribute)
    return Groups(label, plural(label), attribute.column, _rows(speaker, entity))


def _by_parent(speaker: Speaker) -> Groups:
    route = speaker.route(to_many=True)
    parent, key = route.origin, route.joins[0].pairs[0][1]
    by = parent.key.column if parent.key.field.primary else key
    nouns = speaker.noun(parent, many=False), speaker.noun(parent)
    return Groups(*nouns, by, _rows(speaker, route.target), route.joins, parent)


def _by_parents_column(speaker: Speaker) -> Groups:
    route = speaker.route(to_many=True)
    attribute = _category(speaker, route.origin)
    label = attribute.labels[-1]
    clash = any(label in one.labels for one in route.target.attributes)
    if clash or route.role or speaker.chance(0.4):
        label = f"{speaker.noun(route.origin, many=False)} {label}"
    return Groups(label, plural(label), attribute.column, _rows(speaker, route.target), route.joins)


def _category(speaker: Speaker, entity: Entity) -> Attribute:
    return speaker.pick(entity.playing("category") * 3 + entity.playing("year", "flag"))


def _rows(speaker: Speaker, entity: Entity) -> Subject:
    return relations.subject(speaker, entity, 0.05 if speaker.formal else 0.22, once=True)


def _best_figure(speaker: Speaker, rows: Subject, way: str) -> tuple[str, str, Term]:
    """The figure's own words, its words as a superlative, and its term."""
    label, term = measures.measure(speaker, rows.entity)
    among = f" {speaker.say('across')} {rows.phrase}" if rows.clauses or speaker.chance(0.3) else ""
    term = replace(term, aggregate="SUM" if speaker.chance(0.6) else "AVG")
    if term.aggregate == "SUM" and speaker.chance(0.6 if singular(label) != label else 0.25):
        return label + among, speaker.say(f"{way} sum", label=label) + among, term
    label = f"{speaker.say(str(term.aggregate))} {label}{among}"
    return label, speaker.say(f"{way} number", label=label), term


def _count_test(speaker: Speaker, entity: Entity, phrase: str) -> tuple[str, Condition]:
    operator = speaker.pick(_COUNTS)
    words, low = literals.small_number(speaker, 1 + speaker.formal, 20 if speaker.formal else 8)
    high = low + speaker.rng.randint(1, 12)
    values = (Value(low), Value(high)) if operator == "BETWEEN" else (Value(low),)
    require((operator, low) not in ((">=", 1), ("<", 1)))
    if low == 1 and operator != "BETWEEN" and phrase == entity.nouns[0][1]:
        phrase = entity.nouns[0][0]
    test = speaker.say(f"counted {operator}", x=words, y=high, rows=phrase)
    return test, Condition(entity.count, operator, values)


def _figure_test(speaker: Speaker, rows: Subject) -> tuple[str, Condition]:
    attribute, operator = speaker.pick(rows.entity.playing("measure")), speaker.pick(ORDERED)
    term = Term(attribute.column, "SUM" if speaker.chance(0.5) else "AVG")
    said = literals.say_number(speaker, attribute, literals.number(speaker, attribute, True))
    words = speaker.say(
        f"{term.aggregate} test",
        label=speaker.label(attribute),
        test=speaker.say(f"compare {operator}", x=said.words),
    )
    if rows.clauses or speaker.chance(0.3):
        words += f" {speaker.say('across')} {rows.phrase}"
    return words, Condition(term, operator, (said.value,))
