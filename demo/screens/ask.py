"""The main page: a question, its SQL, and the four panels."""

import streamlit as st

from demo.desk import Answer, Desk, linked_desk
from demo.views.answer import answer_card, steered_from
from demo.views.board import board, heading
from demo.views.further import further_tabs
from demo.views.joins import join_view, joins_panel
from demo.views.results import results_panel
from demo.views.slots import slots_panel
from demo.views.structure import structure_panel
from demo.views.toolbar import examples, toolbar
from sqlsketch.explain.moves import changed_choices

STAGES = {
    "Link": "Words are matched against the names of tables and columns, and against cells.",
    "Template": "The model picks the query's shape first. Its holes are still empty.",
    "Slots": "It fills each hole in turn. Every choice sees those before it.",
    "Joins": "A search of the foreign keys connects the tables that the slots named.",
    "SQL": "Template, slots and joins are written out, with values as the database stores them.",
    "Rows": "SQLite runs the query, read-only.",
}
_HEIGHT = 446  # so that a screen of 1366 by 768 shows it all


def _panels(desk: Desk, answer: Answer) -> None:
    prediction = answer.prediction
    reached = list(STAGES)[: None if desk.stage is None else desk.stage + 1]
    answer_card(desk, answer, "Slots" in reached, "SQL" in reached)
    before = steered_from(desk, answer)
    changed = changed_choices(before, prediction) if before else set()

    def is_due(stage: str, title: str) -> bool:
        if stage not in reached:
            heading(title, f"comes at step {list(STAGES).index(stage) + 1}")
        return stage in reached

    left, middle, right = st.columns([25, 37, 38], gap="xsmall")
    with left.container(border=True, height=_HEIGHT, key="panel-structure"):
        if is_due("Template", "Structure template"):
            structure_panel(desk, prediction)
    with middle.container(border=True, height=_HEIGHT, key="panel-slots"):
        if is_due("Slots", "Slots"):
            slots_panel(desk, prediction, changed, _HEIGHT - 62)
    joins = join_view(prediction)
    with right.container(gap="xsmall", key="right"):
        with st.container(border=True, height=joins.height, key="panel-joins"):
            if is_due("Joins", "Join path"):
                joins_panel(desk, prediction, joins)
        with st.container(border=True, height=_HEIGHT - joins.height - 8, key="panel-results"):
            if is_due("Rows", "Results"):
                results_panel(answer, _HEIGHT - joins.height - 62)


def _page() -> None:
    desk = linked_desk()
    toolbar(desk, steering=True)
    if desk.stage is None:
        examples(desk, steering=True)
    else:
        board("stepper", desk.act, stages=STAGES, stage=desk.stage)
    answer = desk.answer()
    if answer.prediction.on_topic or desk.insists:
        _panels(desk, answer)
        further_tabs(desk, answer)
    else:
        board("off_topic", desk.act, p=answer.prediction)


_page()
