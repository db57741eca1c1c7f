"""An endless stream of batches: human pairs with fresh noise, and fresh synthetic pairs."""

import gc
import pickle
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count, islice
from random import Random

from torch.utils.data import DataLoader, Dataset

from sqlsketch.config import Config, Intent
from sqlsketch.database.schema import Convention
from sqlsketch.decode.gold import Inexpressible
from sqlsketch.english import listed
from sqlsketch.errors import SQLSketchError
from sqlsketch.join.search import key_graph
from sqlsketch.link.linker import Match, link
from sqlsketch.link.question import Question, RefusedQuestion
from sqlsketch.link.retrieve import MAX_ITEMS
from sqlsketch.query.normalise import normalise
from sqlsketch.query.tree import Query
from sqlsketch.synthesize.intents import sample_change
from sqlsketch.synthesize.pairs import sample_pair
from sqlsketch.train.augment import as_typed, renamed, with_links_dropped
from sqlsketch.train.corpus import Corpus, Pair, World
from sqlsketch.train.lesson import Batch, Lesson, make_lesson, plain_lesson
from sqlsketch.train.recipe import Recipe
from sqlsketch.train.restyle import restyle

_INVENTED = ("synthetic", "off topic", "change")
_OTHER_CONVENTION = 0.2  # how often a database takes the convention that is not its own
_TANGLED = 0.15  # how often a pair is invented on a schema with rival keys or a self join
_WITHOUT_CELLS = {"spider": 0.12, "greatsql": 0.45}  # GreatSQL is scored from the schema alone
_VARIANTS = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4)  # see `renamed`
_BUDGETS = (22, 28, 32, 36, 40, 48, 64, MAX_ITEMS)  # most schemas are cut short, which is faster
_BUCKET = 24  # steps whose lessons are sorted by length together

_renamed = cache(renamed)


class Stream(Dataset[list[list[Batch]]]):
    """A part of a step depends on the seed alone: not on who prepares it, nor on a resume."""

    def __init__(self, corpus: Corpus, config: Config, recipe: Recipe, parts: range) -> None:
        """`parts`: which of each batch's `parts.stop` parts are this process's."""
        self.corpus, self.config, self.recipe, self.parts = corpus, config, recipe, parts
        present = (*corpus.pairs, *_INVENTED)
        self.shares = {x: share for x, share in recipe.shares.items() if share and x in present}
        if not self.shares:
            raise SQLSketchError(
                f"There is nothing to train on: the settings ask for {listed([*recipe.shares])},"
                " and no such pairs were found. See `sqlsketch fetch`, or give --data."
            )

    def steps(self, first: int) -> Iterator[list[Batch]]:
        bucket, skipped = divmod(first, _BUCKET)
        loader = DataLoader(
            self,
            batch_size=None,
            sampler=count(bucket),
            num_workers=self.recipe.workers,
            collate_fn=pickle.dumps,  # else each small array would be handed over as a shared file
            worker_init_fn=_start_worker,
        )
        return islice((step for each in loader for step in pickle.loads(each)), skipped, None)

    def __getitem__(self, bucket: int) -> list[list[Batch]]:
        seed, total = self.recipe.seed, self.parts.stop
        ranks = Random(f"{seed} {bucket}").sample(range(_BUCKET), _BUCKET)
        steps: list[list[Batch]] = [[] for _ in ranks]
        for part in self.parts:
            size = len(range(part, self.recipe.batch_size, total))
            drawn = (bucket + part / total) * _BUCKET * self.recipe.batch_size
            lessons = islice(self.lessons(Random(f"{seed} {bucket} {part}"), drawn), _BUCKET * size)
            ranked = sorted(lessons, key=lambda lesson: len(lesson.inputs.pieces))
            for step, rank in zip(steps, ranks, strict=True):
                step.append(Batch.pack(ranked[rank * size : (rank + 1) * size], self.config))
        return steps

    def lessons(self, rng: Random, drawn: float = 0) -> Iterator[Lesson]:
        """Each source goes on from about where `drawn` lessons would have left it."""
        sources, shares = zip(*self.shares.items(), strict=True)
        epochs = {
            source: _epochs(pairs, int(drawn * share / sum(shares)), self.recipe.seed)
            for source, share in self.shares.items()
            if (pairs := self.corpus.pairs.get(source))
        }
        tangled = [world for world in self.corpus.worlds if key_graph(world.schema).repeatable]
        swaps = _OTHER_CONVENTION * self.recipe.noise
        while True:
            (source,) = rng.choices(sources, shares)
            pair = next(epochs[source]) if source in epochs else None
            worlds = tangled if tangled and rng.random() < _TANGLED else self.corpus.worlds
            world = pair.world if pair else rng.choice(worlds)
            convention = world.schema.convention
            # Gold can be restyled in one direction only.
            if not (pair and convention == "greatsql") and rng.random() < swaps:
                convention = "spider" if convention == "greatsql" else "greatsql"
            made = pair[:2] if pair else self._invent(source, world, convention, rng)
            if pair and convention != world.schema.convention:
                made = pair.question, restyle(pair.query, pair.question, world.schema)
            if made:
                with suppress(Inexpressible, RefusedQuestion):
                    yield self._lesson(*made, world, convention, rng)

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
        other = rng.choice(rng.choice(list(self.corpus.pairs.values())))
        links = link(Question(other.question), schema, None).links
        tables = any(x.item[1] == "*" and x.match != Match.NEAR for x in links)
        columns = {x.span for x in links if x.match == Match.EXACT}
        could_be = tables or len(columns) > 1 or other.world is world
        return None if could_be else (other.question, "off topic")

    def _lesson(
        self, text: str, gold: Query | Intent, world: World, convention: Convention, rng: Random
    ) -> Lesson:
        if not self.recipe.noise:
            return plain_lesson(self.config, text, gold, world)
        schema = _renamed(world.schema, convention, rng.choice(_VARIANTS))
        question = Question(as_typed(text, gold if isinstance(gold, Query) else None, rng))
        sees_cells = self.config.cell_links and rng.random() >= _WITHOUT_CELLS[convention]
        linking = with_links_dropped(
            link(question, schema, world.cells if sees_cells else None), rng
        )
        return make_lesson(self.config, linking, schema, gold, rng.choice(_BUDGETS), rng)


def _epochs(pairs: Sequence[Pair], first: int, seed: int) -> Iterator[Pair]:
    for index in count(first):
        epoch, place = divmod(index, len(pairs))
        yield pairs[_shuffled(len(pairs), epoch, seed)[place]]


@lru_cache(maxsize=16)
def _shuffled(size: int, epoch: int, seed: int) -> list[int]:
    return Random(f"{seed} {epoch}").sample(range(size), size)


def _start_worker(worker: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the step under way still needs its batch
    # A bucket holds very many small objects, among which garbage collection is slow.
    gc.freeze()
    gc.set_threshold(200_000)
