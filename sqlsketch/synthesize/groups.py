"""Questions that group rows: per group, the best group, and groups past a threshold."""

from dataclasses import replace

from sqlsketch.english import plural, singular
from sqlsketch.query.tree import Condition, Operator, Ordering, Term, Value
from sqlsketch.synthesize import literals, measures, selections
from sqlsketch.synthesize.clauses import ORDERED
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.groupings import Groups, some_groups
from sqlsketch.synthesize.selections import Pair, Selection
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import Subject, describe

_COUNTS: tuple[Operator, ...] = (*ORDERED, ">", ">", ">=", "=", "=", "BETWEEN")


def per_group(speaker: Speaker) -> Pair:
    groups = some_groups(speaker)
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
    groups = some_groups(speaker)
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
    elif not (shown.words or count) and groups.is_person and speaker.chance(0.4):
        question = speaker.say("who has most", most=most)
    elif not shown.words and speaker.chance(0.55):
        question = speaker.say("which have most" if count else "which has most", **slots)
    else:
        phrase = speaker.say("rows with most" if count else "row with most", **slots)
        question = selections.asked(speaker, shown, phrase)
    if not shown.words and not rows.clauses and descending and speaker.chance(0.5):
        question = _idiom(speaker, groups, term, count) or question
    figures = [term] if speaker.chance(0.1) else []
    if figures:
        question += " " + speaker.say(
            "and how many" if term.aggregate == "COUNT" else "and how much"
        )
    query = groups.query(speaker, shown, *figures)
    return question, replace(query, order_by=(Ordering(term, descending),), limit=limit)


def groups_having(speaker: Speaker) -> Pair:
    groups = some_groups(speaker)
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


def repeated_values(speaker: Speaker) -> Pair:
    rows = describe(speaker, speaker.entity())
    attribute = speaker.pick(rows.entity.playing("name", "last name", "category", "detail"))
    question = speaker.say("repeated", gs=plural(speaker.label(attribute)), x=rows.phrase)
    having = Condition(rows.entity.count, ">", (Value(1),))
    return question, rows.query([attribute.term], group_by=(attribute.column,), having=having)


def _idiom(speaker: Speaker, groups: Groups, term: Term, count: str) -> str:
    """ "Who spent the most", "best selling products": the total is implied."""
    summed = [one for one in groups.rows.entity.attributes if one.column == term.column]
    if term.aggregate != "SUM" or term.arithmetic or not groups.parent:
        return ""
    bank = "top spender" if groups.is_person else "top seller"
    if not summed[0].mentions("money" if groups.is_person else "quantity"):
        return ""
    return speaker.say(bank, n=count, g=groups.many if count else groups.one)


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
    if speaker.chance(0.04, 0):
        return speaker.say("multiple", rows=phrase), Condition(entity.count, ">", (Value(1),))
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
