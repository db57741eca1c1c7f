"""The tabs under the panels. Only the open one is worked out."""

import streamlit as st

from demo.desk import Answer, Desk, run
from demo.views.board import board, notice
from demo.views.results import download, summary
from sqlsketch.explain.moves import moves
from sqlsketch.explain.steps import emptied_by, explain

_MOST_SQL = 20_000  # characters


def further_tabs(desk: Desk, answer: Answer) -> None:
    names = ["What moved", "In plain English", "Edit the SQL"]
    moved, english, editor = st.tabs(names, key="further", on_change="rerun")
    prediction = answer.prediction
    if moved.open:
        with moved:
            before = desk.previous
            is_comparable = before and before.ask.parser == answer.ask.parser
            found = moves(before.prediction, prediction)[:12] if before and is_comparable else None
            board("moves", moves=found, before=before, after=answer)
    if english.open:
        with english:
            steps = explain(prediction.answer.runnable, prediction.database)
            board("steps", steps=steps, emptied=emptied_by(steps))
    if editor.open:
        with editor:
            _editor(answer)


def _editor(answer: Answer) -> None:
    with st.form("editor", border=False):
        sql = st.text_area("Your SQL", answer.prediction.sql, max_chars=_MOST_SQL)
        st.form_submit_button("Run", type="primary")
    result = run(sql, answer.prediction.database)
    if isinstance(result, str):
        notice(result, "error")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(summary(result))
        download(result, "edited")
    board("results", key="edited", result=result, height=320)
