import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from sqlsketch.cli import app, main

ROOT = Path(__file__).parent.parent


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def plums(tmp_path):
    (tmp_path / "plums.csv").write_text("name,weight\n[red]Opal\x1b[2J,40\nCzar,25\n")
    return tmp_path / "plums.csv"


def test_ask_gives_the_answer_of_the_api(parser, hotels):
    question = "Show the bookings for hotels in Paris"
    answer = json.loads(
        run("ask", "hotel_reservations", question, "--json", "--parser", parser.name)
    )
    assert answer["sql"] == parser.parse(question, hotels).sql
    assert answer["rows"] == [list(row) for row in hotels.run(answer["sql"]).rows]


def test_ask_prints_cells_as_text_and_takes_a_pin(plums):
    question = "names of plums with a weight above 30"
    assert r"[red]Opal\x1b[2J" in run("ask", plums, question)
    assert "Czar" in run("ask", plums, question, "--pin", "where.0.operator=<=")


def test_ask_says_that_it_only_reads(plums):
    assert run("ask", plums, "Delete all plums").startswith("SQLSketch only reads")


def test_eval_scores_what_predict_wrote(plums, tmp_path, home):
    (questions := tmp_path / "mine.csv").write_text(
        "question,sql\nHow many plums are there?,SELECT count(*) FROM plums\n"
        "What is the highest weight?,SELECT min(weight) FROM plums\n"
    )
    own = questions, "--database", plums
    assert re.search(r"Right rows +50\.0%", run("eval", *own, "--report", tmp_path / "r.html"))
    assert "aggregate" in (tmp_path / "r.html").read_text("utf-8")
    (saved,) = (home / "runs").iterdir()
    run("predict", *own, "--out", tmp_path)
    compared = run(
        "eval", *own, "--predictions", tmp_path / "predicted_sqls.txt", "--against", saved
    )
    assert "0 fixed and 0 broken" in compared
    assert "2 of 2 survive" in run("round-trip", *own)


def test_predict_writes_the_files_of_greatsqls_evaluator(data, tmp_path):
    folder = tmp_path / "greatsql"
    (folder / "data").mkdir(parents=True)
    for name in ("databases-schemas.json", "database-names"):
        (folder / name).symlink_to(data / "greatsql" / name)
    (folder / "data/dev.json").symlink_to(data / "greatsql/evaluation/sample_source.json")
    run("predict", "greatsql", "--data", tmp_path, "--out", tmp_path)
    ours, theirs = tmp_path / "predicted_", data / "greatsql/evaluation/sample_predicted_"
    sqls = [Path(f"{stem}sqls.txt").read_text().splitlines() for stem in (ours, theirs)]
    parts = [json.loads(Path(f"{stem}components.json").read_text()) for stem in (ours, theirs)]
    assert [len(each) for each in sqls + parts] == [10] * 4
    assert sqls[0][3] == sqls[1][3]
    assert parts[0][3]["where"] == parts[1][3]["where"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "geography", " "], "no words"),
        (["ask", "nowhere.sqlite", "how many?"], "cannot be read"),
        (["ask", "geography", "list the lakes", "--pin", "a=b"], "fits no choice"),
        (["ask", "geography", "list the lakes", "--checkpoint", "nowhere"], "no checkpoint"),
        (["eval", "nothing"], "not a set of questions"),
        (["eval", "greatsql", "--data", "nowhere"], "sqlsketch fetch greatsql"),
    ],
)
def test_bad_input_gets_one_sentence(monkeypatch, arguments, cause):
    monkeypatch.setattr(sys, "argv", ["sqlsketch", *arguments])
    with pytest.raises(SystemExit, match=cause):
        main()


def test_a_port_in_use_gets_a_message(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(sys, "argv", ["sqlsketch", "demo", f"--port={taken.getsockname()[1]}"])
        with pytest.raises(SystemExit, match="Cannot listen"):
            main()


def test_without_the_hub_a_cached_model_works_and_a_missing_one_gets_a_message(sketch, tmp_path):
    def ask(**env):
        command = [
            sys.executable,
            "-m",
            "sqlsketch",
            "ask",
            "geography",
            "How many lakes are there?",
        ]
        env = {**os.environ, "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", **env}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        cached, missing = ask(), ask(HF_HUB_CACHE=str(tmp_path))
    assert "SELECT COUNT(*) FROM lakes" in cached.stdout
    assert "Cannot download" in missing.stderr
    assert "Traceback" not in missing.stderr


def test_the_docs_name_every_command_and_option():
    docs = (ROOT / "docs/commands.md").read_text("utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        assert f"sqlsketch {name}" in docs
        for option in command.params:
            spellings = [each for each in option.opts + option.secondary_opts if each[0] == "-"]
            assert not spellings or any(each in docs for each in spellings), spellings
