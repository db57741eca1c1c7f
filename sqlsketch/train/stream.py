"""An endless stream of batches: human pairs with fresh noise, and fresh synthetic pairs."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from random import Random

from torch.utils.data import IterableDataset, get_worker_info

from sqlsketch.database.schema import Convention
from sqlsketch.decode.gold import Inexpressible
from sqlsketch.errors import SQLSketchError
from sqlsketch.join.search import key_graph
from sqlsketch.link.linker import Match, link
from sqlsketch.link.question import Question
from sqlsketch.link.retrieve import MAX_ITEMS
from sqlsketch.model import Intent, Model
from sqlsketch.query.normalise import normalise
from sqlsketch.query.tree import Query
from sqlsketch.synthesize.intents import sample_change
from sqlsketch.synthesize.pairs import sample_pair
from sqlsketch.train.augment import as_typed, renamed, with_links_dropped
from sqlsketch.train.corpus import Corpus, Pair, World
from sqlsketch.train.lesson import Batch, Lesson, make_lesson
from sqlsketch.train.restyle import restyle

# Shares of the stream. A source that is absent gives its share to the others.
SHARES = {
    "spider": 40,
    "written": 30,
    "greatsql": 25,
    "synthetic": 28,
    "off topic": 3.3,
    "change": 0.7,
}
_OTHER_CONVENTION = 0.2  # how often a database takes the convention that is not its own
_TANGLED = 0.15  # how often a pair is invented on a schema with rival keys or a self join
_WITHOUT_CELLS = {"spider": 0.12, "greatsql": 0.45}  # GreatSQL is scored from the schema alone
_VARIANTS = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4)  # see `renamed`
_BUDGETS = (22, 28, 32, 36, 40, 48, 64, MAX_ITEMS)  # most schemas are cut short, which is faster
_BUCKET = 24  # batches that are sorted by length together

_renamed = cache(renamed)


class Stream(IterableDataset[list[Batch]]):
    """Each batch comes in `parts` of like length."""

    def __init__(
        self, corpus: Corpus, model: Model, batch_size: int, parts: int, seed: int
    ) -> None:
        self.corpus, self.model, self.batch_size, self.seed = corpus, model, batch_size, seed
        self.parts = parts
        present = (*corpus.pairs, "synthetic", "off topic", "change")
        self.shares = {source: SHARES[source] for source in present}

    def __iter__(self) -> Iterator[list[Batch]]:
        worker = get_worker_info()
        if worker:  # a bucket holds very many small objects, among which collection is slow
            gc.freeze()
            gc.set_threshold(200_000)
        rng = Random(f"{self.seed} {worker.id if worker else 0}")
        lessons, size = self.lessons(rng), self.batch_size
        while True:
            bucket = [next(lessons) for _ in range(_BUCKET * size)]
            bucket.sort(key=lambda lesson: len(lesson.inputs.pieces))
            for start in rng.sample(range(0, len(bucket), size), _BUCKET):
                batch = bucket[start : start + size]
                yield [Batch.pack(batch[at :: self.parts], self.model) for at in range(self.parts)]

    def lessons(self, rng: Random) -> Iterator[Lesson]:
        epochs = {source: _epochs(pairs, rng) for source, pairs in self.corpus.pairs.items()}
        tangled = [world for world in self.corpus.worlds if key_graph(world.schema).repeatable]
        while True:
            (source,) = rng.choices(list(self.shares), list(self.shares.values()))
            pair = next(epochs[source]) if source in epochs else None
            worlds = tangled if tangled and rng.random() < _TANGLED else self.corpus.worlds
            world = pair.world if pair else rng.choice(worlds)
            convention = world.schema.convention
            # Gold can be restyled in one direction only.
            if not (pair and convention == "greatsql") and rng.random() < _OTHER_CONVENTION:
                convention = "spider" if convention == "greatsql" else "greatsql"
            drawn = pair[:2] if pair else self._invent(source, world, convention, rng)
            if pair and convention != world.schema.convention:
                drawn = pair.question, restyle(pair.query, pair.question, world.schema)
            if drawn:
                with suppress(Inexpressible, SQLSketchError):  # or the question is too long
                    yield self._lesson(*drawn, world, convention, rng)

    def _invent(
        self, source: str, world: World, convention: Convention, rng: Random
    ) -> tuple[str, Query | Intent] | None:
        schema = _renamed(world.schema, convention, 0)
        if source == "change":
            return sample_change(schema, world.cells.values, rng), "change"
        if source == "synthetic":
            pair = sample_pair(schema, world.cells.values, rng)
            return pair and (pair[0], normalise(pair[1], pair[0], schema))
        if rng.random() < 0.4:
            return rng.choice(self.corpus.off_topic), "off topic"
        # Another database's question, unless it could be about this one too.
        question = rng.choice(rng.choice(list(self.corpus.pairs.values()))).question
        links = link(Question(question), schema, None).links
        tables = any(x.item[1] == "*" and x.match != Match.NEAR for x in links)
        columns = {x.span for x in links if x.match == Match.EXACT}
        return None if tables or len(columns) > 1 else (question, "off topic")

    def _lesson(
        self, text: str, gold: Query | Intent, world: World, convention: Convention, rng: Random
    ) -> Lesson:
        schema = _renamed(world.schema, convention, rng.choice(_VARIANTS))
        question = Question(as_typed(text, gold if isinstance(gold, Query) else None, rng))
        cells = None if rng.random() < _WITHOUT_CELLS[convention] else world.cells
        linking = with_links_dropped(link(question, schema, cells), rng)
        return make_lesson(self.model, linking, schema, gold, rng.choice(_BUDGETS), rng)


def plain_batches(pairs: Sequence[Pair], model: Model, size: int = 32) -> list[Batch]:
    """The pairs as they are, less those that the decoders cannot express."""
    lessons, rng = [], Random(0)
    for question, query, (schema, cells) in pairs:
        with suppress(Inexpressible):
            linking = link(Question(question), schema, cells)
            lessons.append(make_lesson(model, linking, schema, query, MAX_ITEMS, rng))
    lessons.sort(key=lambda lesson: len(lesson.inputs.pieces))
    return [Batch.pack(lessons[at : at + size], model) for at in range(0, len(lessons), size)]


def _epochs(pairs: list[Pair], rng: Random) -> Iterator[Pair]:
    while True:
        yield from rng.sample(pairs, len(pairs))
