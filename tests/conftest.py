import os
from pathlib import Path

import pytest

import sqlsketch
from sqlsketch.corpora.bundled import sample_database
from sqlsketch.engine.eager import Eager
from sqlsketch.weights import load_model


@pytest.fixture(scope="session")
def data():
    """The folder of corpora."""
    if not os.environ.get("SQLSKETCH_DATA"):
        pytest.skip("set SQLSKETCH_DATA to a folder that holds greatsql/ and spider/")
    return Path(os.environ["SQLSKETCH_DATA"])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own runs, notes or lessons."""
    monkeypatch.setenv("SQLSKETCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def build(tmp_path):
    """Makes a database from a script."""

    def database(script):
        (tmp_path / "made.sql").write_text(script, "utf-8")
        return sqlsketch.Database.open(tmp_path / "made.sql")

    return database


@pytest.fixture(scope="session")
def sketch():
    return sqlsketch.load("sketch", device="cpu")


@pytest.fixture(scope="session", params=["sketch", "irnet"])
def parser(request):
    return sqlsketch.load(request.param, device="cpu")


@pytest.fixture(scope="session")
def eager(parser):
    """The same parser on torch, as a GPU runs it."""
    engine = Eager(load_model(parser.checkpoint), "cpu")
    return sqlsketch.Parser(parser.name, parser.checkpoint, engine)


@pytest.fixture(scope="session")
def hotels():
    return sample_database("hotel_reservations")


@pytest.fixture(scope="session")
def geography():
    return sample_database("geography")
