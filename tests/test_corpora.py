import json

import pytest

from sqlsketch import paths
from sqlsketch.corpora import bundled
from sqlsketch.corpora.greatsql import TRAINING_SCHEMAS, GreatSQL
from sqlsketch.corpora.spider import Spider
from sqlsketch.errors import SQLSketchError
from sqlsketch.query.read import read_sql
from sqlsketch.query.write import write_sql


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_folder", lambda: tmp_path / "cache")


@pytest.fixture(scope="module")
def greatsql(data):
    return GreatSQL(data / "greatsql")


@pytest.fixture(scope="module")
def spider(data):
    return Spider(data / "spider")


def test_greatsql_names_are_unique(greatsql):
    assert len(set(greatsql.names)) == 224


def test_greatsql_is_scored_without_rows(greatsql):
    examples = greatsql.examples("dev")
    assert all(example.database.path is None for example in examples)
    assert len({example.database for example in examples}) <= 24


def test_greatsql_example_questions_find_rows(greatsql):
    database = greatsql.database(151)
    gold = {example.question: example.sql for example in greatsql.examples("dev")}
    assert database.synthetic and greatsql.questions(151)
    for question in greatsql.questions(151):
        query = read_sql(gold[question], database.schema)
        assert database.run(write_sql(query, database.schema)).rows


def test_a_greatsql_database_is_built_once(greatsql):
    first = greatsql.database(0).path.stat()
    assert greatsql.database(0).path.stat().st_ino == first.st_ino


def test_a_training_schema_never_gets_dev_values(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "database-names").write_text("zoo\n")
    (tmp_path / "databases-schemas.json").write_text(json.dumps([{"yaks": ["id", "name"]}]))
    sql = "SELECT * FROM yaks WHERE name = 'Secret'"
    entry = {"question": "secret yaks", "sql": sql, "ground_truth": {"schema_index": 0}}
    (tmp_path / "data" / "dev.json").write_text(json.dumps([entry]))
    assert not GreatSQL(tmp_path).database(0).run(sql).rows
    (tmp_path / "data" / "train.json").write_text(json.dumps([entry]))
    assert GreatSQL(tmp_path).database(0).run(sql).rows


def test_training_leaves_out_what_is_scored(spider):
    assert set(TRAINING_SCHEMAS) == set(range(150)) - {82}
    trained = {example.database.name for example in spider.training_examples()}
    scored = {example.database.name for example in spider.examples("dev")}
    assert trained and not trained & (scored | {"geo", "scholar"})


def test_spider_has_natural_names_and_declared_keys(spider):
    schema = spider.database("pets_1").schema
    assert schema.field("Student", "LName").label == "last name"
    assert {("Has_Pet", "PetID"), ("Has_Pet", "StuID")} <= schema.foreign
    assert spider.database("pets_1").schema is schema


def test_an_absent_corpus_says_how_to_get_it(tmp_path):
    greatsql, spider = GreatSQL(tmp_path), Spider(tmp_path)
    assert not (greatsql.present or greatsql.has("dev") or spider.present)
    assert "train_spider.json" in spider.missing_files()
    with pytest.raises(SQLSketchError, match=r"test\.json is missing.*sqlsketch fetch greatsql"):
        greatsql.examples("test")
    with pytest.raises(SQLSketchError, match="Download Spider"):
        spider.examples("dev")


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "dev.json").write_text("[{")
    with pytest.raises(SQLSketchError, match=r"dev\.json cannot be read"):
        Spider(tmp_path).examples("dev")


def test_a_folder_of_dumps_and_questions(tmp_path):
    (tmp_path / "zoo.sql").write_text("CREATE TABLE yaks (name); INSERT INTO yaks VALUES ('Bo');")
    (tmp_path / "zoo.tsv").write_text('question\tsql\n"Bo" is who?\tSELECT name FROM yaks\n')
    (example,) = bundled.read_folder(tmp_path)
    assert example.question == '"Bo" is who?'
    assert example.database.run(example.sql).rows[0][0] == "Bo"

    (tmp_path / "zoo.tsv").write_text("question\tsql\nno tab here\n")
    with pytest.raises(SQLSketchError, match="Line 2"):
        bundled.read_folder(tmp_path)
