from dataclasses import replace

import pytest

import sqlsketch
from sqlsketch.corpora.bundled import sample_database
from sqlsketch.learn.lesson import BUILT_IN, lesson_files, read_lesson
from sqlsketch.learn.marking import Marker, broken_claims, exhibited

FILES = sorted(BUILT_IN.glob("*.toml"))


@pytest.fixture(params=FILES, ids=lambda path: path.stem)
def lesson(request):
    return read_lesson(request.param)


def test_what_a_lesson_says_is_true_of_the_shipped_weights(lesson):
    for exhibit in lesson.exhibits:
        assert exhibit.takes or exhibit.rows_of or exhibit.adds or exhibit.links
        prediction = exhibited(
            exhibit, sqlsketch.load(exhibit.parser), sample_database(lesson.database)
        )
        assert broken_claims(exhibit, prediction) == []
        assert broken_claims(replace(exhibit, adds=["nowhere"]), prediction) == [
            "the search adds nowhere"
        ]


def test_each_exercise_can_be_passed_and_failed(lesson):
    exercise, db = lesson.exercise, sample_database(lesson.database)
    parser = sqlsketch.load(exercise.parser)
    marker, own = Marker(exercise, parser, db), parser.parse(exercise.question, db)
    if exercise.kind == "sql":
        marks = marker.sql(exercise.gold), marker.sql("SELECT 1")
    elif exercise.kind == "break":
        marks = (
            marker.rewording(parser.parse("How many lakes are there?", db)),
            marker.rewording(own),
        )
    else:
        gold = {choice.id: choice.taken.label for choice in marker.slots}
        if exercise.kind == "guess":
            marks = marker.guesses(gold), marker.guesses({})
        else:
            marks = (
                marker.steering(parser.parse(exercise.question, db, pins=gold)),
                marker.steering(own),
            )
    assert [mark.passed for mark in marks] == [True, False]


def test_a_teacher_can_add_a_lesson_and_is_told_of_a_slip(home):
    (home / "lessons").mkdir(parents=True)
    (path := home / "lessons" / "mine.toml").write_text(
        "\ufeff" + FILES[0].read_text("utf-8"), "utf-8"
    )
    assert read_lesson(lesson_files()[-1]) == read_lesson(FILES[0])
    path.write_text(FILES[0].read_text("utf-8").replace("rows_of", "rows_off"), "utf-8")
    with pytest.raises(sqlsketch.SQLSketchError, match=r"mine\.toml.*rows_off"):
        read_lesson(path)
