"""One way through: link, encode, decode, ground, write."""

import threading
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import torch

from sqlsketch import paths
from sqlsketch.checkpoint import Checkpoint, load_checkpoint
from sqlsketch.confidence import confidence, evidence
from sqlsketch.database import Database
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.network import Memory
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.search import Beam, search
from sqlsketch.encode.encoder import Nodes
from sqlsketch.encode.inputs import prepare
from sqlsketch.errors import SQLSketchError
from sqlsketch.ground.query import ground
from sqlsketch.link.likeness import Likeness
from sqlsketch.link.linker import link
from sqlsketch.link.question import Question
from sqlsketch.link.retrieve import retrieve
from sqlsketch.model import INTENTS, Intent, pick_device
from sqlsketch.prediction import Prediction
from sqlsketch.query.write import write_sql

# Threads take turns at each stage: at once, they would only fight over the cores or the GIL.
_ENCODING, _DECODING = threading.Lock(), threading.Lock()


class Reading(NamedTuple):
    """A question after the encoder, ready to be decoded any number of times."""

    database: Database
    menus: Menus
    memory: Memory
    intents: dict[Intent, float]
    seconds: float


class Parser:
    """One decoder of a checkpoint. Safe to share between threads."""

    def __init__(self, name: str, checkpoint: Checkpoint) -> None:
        if name not in checkpoint.model.decoder:
            known = " or ".join(checkpoint.model.decoder)
            raise SQLSketchError(f"There is no parser called {name!r}. Choose {known}.")
        self.name, self.checkpoint, self.decoding = name, checkpoint, PARSERS[name]
        self.calibration = checkpoint.calibration_of(name)
        self.beam = Beam()
        self._model, self._decoder = checkpoint.model, checkpoint.model.decoder[name]
        self._likeness = Likeness(self._model.pretrained)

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

    def menus(
        self, text: str, database: Database, name_links: bool = True, cell_links: bool = True
    ) -> Menus:
        """All that comes before the network: links, retrieval, and the options on offer."""
        question, schema = Question(text), database.schema
        cells = database.cells if cell_links and database.path else None
        linking = link(question, schema, cells, name_links)
        tables = retrieve(schema, linking, lambda: self._likeness(question, schema))
        return Menus(prepare(linking, schema, tables, self._model.pretrained))

    @torch.inference_mode()
    def read(
        self, text: str, database: Database, name_links: bool = True, cell_links: bool = True
    ) -> Reading:
        if cell_links:
            _ = database.cells  # built on first use, which is no part of a parse's time
        began = time.perf_counter()
        menus = self.menus(text, database, name_links, cell_links)
        device = self._decoder.labels.device
        nodes = Nodes(*(tensor.to(device) for tensor in Nodes.pack([menus.inputs])))
        with _ENCODING:
            encoded = self._model.encoder(nodes)
            memory = self._decoder.read(encoded, nodes.sizes == 0)
            shares = self._model.intent(encoded, nodes.positions)[0].softmax(0).tolist()
        intents = dict(zip(INTENTS, shares, strict=True))
        return Reading(database, menus, memory, intents, time.perf_counter() - began)

    @torch.inference_mode()
    def decode(self, reading: Reading, pins: Mapping[str, str] | None = None) -> Prediction:
        began, pins = time.perf_counter(), dict(pins or {})
        database, menus, memory, intents, _ = reading
        inputs = menus.inputs
        fitted, program = self.calibration, self.decoding.program
        with _DECODING:
            found = search(
                self._decoder, memory, lambda: program(menus), fitted.temperatures, self.beam, pins
            )
        grounded = ground(found[0].decoded.query, database)
        asks = intents["question"]
        features = evidence(found, grounded.plain, grounded.literals, inputs.linking, asks)
        other = max(INTENTS[1:], key=lambda intent: intents[intent])
        return Prediction(
            parser=self.name,
            question=inputs.linking.question.text,
            sql=write_sql(grounded.runnable, database.schema),
            confidence=confidence(features, fitted.confidence),
            intent="question" if asks >= fitted.on_topic else other,
            seconds=reading.seconds + time.perf_counter() - began,
            database=database,
            pins=pins,
            evidence=features,
            inputs=inputs,
            grounded=grounded,
            beam=found,
        )


def load(
    parser: str = "sketch", *, checkpoint: str | Path | None = None, device: str | None = None
) -> Parser:
    """A parser of the shipped weights, or of a checkpoint's folder. Parsers share their encoder."""
    folder = Path(checkpoint or paths.CHECKPOINT).expanduser().resolve()
    config = folder / "config.json"
    written = config.stat().st_mtime_ns if config.is_file() else 0
    with _ENCODING:
        return Parser(parser, _loaded(folder, written, pick_device(device)))


@lru_cache(maxsize=2)
def _loaded(folder: Path, written: int, device: torch.device) -> Checkpoint:
    checkpoint = load_checkpoint(folder)
    checkpoint.model.to(device)
    return checkpoint
