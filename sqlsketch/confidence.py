"""The chance that a whole query is right: a logistic regression over how the decoding went."""

import math
import re
from collections.abc import Mapping, Sequence

from sqlsketch.decode.search import Hypothesis
from sqlsketch.ground.literals import Literal
from sqlsketch.link.linker import Linking, Match
from sqlsketch.query.tree import Query, Value


def evidence(
    found: Sequence[Hypothesis],
    query: Query,
    literals: Sequence[Literal],
    linking: Linking,
    is_question: float,
) -> dict[str, float]:
    """`found` is the beam, best first; `is_question` the probability that the input is on topic."""
    best = found[0]
    probability = min(max(math.exp(best.log_probability), 1e-6), 1 - 1e-4)
    scopes = list(query.scopes())
    columns = {(c.source.table, c.name) for scope in scopes for c in scope.columns}
    used = columns | {(s.table, "*") for scope in scopes for s in scope.sources}
    linked = {link.item for link in linking.links if link.match >= Match.NEAR}
    explained = {i for link in linking.links if link.item in used for i in range(*link.span)}
    unused = [m for m in linking.mentions if m.exact and explained.isdisjoint(range(*m.span))]
    asked = ((slot, index) for slot, index in best.walk.taken if slot.id in best.scored)
    values = (best.scored[x.id].log_probabilities[i] for x, i in asked if x.role == "value")
    return {
        "bias": 1.0,
        "log odds": math.log(probability / (1 - probability)),
        "length": math.log(len(best.scored)),
        "value doubt": min(-float(sum(values)), 5),
        "nested": float(len(scopes) > 1),
        "joins": min(sum(len(scope.joins) for scope in scopes), 3),
        "rivals": math.log(len(found)),
        "off topic": 1 - is_question,
        "missing value": float(any(literal.missing for literal in literals)),
        "unused mentions": min(len(unused), 2),
        "unused values": min(len(unused_values(best, linking)), 2),
        "unlinked columns": min(sum(name != "*" for _, name in columns - linked), 2),
    }


def unused_values(best: Hypothesis, linking: Linking) -> list[str]:
    """The question's figures and quotations that no slot took, and that are no part of a name."""
    question, taken = linking.question, (slot.options[i].value for slot, i in best.walk.taken)
    spans = [value.span for value in taken if isinstance(value, Value) and value.span]
    spans += [question.characters(m.span) for m in linking.mentions if m.kind != "value"]
    figures = (span for span in question.numbers if re.search(r"\d", question.text_of(span)))
    said = dict.fromkeys(map(question.characters, (*figures, *question.quoted)))
    free = ((a, b) for a, b in said if not any(a < end and start < b for start, end in spans))
    return [text for a, b in free if (text := question.text[a:b]) not in ("0", "1")]


def confidence(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """Without fitted weights, this is the product of the choices' probabilities."""
    weights = weights or {"log odds": 1.0}
    return 1 / (1 + math.exp(-sum(weight * features[name] for name, weight in weights.items())))
