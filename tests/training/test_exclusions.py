import json

from sqlsketch import paths
from sqlsketch.corpora.bundled import read_folder, samples
from sqlsketch.corpora.greatsql import GreatSQL
from sqlsketch.train.corpus import prepare_corpus


def names(schema):
    return frozenset((field.table.lower(), field.name.lower()) for field in schema.fields)


def test_nothing_that_is_scored_on_is_trained_on(data):
    corpus, greatsql = prepare_corpus(data), GreatSQL(data / "greatsql")
    dev = json.loads((data / "spider/dev.json").read_text())
    ours = samples() + [e for part in ("tune", "report") for e in read_folder(paths.SAMPLES.parent / "benchmarks/questions" / part)]  # fmt: skip
    pairs = [pair for source in corpus.pairs.values() for pair in source]
    trained = {world.schema for world in corpus.worlds} | {pair.world.schema for pair in pairs}

    barred = {names(greatsql.schema(index)) for index in (82, *range(150, 224))}
    barred |= {names(example.database.schema) for example in ours}
    assert not barred & set(map(names, trained))
    spider = {pair.world.schema.name for pair in corpus.pairs["spider"]}
    assert not spider & {"geo", "scholar", *(row["db_id"] for row in dev)}
    assert corpus.held_out
    assert not trained & {pair.world.schema for pair in corpus.held_out}

    unseen = (paths.SAMPLES.parent / "benchmarks/questions/off_topic.txt").read_text("utf-8")
    assert not {line.lower() for line in corpus.off_topic} & set(unseen.lower().splitlines())
    scored = {row["question"] for row in dev} | {
        e.question for e in ours + greatsql.examples("dev")
    }
    assert not {q.lower() for q in scored} & {
        pair.question.lower() for pair in corpus.pairs["written"]
    }
