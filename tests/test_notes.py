import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sqlsketch import SQLSketchError
from sqlsketch.evaluate.notes import Notebook

WRITER = """
import itertools, pathlib, sys
from sqlsketch.evaluate.notes import Notebook
for n in itertools.count():
    Notebook(pathlib.Path(sys.argv[1])).add("e", "note", f"{n} " + "x" * 1900)
    print(n, flush=True)
"""


def test_tags_and_notes_survive_a_restart(home):
    book = Notebook(home / "notes.sqlite")
    for kind, text in [("tag", "noisy"), ("tag", " noisy"), ("tag", "gone"), ("note", "it's; --")]:
        book.add("e", kind, text)
    book.remove("e", "tag", "gone")
    again = Notebook(book.path)
    assert (again.read("tag"), again.read("note")) == ({"e": ["noisy"]}, {"e": ["it's; --"]})


def test_two_writers_lose_nothing(home):
    texts = [str(number) for number in range(40)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda text: Notebook(home / "n.sqlite").add("e", "note", text), texts))
    assert sorted(Notebook(home / "n.sqlite").read("note")["e"]) == sorted(texts)


def test_a_kill_in_mid_write_keeps_every_saved_note(home):
    command = [sys.executable, "-c", WRITER, str(home / "n.sqlite")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        for _ in range(15):
            writer.stdout.readline()
        writer.kill()
    notes = Notebook(home / "n.sqlite").read("note")["e"]
    assert len(notes) >= 15
    assert notes == [f"{n} " + "x" * 1900 for n in range(len(notes))]


def test_a_newer_file_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "n.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(SQLSketchError, match="newer version"):
        Notebook(path).add("e", "tag", "x")
    assert path.read_bytes() == before
