import json

import pytest

from sqlsketch.corpora.greatsql_schema import infer

TABLES = {
    "players": ["id", "name"],
    "childrens": ["id"],
    "players_types": ["code", "description"],
    "states": ["state_name", "area"],
    "food_services": ["meal_code", "details"],
    "cabins": ["type", "label"],
}


@pytest.mark.parametrize(
    ("column", "target"),
    [
        ("player_id", ("players", "id")),
        ("home_player_1_id", ("players", "id")),
        ("child_id", ("childrens", "id")),
        ("player_type_code", ("players_types", "code")),
        ("player_type", ("players_types", "code")),
        ("traverse_state_name", ("states", "state_name")),
        ("meal_code", ("food_services", "meal_code")),
        ("cabin_label", ("cabins", "label")),
        ("parent_id", ("posts", "id")),
        ("planet_name", None),
    ],
)
def test_the_target_of_a_key(column, target):
    schema = infer(TABLES | {"posts": ["id", f"#{column}"]}, "test")
    assert [(key.parent, *key.parent_columns) for key in schema.keys] == [target] * bool(target)
    assert not any(key.inferred for key in schema.keys)
    if target:
        assert schema.field("posts", column).kind == schema.field(*target).kind


@pytest.mark.parametrize(
    ("column", "kind"),
    [
        ("code", "text"),
        ("number", "number"),
        ("phone_number", "text"),
        ("number_of_seats", "number"),
        ("unit_price", "number"),
        ("date_of_birth", "date"),
        ("start_datetime", "date"),
        ("is_open", "flag"),
        ("country", "text"),
    ],
)
def test_the_kind_of_a_column(column, kind):
    assert infer({"things": [column]}, "test").fields[0].kind == kind


def test_a_link_table_is_keyed_by_what_it_links():
    schema = infer(TABLES | {"tours": ["role", "#player_id", "#state_name"]}, "test")
    assert [field.name for field in schema.table("tours").primary_key] == [
        "player_id",
        "state_name",
    ]


def test_repeats_and_stray_spaces_are_dropped():
    schema = infer({"guests ": ["id", "gender", " gender"]}, " inn ")
    assert schema.name == "inn"
    assert [field.name for field in schema.table("guests").fields] == ["id", "gender"]


def test_every_key_of_the_corpus_has_a_target(data):
    schemas = json.loads((data / "greatsql" / "databases-schemas.json").read_text())
    assert sum(len(infer(tables, "test").keys) for tables in schemas) == 1097
