"""Fine-tuning on a user's own pairs, mixed with general ones so that little is forgotten."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from sqlsketch.checkpoint import Checkpoint
from sqlsketch.config import Config
from sqlsketch.corpora.bundled import read_database
from sqlsketch.corpora.example import Example
from sqlsketch.errors import SQLSketchError
from sqlsketch.train.corpus import WRITTEN, Corpus, Worlds, is_held_out
from sqlsketch.train.lesson import plain_lesson
from sqlsketch.train.recipe import Recipe

RECIPE = Recipe(
    rate=0.3,
    warm_up=0.1,
    checks=1,
    shares={"own": 40, "written": 30, "synthetic": 27, "off topic": 2.5, "change": 0.5},
)
_GENERAL = 100  # bundled databases to mix in


def split(examples: Sequence[Example], share: float) -> tuple[list[Example], list[Example]]:
    """Those to learn, and those held back. A question that comes twice stays on one side."""
    questions = sorted({example.question.lower() for example in examples})
    back = set(Random(0).sample(questions, int(len(questions) * share)))
    return (
        [example for example in examples if example.question.lower() not in back],
        [example for example in examples if example.question.lower() in back],
    )


def own_corpus(examples: Sequence[Example], config: Config) -> Corpus:
    corpus, worlds = Corpus(pairs={"own": []}), Worlds()
    for example in examples:
        try:
            pair = worlds.pair(example)
            plain_lesson(config, *pair)
        except SQLSketchError as error:
            corpus.notes.append(f"Left out “{example.question}”: {error}")
        else:
            corpus.pairs["own"].append(pair)
    if not corpus.pairs["own"]:
        raise SQLSketchError(f"No pair can be learnt from. {corpus.notes[0]}")
    theirs = list(worlds.values())
    scripts = Random(0).sample(sorted(WRITTEN.glob("*.sql")), _GENERAL)
    general = (example for script in scripts for example in read_database(script))
    corpus.pairs["written"] = [worlds.pair(x) for x in general if not is_held_out(x.database)]
    # A third of the synthetic pairs are on the user's databases.
    corpus.worlds = [*worlds.values(), *theirs * (_GENERAL // 2 // len(theirs))]
    return corpus


def digest(examples: Sequence[Example]) -> str:
    pairs = [(example.question, example.sql) for example in examples]
    return hashlib.sha256(repr(pairs).encode()).hexdigest()[:8]


def keep_calibration(start: Path, tuned: Path) -> None:
    """A few pairs are too few to fit a new one on."""
    replace(Checkpoint.load(tuned), calibration=Checkpoint.load(start).calibration).save()
