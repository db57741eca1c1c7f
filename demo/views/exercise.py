"""A lesson's exercise, in each of its kinds."""

import streamlit as st

from demo.resources import library, parser_called
from demo.views.board import board, heading, notice
from demo.views.exhibit import exhibit_card
from sqlsketch.errors import SQLSketchError
from sqlsketch.learn.lesson import Lesson, Show
from sqlsketch.learn.marking import Mark, Marker
from sqlsketch.prediction import Prediction


def exercise_box(name: str, lesson: Lesson) -> bool:
    """Whether the learner has just got it right."""
    exercise = lesson.exercise
    marker = Marker(exercise, parser_called(exercise.parser), library().open(lesson.database))
    kinds = {"guess": _guess, "break": _break, "steer": _steer, "sql": _sql}
    with st.container(border=True, key="exercise"):
        heading("Your turn")
        st.markdown(exercise.task)
        try:
            mark = kinds[exercise.kind](marker, name)
        except SQLSketchError as error:
            mark = Mark(False, str(error))
        if mark:
            notice(mark.text, "success" if mark.passed else "warning")
    return bool(mark and mark.passed)


def _guess(marker: Marker, key: str) -> Mark | None:
    slots = marker.slots
    board("task", question=marker.exercise.question, tables=())
    with st.form(f"{key}-form", border=False):
        with st.container(horizontal=True):
            guessed = {
                choice.id: st.selectbox(
                    choice.id,
                    sorted(candidate.label for candidate in choice.candidates),
                    index=None,
                    placeholder="Choose",
                    key=f"{key}-{choice.id}",
                )
                for choice in slots
            }
        if not st.form_submit_button("Check", type="primary"):
            return None
    if (mark := marker.guesses(guessed)).passed:
        board("slot_bars", slots=slots)
    return mark


def _break(marker: Marker, key: str) -> Mark | None:
    original = marker.exercise.question
    board("task", question=original, tables=())
    with st.form(f"{key}-form", border=False):
        question = st.text_input("Your wording", original, key=f"{key}-wording")
        st.form_submit_button("Check", type="primary")
    prediction = marker.parser.parse(question, marker.database)
    _show(prediction, "words", "rows")
    return marker.rewording(prediction) if question != original else None


def _steer(marker: Marker, key: str) -> Mark | None:
    reading = marker.parser.read(marker.exercise.question, marker.database)
    held = {name: st.session_state.get(f"{key}-{name}") for name in marker.exercise.slots}
    prediction = marker.parser.decode(reading, {name: pin for name, pin in held.items() if pin})
    with st.container(horizontal=True):
        for choice in filter(None, map(prediction.choice, held)):
            labels = sorted(candidate.label for candidate in choice.candidates)
            st.selectbox(
                choice.id, labels, None, key=f"{key}-{choice.id}", placeholder="Not pinned"
            )
    _show(prediction, "joins", "rows")
    return marker.steering(prediction) if prediction.pins else None


def _sql(marker: Marker, key: str) -> Mark | None:
    board("task", question=marker.exercise.question, tables=marker.database.schema.tables)
    with st.form(f"{key}-form", border=False):
        sql = st.text_area("Your SQL", key=f"{key}-sql", max_chars=5000)
        if not st.form_submit_button("Check", type="primary"):
            return None
    board("results", result=marker.database.run(sql), height=150)
    return marker.sql(sql)


def _show(prediction: Prediction, *show: Show) -> None:
    exhibit_card(prediction, show, "attempt")
