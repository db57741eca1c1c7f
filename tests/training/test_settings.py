from dataclasses import replace

import pytest
import torch

import sqlsketch
from sqlsketch import SQLSketchError, paths
from sqlsketch.checkpoint import Checkpoint
from sqlsketch.config import MINILM
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.train.lesson import plain_batches
from sqlsketch.train.loop import train
from sqlsketch.train.loss import mark
from sqlsketch.train.settings import BUNDLED, read_settings
from sqlsketch.train.start import from_pretrained
from sqlsketch.train.team import Team
from sqlsketch.weights import load_model

QUESTION = "Show the name and city of the hotels with ratings above 4.5"


def small(name):
    """A bundled configuration, with one layer of MiniLM standing in for any BERT."""
    config, recipe = read_settings(name)
    config = replace(config, encoder=MINILM, layers=1, decoder_width=32, dropout=0.0)
    return config, replace(recipe, steps=4, batch_size=2, workers=0, checks=1, precision="fp32")


@pytest.fixture(scope="module")
def trained(corpus, tmp_path_factory):
    def parser(name):
        folder = tmp_path_factory.getbasetemp() / name
        if not folder.exists():
            config, recipe = small(name)
            train(from_pretrained(config), corpus, recipe, folder, Team("cpu"))
        return sqlsketch.load(checkpoint=folder / "best", device="cpu")

    return parser


@pytest.mark.parametrize("name", BUNDLED)
def test_each_configuration_trains_saves_loads_and_answers(trained, corpus, hotels, name):
    parser, (config, recipe) = trained(name), small(name)
    batch = plain_batches(corpus.pairs["written"], config, size=6)[0]
    with torch.no_grad():
        before, after = from_pretrained(config), load_model(parser.checkpoint)
        loss = mark(after, batch, recipe).loss.item()
        assert loss < mark(before, batch, recipe).loss
        with torch.autocast("cpu", torch.bfloat16):
            assert mark(after, batch, recipe).loss.item() == pytest.approx(loss, rel=0.03)

    asked = [(QUESTION, hotels), ("how many rooms?", hotels)]
    for (question, _), batched in zip(asked, parser.parse_all(asked), strict=True):
        alone = parser.parse(question, hotels)
        assert alone.failure or hotels.run(alone.sql).columns
        assert batched.sql == alone.sql
        assert batched.beam[0].rank == pytest.approx(alone.beam[0].rank, abs=1e-3)


def test_the_paper_reads_equation_1_and_no_cells(trained, hotels):
    pins = {"structure.template": "SELECT _ FROM _ WHERE _", "where.count": "1"}
    pins |= {"where.0.column": "hotels.city", "where.0.operator": "=", "where.0.value": "“paris”"}
    pins |= {"select.count": "1", "select.0.column": "hotels.name"}
    prediction = trained("paper").parse("hotels in paris", hotels, pins=pins)
    assert prediction.sql.endswith("city = 'paris'")
    assert not prediction.linking.saw_cells
    inputs = prediction.inputs
    name = inputs.pieces[inputs.item_nodes["hotels", "name"]]
    assert name == pretrained(MINILM).pieces("hotels . name [SEP]")


def test_the_papers_slots_are_independent_and_it_groups_by_rule(trained, hotels):
    def parse(column, aggregate):
        pins = {"structure.template": "SELECT _ FROM _ WHERE _", "select.count": "2"}
        pins |= {"select.0.column": column, "select.0.aggregate": "none"}
        pins |= {"select.1.column": "hotels.ratings", "select.1.aggregate": aggregate}
        return trained("paper").parse(QUESTION, hotels, pins=pins)

    def shares(prediction, choice):
        return {each.label: each.probability for each in prediction.choice(choice).candidates}

    first, second = parse("hotels.city", "AVG"), parse("rooms.number", "none")
    assert first.sql.endswith("GROUP BY hotels.city" if "JOIN" in first.sql else "GROUP BY city")
    assert "GROUP BY" not in second.sql
    assert shares(first, "where.0.column") == pytest.approx(shares(second, "where.0.column"), abs=1e-5)  # fmt: skip
    assert sorted(shares(first, "select.count")) == ["1", "2", "3", "4", "5"]
    assert "hotels.city" not in shares(first, "select.1.column")


def test_the_papers_modules_share_no_parameters():
    network = from_pretrained(small("paper")[0]).decoder["paper"]
    owned = [tensor for module in network.slots.values() for tensor in module.parameters()]
    assert len(owned) == len(set(owned)) == len(list(network.parameters()))


@pytest.mark.parametrize("name", ["shipped", "sqlnet", "seq2seq"])
def test_the_settings_are_those_of_the_shipped_weights(name):
    folder = paths.CHECKPOINT / name.removeprefix("shipped")
    assert read_settings(name)[0] == Checkpoint.load(folder).config


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[recipe]\nminuts = 3", "“recipe.minuts” is not a setting"),
        ("[model]\ndepth = 3", "“model.depth” is not a setting"),
        ("[optimizer]\nrate = 3", "“optimizer” is not a setting"),
        ("[model]\nlabels = {}", "“model.labels” is not a setting"),
        ("[model]\nlayers = '3'", "“model.layers” is wrong.*integer"),
        ("[model]\ndecoder_width = 100", "“model.decoder_width” is wrong.*32"),
        ("[recipe]\nbatch_size = 0", "“recipe.batch_size” is wrong"),
        ("[recipe]\nminutes = nan", "“recipe.minutes” is wrong"),
        ("[recipe]\nshares = {wikisql = 1}", "“recipe.shares.wikisql” is wrong"),
        ("parsers = ['oracle']", "“oracle” is not one of"),
        ("[recipe", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(SQLSketchError, match=message):
        read_settings(tmp_path / "mine.toml")


def test_settings_from_a_windows_editor_read_the_same(tmp_path):
    text = BUNDLED["paper"].read_text("utf-8")
    (tmp_path / "mine.toml").write_text(text, "utf-8-sig", newline="\r\n")
    assert read_settings(tmp_path / "mine.toml") == read_settings("paper")


def test_settings_whose_corpus_is_absent_say_so(corpus, tmp_path):
    config, recipe = small("paper")
    with pytest.raises(SQLSketchError, match="ask for greatsql"):
        train(from_pretrained(config), replace(corpus, pairs={}), recipe, tmp_path, Team("cpu"))
