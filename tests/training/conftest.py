import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from sqlsketch.corpora.bundled import read_database
from sqlsketch.train.corpus import WRITTEN, Corpus, Worlds
from sqlsketch.train.settings import read_settings

TINY = """
[model]
layers = 1
decoder_width = 32
decoder_layers = 1
dropout = 0.0

[recipe]
steps = 6
batch_size = 4
checks = 1
workers = 0
precision = "fp32"
"""


@pytest.fixture(scope="session")
def corpus():
    worlds = Worlds()
    pairs = list(map(worlds.pair, read_database(WRITTEN / "car_hire.sql")))
    sources = dict.fromkeys(("written", "spider", "greatsql"), pairs)
    return Corpus(sources, pairs[:4], list(worlds.values()))


@pytest.fixture(scope="session")
def files(corpus, tmp_path_factory):
    """A folder with tiny.toml and corpus.pickle."""
    folder = tmp_path_factory.mktemp("training")
    (folder / "tiny.toml").write_text(TINY)
    corpus.save(folder / "corpus.pickle")
    return folder


@pytest.fixture(scope="session")
def tiny(files):
    return read_settings(files / "tiny.toml")


@pytest.fixture
def logged():
    """What TensorBoard would draw for a run, by step."""

    def scalars(folder, tag="training/loss"):
        events = EventAccumulator(str(folder / "tensorboard")).Reload().Scalars(tag)
        return {event.step: event.value for event in events}

    return scalars
