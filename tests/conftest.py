import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    """The folder of corpora."""
    if not os.environ.get("SQLSKETCH_DATA"):
        pytest.skip("set SQLSKETCH_DATA to a folder that holds greatsql/ and spider/")
    return Path(os.environ["SQLSKETCH_DATA"])
