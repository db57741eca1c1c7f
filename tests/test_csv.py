"""CSV files as people save them."""

import pytest

from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError

CLEAN = "item,kg,packed\nrye,1250.5,2024-03-31\noats,8,2024-01-02\n"
ROWS = [("rye", 1250.5, "2024-03-31"), ("oats", 8, "2024-01-02")]


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "grain.csv").write_bytes(text.encode(encoding))
        return Database.open(tmp_path / "grain.csv")

    return load


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", ",\xa0").replace("\n", "\r"),
        CLEAN.replace("\n", ",\n\n,,,\n"),
        "Harvest report\n\n" + CLEAN,
        "Harvest report,,\nExported,2024-04-01,\n" + CLEAN,
        "sep=,\n" + CLEAN,
        CLEAN.replace("packed\n", "packed\n,(kg),\n"),
        CLEAN.replace("packed\n", "packed\n,-,\n"),
        CLEAN + "Total,1258.5,\n",
        "item;kg;packed\nrye;1.250,5;31.03.2024\noats;8;02.01.2024\n",
        'item,kg,packed\nrye,"1,250.50 kg",3/31/24\noats,8 kg,1/2/24\n',
        'item,kg,packed\nrye,1.2505E+03,31 Mar 2024\noats,8.0,"January 2nd, 2024"\n',
    ],
)
def test_the_same_table_however_it_is_saved(load, text):
    db = load(text)
    kinds = [(field.name, field.kind) for field in db.schema.fields]
    assert kinds == [("item", "text"), ("kg", "number"), ("packed", "date")]
    assert db.peek("grain").rows == ROWS


@pytest.mark.parametrize(
    ("name", "cells", "values"),
    [
        ("zip", ["01234", "90210"], ["01234", "90210"]),
        ("card", ["12345678901234567890", "1"], ["12345678901234567890", "1"]),
        ("tel", ["+4712345678"], ["+4712345678"]),
        ("rain", ["4", "", "n/a", "#DIV/0!"], [4, None, None, None]),
        ("country", ["NA", "ZA", ""], ["NA", "ZA", None]),
        ("gain", ["($5.50)", "$3", "-$2", "4-"], [-5.5, 3, -2, -4]),
        ("weight", ["5 kg", "300 g"], ["5 kg", "300 g"]),
        ("ratio", ["1.234"], [1.234]),
        ("release", ["1.2.10"], ["1.2.10"]),
        ("room", ["1", "2", "3", "3b"], ["1", "2", "3", "3b"]),
        ("paid", ["TRUE", "False"], ["true", "false"]),
        ("order date", ["45382"], ["2024-03-31"]),
        ("seen", ["13/1/2024 6:05 PM"], ["2024-01-13 18:05"]),
    ],
)
def test_values(load, name, cells, values):
    db = load(f"x,{name}\n" + "".join(f"a,{cell}\n" for cell in cells))
    assert [value for _, value in db.peek("grain").rows] == values


@pytest.mark.parametrize(("last", "first"), [("2,5", 0), ("007", "0")])
def test_the_last_row_of_a_long_file_counts(load, last, first):
    db = load("x;n\n" + "".join(f"a;{n}\n" for n in range(60_000)) + f"a;{last}\n")
    assert db.peek("grain", 1).rows == [("a", first)]


def test_one_column_settles_another(load):
    db = load("a;b;c;d\n1,250;0,5;01/02/2024;30/01/2024\n")
    assert db.peek("grain").rows == [(1.25, 0.5, "2024-02-01", "2024-01-30")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\nx,01/01/2024\ny,01/02/2024\n", r"line 3: '01/02/2024' in column 'b'.*YYYY-MM-DD"),
        ("a;b\nx;1.250\n", r"line 2: '1.250'.*could be 1.25 or 1250"),
        ("a,b\nx,1\nx,2\nx,3\nx,ca. 4\n", r"line 5: 'ca. 4'.*not a number"),
        ("a,b\nx,1\nx,y,2\nx,3\nx,4\n", "line 3: the row has 3 cells"),
        ('a,b\n"x,1\ny,2\n', "line 2: the quotes"),
        ("rye,5\noats,8\n", "line 1: '5' is not a column name"),
        ("\n,,\n", "is empty"),
    ],
)
def test_doubts_name_the_line_and_the_value(load, text, message):
    with pytest.raises(SQLSketchError, match=message):
        load(text)


def test_other_encodings(load):
    assert load("a\ncafé\n", "latin-1").peek("grain").rows == [("caf\ufffd",)]
    with pytest.raises(SQLSketchError, match="CSV UTF-8"):
        load(CLEAN, "utf-16")


def test_missing_and_repeated_names(load):
    db = load(",note,kg,Note,2024\n0,a,1,b,2\n1,c,3,d,4\n")
    assert [field.name for field in db.schema.fields] == [
        "column 1",
        "note",
        "kg",
        "Note 2",
        "2024",
    ]


def test_a_row_called_total_stays_unless_it_adds_up(load):
    assert len(load("firm,staff\nAcme,5\nTotal,90\n").peek("grain").rows) == 2


def test_a_folder_gets_its_keys(tmp_path):
    (tmp_path / "products.csv").write_text("sku,title\nA-1,Tea\nB-2,Jam\n")
    (tmp_path / "staff.TSV").write_text("id\tname\tmanager_id\n1\tIda\t\n2\tBo\t1\n")
    (tmp_path / "sales.csv").write_text("id,sku,staff_id\n1,A-1,2\n2,A-1,2\n")
    (tmp_path / "notes.md").write_text("not a table")
    schema = Database.open(tmp_path).schema
    assert [field.name for field in schema.fields if field.primary] == ["sku", "id", "id"]
    assert {(key.child, *key.child_columns, key.parent) for key in schema.keys} == {
        ("sales", "sku", "products"),
        ("sales", "staff_id", "staff"),
        ("staff", "manager_id", "staff"),
    }
