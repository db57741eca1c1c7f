"""The values that a slot can take: spans of the question (equations 5 and 6), and a few implied."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from sqlsketch.decode.slot import SPAN_END, Option, row
from sqlsketch.encode.inputs import Inputs
from sqlsketch.link.linker import Item, Match
from sqlsketch.link.numbers import read_ordinal
from sqlsketch.link.question import Span
from sqlsketch.query.tree import Operator, Term, Value
from sqlsketch.words import STOP_WORDS

_LONGEST = 8  # words; a quotation or a stored cell may be longer
_MAX_LIMIT = 10**9

FLAGS = [Option(f"({name})", Value(name == "yes"), (name,)) for name in ("yes", "no")]
# "In stock" is > 0 and "the oldest" is LIMIT 1, though neither says a number.
IMPLIED = [Option(f"({number})", Value(number), (f"implied {number}",)) for number in (0, 1)]
LABELS = (
    *("yes", "no", "implied 0", "implied 1", "quoted", "a number", "a cell", "its cell"),
    *(f"{length} words" for length in range(1, 5)),
)


class Spans:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._question = inputs, inputs.linking.question
        self._cells: dict[Span, set[Item]] = defaultdict(set)
        for span, item, match in inputs.linking.links:
            if match == Match.CELL:
                self._cells[span].add(item)

    def values(self, term: Term, operator: Operator) -> list[Option]:
        """What may be compared with the term."""
        if "LIKE" in operator:
            return list(self._all.values())
        item = term.column.source.table, term.column.name
        computed = term.arithmetic or term.aggregate in ("COUNT", "SUM", "AVG")
        kind = "number" if computed else self._inputs.schema.field(*item).kind
        if kind == "flag" and operator in ("=", "!="):
            return FLAGS
        # In a list, "206,265" may be two numbers.
        only_numbers = kind == "number" and "IN" not in operator and (computed or self._numbers)
        options = [
            option._replace(rows=(*option.rows, "its cell"))
            if item in self._cells.get(span, ())
            else option
            for span, option in (self._amounts if only_numbers else self._all).items()
        ]
        return options + IMPLIED if kind in ("number", "flag") else options

    def limits(self) -> list[Option]:
        counts = [
            option._replace(value=Value(number, option.value.span))
            for span, option in self._numbers.items()
            if isinstance(number := self._question.numbers[span], int) and 0 < number < _MAX_LIMIT
        ]
        return [*counts, IMPLIED[1]]

    @cached_property
    def words(self) -> list[Option]:
        """For the baselines, which copy a value word by word."""
        return list(self._options((i, i + 1) for i in range(len(self._question.words))).values())

    def words_of(self, option: Option) -> list[Option]:
        if not (span := option.value.span):
            return [option]
        return [word for word in self.words if span[0] <= word.value.span[0] < span[1]]

    def joined(self, words: Sequence[Value]) -> Value:
        """Words that follow each other in the question keep its spacing."""
        start, end = (words[0].span or (0, 0))[0], (words[-1].span or (0, 0))[1]
        text, said = self._question.text[start:end], [str(word.value) for word in words]
        is_run = "".join(text.split()) == "".join(said)
        return Value(text, (start, end)) if is_run else Value(" ".join(said))

    @cached_property
    def _numbers(self) -> dict[Span, Option]:
        return self._options(self._question.numbers)

    @cached_property
    def _amounts(self) -> dict[Span, Option]:
        words = enumerate(self._question.words)
        ordinals = [(i, i + 1) for i, word in words if read_ordinal(word.text)]
        return self._options({*self._question.numbers, *ordinals}) if ordinals else self._numbers

    @cached_property
    def _all(self) -> dict[Span, Option]:
        question = self._question
        return self._options({*self._phrases(), *question.quoted, *question.numbers, *self._cells})

    def _phrases(self) -> Iterator[Span]:
        """Any word, and any short run of words that neither starts nor ends with a stop word."""
        words = self._question.words
        ends = [i for i, word in enumerate(words) if word.stems and word.text not in STOP_WORDS]
        yield from ((i, i + 1) for i, word in enumerate(words) if word.stems)
        yield from ((a, b + 1) for a in ends for b in ends if a < b < a + _LONGEST)

    def _options(self, spans: Iterable[Span]) -> dict[Span, Option]:
        question, nodes = self._question, self._inputs.word_nodes
        seen: Counter[str] = Counter()
        options = {}
        for start, end in sorted(spans):
            span = start, end
            text = question.text_of(span)
            seen[text] += 1
            rows = (
                row(nodes[start]),
                row(nodes[end] - 1, SPAN_END),
                f"{min(end - start, 4)} words",
            )
            traits = ("quoted",) * (span in question.quoted) + ("a cell",) * (span in self._cells)
            traits += ("a number",) * (span in question.numbers)
            label = f"“{text}”" if seen[text] == 1 else f"“{text}” #{seen[text]}"
            options[span] = Option(label, Value(text, question.characters(span)), rows + traits)
        return options
