"""One way through: link, encode, decode, ground, write."""

import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sqlsketch import paths
from sqlsketch.checkpoint import Calibration, Checkpoint
from sqlsketch.confidence import confidence, evidence
from sqlsketch.config import INTENTS, Intent
from sqlsketch.database import Database
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.search import Beam, Hypothesis, Search
from sqlsketch.decode.steps import Memory
from sqlsketch.encode.inputs import prepare
from sqlsketch.encode.likeness import Likeness
from sqlsketch.encode.nodes import pack_nodes
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.engine.base import Engine
from sqlsketch.engine.devices import memory_advice, pick_device, start_engine
from sqlsketch.english import listed
from sqlsketch.errors import SQLSketchError
from sqlsketch.ground.answer import realise
from sqlsketch.link.linker import link
from sqlsketch.link.question import Question
from sqlsketch.link.retrieve import retrieve
from sqlsketch.prediction import Prediction

BASELINES = ("sqlnet", "seq2seq")  # each is shipped in a checkpoint of its own
_LOADING = threading.Lock()
_ADVICE = "Use a smaller batch size, or the device “cpu”."


class Reading(NamedTuple):
    """A question after the encoder, ready to be decoded any number of times."""

    database: Database
    menus: Menus
    memory: Memory[Any]  # of the batch that it was read in
    row: int
    intents: dict[Intent, float]
    seconds: float


class Parser:
    """One decoder of a checkpoint: by default, its first. Safe to share between threads."""

    def __init__(self, name: str | None, checkpoint: Checkpoint, engine: Engine) -> None:
        config = checkpoint.config
        self.name = name = name or next(iter(config.labels))
        if name not in config.labels:
            known = [*config.labels, *BASELINES * (checkpoint.folder == paths.CHECKPOINT)]
            raise SQLSketchError(
                f"There is no parser called {name!r} here. Choose {listed(known, 'or')}."
            )
        self.checkpoint, self.engine, self.decoding = checkpoint, engine, PARSERS[name]
        self.calibration, self.beam = checkpoint.calibration.get(name, Calibration()), Beam()
        self._pretrained = pretrained(config.encoder)
        self._likeness = Likeness(self._pretrained)

    def parse(
        self,
        question: str,
        database: Database,
        *,
        pins: Mapping[str, str] | None = None,
        name_links: bool = True,
        cell_links: bool = True,
    ) -> Prediction:
        """`pins` maps a choice's id to the label of the candidate that it must take."""
        return self.decode(self.read(question, database, name_links, cell_links), pins)

    def parse_all(
        self, asked: Iterable[tuple[str, Database]], batch_size: int | None = None
    ) -> Iterator[Prediction]:
        """Each (question, database) in turn, in batches where the engine takes them."""
        waiting = iter(asked)
        while batch := list(islice(waiting, self.batch_size(batch_size))):
            yield from self.decode_all(self.read_all(batch))

    def batch_size(self, wanted: int | None) -> int:
        if wanted is not None and wanted < 1:
            raise SQLSketchError(f"The batch size must be at least 1, not {wanted}.")
        return (wanted or self.engine.batch_size) if self.engine.batch_size > 1 else 1

    def menus(
        self, text: str, database: Database, name_links: bool = True, cell_links: bool = True
    ) -> Menus:
        """All that comes before the network: links, retrieval, and the options on offer."""
        question, schema, config = Question(text), database.schema, self.checkpoint.config
        cells = database.cells if cell_links and config.cell_links and database.path else None
        linking = link(question, schema, cells, name_links)
        tables = retrieve(schema, linking, lambda: self._likeness(question, schema))
        return Menus(prepare(linking, schema, tables, self._pretrained, config.name_form))

    def read(
        self, text: str, database: Database, name_links: bool = True, cell_links: bool = True
    ) -> Reading:
        return self.read_all([(text, database)], name_links, cell_links)[0]

    def read_all(
        self,
        asked: Sequence[tuple[str, Database]],
        name_links: bool = True,
        cell_links: bool = True,
    ) -> list[Reading]:
        if cell_links and self.checkpoint.config.cell_links:
            _ = [database.cells for _, database in asked]  # built once: no part of a parse's time
        began = time.perf_counter()
        menus = [self.menus(text, database, name_links, cell_links) for text, database in asked]
        nodes = pack_nodes([each.inputs for each in menus])
        with self.engine.encoding, memory_advice(_ADVICE):
            memory, logits = self.engine.read(self.name, nodes)
        shares = np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)).tolist()
        intents = [dict(zip(INTENTS, each, strict=True)) for each in shares]
        seconds = (time.perf_counter() - began) / len(asked)
        return [
            Reading(database, menus[row], memory, row, intents[row], seconds)
            for row, (_, database) in enumerate(asked)
        ]

    def decode(self, reading: Reading, pins: Mapping[str, str] | None = None) -> Prediction:
        return self.decode_all([reading], pins)[0]

    def decode_all(
        self, readings: Sequence[Reading], pins: Mapping[str, str] | None = None
    ) -> list[Prediction]:
        """The readings are of one batch."""
        began, pins, heat = time.perf_counter(), dict(pins or {}), self.calibration.temperatures
        searches = {
            each.row: Search(partial(self.decoding.program, each.menus), heat, self.beam, pins)
            for each in readings
        }
        with self.engine.decoding, memory_advice(_ADVICE):
            self.engine.search(self.name, readings[0].memory, searches)
        seconds = (time.perf_counter() - began) / len(readings)
        return [self._predict(each, searches[each.row].found, pins, seconds) for each in readings]

    def _predict(
        self, reading: Reading, found: list[Hypothesis], pins: dict[str, str], seconds: float
    ) -> Prediction:
        began, fitted = time.perf_counter(), self.calibration
        database, inputs, intents = reading.database, reading.menus.inputs, reading.intents
        known = database if self.checkpoint.config.stored_values else Database(database.schema)
        answer = realise(found[0].decoded, known)
        asks = intents["question"]
        features = evidence(found, answer.plain, answer.literals, inputs.linking, asks)
        other = max(INTENTS[1:], key=lambda intent: intents[intent])
        return Prediction(
            parser=self.name,
            question=inputs.linking.question.text,
            sql=answer.sql,
            confidence=0.0 if answer.failure else confidence(features, fitted.confidence),
            intent="question" if asks >= fitted.on_topic else other,
            seconds=reading.seconds + seconds + time.perf_counter() - began,
            database=database,
            pins=pins,
            evidence=features,
            inputs=inputs,
            answer=answer,
            beam=found,
        )


def load(
    parser: str | None = None, *, checkpoint: str | Path | None = None, device: str | None = None
) -> Parser:
    """A shipped parser (sketch, irnet, sqlnet or seq2seq), or one of a checkpoint's folder."""
    shipped = paths.CHECKPOINT / parser if parser in BASELINES else paths.CHECKPOINT
    folder = Path(checkpoint or shipped).expanduser().resolve()
    config = folder / "config.json"
    written = config.stat().st_mtime_ns if config.is_file() else 0
    with _LOADING:
        return Parser(parser, *_loaded(folder, written, pick_device(device)))


@lru_cache(maxsize=4)
def _loaded(folder: Path, written: int, device: str) -> tuple[Checkpoint, Engine]:
    """The parsers of one checkpoint share its engine."""
    checkpoint = Checkpoint.load(folder)
    return checkpoint, start_engine(checkpoint, device)
