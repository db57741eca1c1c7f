"""A gold query as the sketch's choices."""

from sqlsketch.decode.gold import Gold, Replay
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.sketch.catalogue import Template
from sqlsketch.decode.sketch.connectives import connectives_of
from sqlsketch.decode.sketch.program import program
from sqlsketch.query.tree import Query, conditions


def replay(query: Query, menus: Menus) -> Replay:
    gold = Gold(menus)
    answer(gold, "", query)
    return gold.replay(program)


def answer(gold: Gold, prefix: str, query: Query) -> None:
    def put(name: str, value: object) -> None:
        gold.answers[prefix + name] = value

    put("structure.template", Template.of(query))
    put("select.count", len(query.select))
    put("select.distinct", query.distinct)
    for index, term in enumerate(query.select):
        gold.term(f"{prefix}select.{index}", term)

    for clause, tree in (("where", query.where), ("having", query.having)):
        tests = list(conditions(tree))
        put(f"{clause}.count", len(tests))
        for index, connective in enumerate(connectives_of(tree), start=1):
            put(f"{clause}.{index}.connective", connective)
        for index, test in enumerate(tests):
            place = f"{prefix}{clause}.{index}"
            gold.term(place, test.term)
            put(f"{clause}.{index}.operator", test.operator)
            gold.operands(place, test)
            if test.operands and isinstance(test.operands[0], Query):
                answer(gold, f"{place}.query.", test.operands[0])

    put("group.count", len(query.group_by))
    for index, column in enumerate(query.group_by):
        gold.column(f"{prefix}group.{index}", column)
    put("order.count", len(query.order_by))
    for index, key in enumerate(query.order_by):
        gold.term(f"{prefix}order.{index}", key.term)
        put(f"order.{index}.direction", key.descending)
    gold.limit(prefix, query.limit)
    gold.from_clause(prefix, query)
    if query.compound:
        answer(gold, f"{prefix}compound.", query.compound[1])
