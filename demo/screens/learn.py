"""Short lessons on the live model."""

from dataclasses import asdict

import streamlit as st

from demo.ask import Ask
from demo.resources import library, parser_called
from demo.views.board import board, notice
from demo.views.exercise import exercise_box
from demo.views.exhibit import exhibit_card
from sqlsketch.errors import SQLSketchError
from sqlsketch.learn.lesson import Exhibit, Lesson, lesson_files, read_lesson
from sqlsketch.learn.marking import broken_claims, exhibited


def _lessons() -> dict[str, Lesson]:
    lessons = {}
    for path in lesson_files():
        try:
            lessons[path.stem] = read_lesson(path)
        except SQLSketchError as error:
            notice(str(error), "warning")
    return lessons


def _exhibit(exhibit: Exhibit, lesson: Lesson, key: str) -> None:
    database = library().open(lesson.database)
    prediction = exhibited(exhibit, parser_called(exhibit.parser), database)
    st.markdown(exhibit.text)
    if broken := broken_claims(exhibit, prediction):
        notice(f"With these weights it is not true that {' or that '.join(broken)}.", "warning")
    fields = {k: v for k, v in asdict(exhibit).items() if k in Ask.__dataclass_fields__}
    link = Ask(lesson.database, **fields).link
    exhibit_card(prediction, exhibit.show, key, exhibit.takes | exhibit.pins, link)


def _lesson(name: str, lesson: Lesson, passed: set[str]) -> None:
    st.header(lesson.title, anchor=False)
    st.markdown(lesson.text)
    for number, exhibit in enumerate(lesson.exhibits):
        _exhibit(exhibit, lesson, f"exhibit-{number}")
    if exercise_box(name, lesson):
        passed.add(name)


def _page() -> None:
    lessons, passed = _lessons(), st.session_state.setdefault("passed", set())
    names = list(lessons)
    name = st.query_params.get("lesson", names[0])
    if name not in lessons:
        notice(f"The link asks for the lesson “{name}”, which is not here.", "warning")
        name = names[0]

    def turn_to(other: str) -> None:
        st.query_params["lesson"] = other

    contents, body, _ = st.columns([22, 62, 16], gap="medium")
    try:
        with body.container(key="lesson"):
            _lesson(name, lessons[name], passed)
            for following in names[names.index(name) + 1 :][:1]:
                board("next_lesson", turn_to, name=following, title=lessons[following].title)
    except SQLSketchError as error:
        with body:
            notice(str(error), "error")
    with contents.container(key="contents"):
        board("contents", turn_to, lessons=lessons, current=name, passed=passed)


_page()
