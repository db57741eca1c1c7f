from sqlsketch.explain.joins import report_joins
from sqlsketch.join.search import key_graph
from sqlsketch.query.tree import Source

POST = """
CREATE TABLE depot (id INTEGER PRIMARY KEY, town TEXT);
CREATE TABLE parcel (id INTEGER PRIMARY KEY, label TEXT,
    origin_id INT REFERENCES depot, destination_id INT REFERENCES depot);
CREATE TABLE scan (parcel_id INT REFERENCES parcel, device TEXT);
CREATE TABLE holiday (reason TEXT);
INSERT INTO depot VALUES (1, 'Ayr'), (2, 'Rye');
INSERT INTO parcel VALUES (1, 'books', 1, 2), (2, 'seeds', 2, 1);
INSERT INTO scan VALUES (1, 'gun'), (2, 'gun'), (2, 'gate'), (9, 'gate');
"""


def paths(db, *tables):
    return key_graph(db.schema).paths(tuple(map(Source, tables)))


def test_the_search_adds_the_tables_between_and_offers_rival_keys(build):
    found = paths(build(POST), "scan", "depot")
    assert {path.added for path in found} == {(Source("parcel"),)}
    keys = {path.edges[1].key.child_columns for path in found}
    assert keys == {("origin_id",), ("destination_id",)}


def test_a_path_knows_whose_rows_it_repeats(build):
    path = paths(build(POST), "scan", "depot")[0]
    assert [path.repeats({Source(table)}) for table in ("scan", "parcel", "depot")] == [
        False,
        True,
        True,
    ]


def test_a_composite_key_is_one_edge(build):
    db = build("""
        CREATE TABLE shelf (aisle TEXT, bay INT, PRIMARY KEY (aisle, bay));
        CREATE TABLE crate (aisle TEXT, bay INT, FOREIGN KEY (aisle, bay) REFERENCES shelf);
    """)
    ((edge,),) = (path.edges for path in paths(db, "crate", "shelf"))
    assert str(edge.join) == "crate.aisle = shelf.aisle AND crate.bay = shelf.bay"


def test_a_join_that_drops_rows_says_so(build):
    db = build(POST)
    (report,) = report_joins(list(paths(db, "scan", "parcel")), db)
    assert report.percent == "75%"
    assert "drops rows" in report.warnings[0]


def test_tables_that_no_key_connects_are_never_joined(build, parser):
    db = build(POST)
    prediction = parser.parse("Show the reason of each holiday and the town of each depot", db)
    for scope in prediction.query.scopes():
        assert len(scope.joins) == len(scope.sources) - 1


def test_a_rival_key_is_a_choice_that_can_be_pinned(build, parser):
    db, question = build(POST), "Show the label of the parcels whose destination town is Rye"
    prediction = parser.parse(question, db)
    assert db.run(prediction.sql).rows == [("books",)]
    rival = prediction.choice("from.path").candidates[1]
    steered = parser.parse(question, db, pins={"from.path": rival.label})
    assert db.run(steered.sql).rows == [("seeds",)]


def test_a_self_join_uses_the_table_twice(build, parser):
    db = build("""
        CREATE TABLE employee (id INTEGER PRIMARY KEY, name TEXT, manager_id INT REFERENCES employee);
        INSERT INTO employee VALUES (1, 'Ines', NULL), (2, 'Kofi', 1), (3, 'Lars', 2);
    """)
    assert db.run(parser.parse("Who is the manager of Kofi?", db).sql).rows == [("Ines",)]


def test_keys_that_differ_by_padding_or_type_still_match(build, sketch):
    db = build("""
        CREATE TABLE van (code TEXT PRIMARY KEY, colour TEXT);
        CREATE TABLE trip (van_code REFERENCES van);
        INSERT INTO van VALUES ('7', 'red'), ('8', 'blue');
        INSERT INTO trip VALUES ('7'), (' 7'), (7), ('8');
    """)
    prediction = sketch.parse("How many trips were made by vans with the colour red?", db)
    assert db.run(prediction.sql).rows == [(3,)]
    assert "padding" in report_joins(prediction.join_paths, db)[0].warnings[0]
