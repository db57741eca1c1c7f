"""The row that picks a database and takes a question."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from demo.ask import UPLOAD
from demo.desk import Desk, database_called, database_names, examples_for
from demo.resources import SETTINGS, parsers
from demo.views.board import board, notice
from demo.views.dialogs import add_data, invite, schema

_EXAMPLES = 4  # at a time


def toolbar(desk: Desk, steering: bool) -> None:
    """`steering` adds the controls that only the main page has."""
    ask, state = desk.ask, st.session_state
    state.update(database=ask.database, question=ask.question, parser=ask.parser)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="toolbar"):
        st.selectbox(
            "Database",
            database_names(),
            format_func=_label(),
            key="database",
            on_change=lambda: desk.open(state.database),
            label_visibility="collapsed",
            icon=":material/database:",
            width=215,
        )
        if st.button("Schema"):
            schema(database_called(ask.database))
        if st.button("Add data"):
            add_data(desk)
        st.text_input(
            "Question",
            key="question",
            on_change=_copy(desk, "question"),
            placeholder="Ask about this database, then press Enter",
            label_visibility="collapsed",
            icon=":material/search:",
            autocomplete="off",
        )
        if steering:
            _steering(desk)
        if SETTINGS.room and st.button("Invite", icon=":material/qr_code_2:"):
            invite(SETTINGS.room)
    for text in desk.notices:
        notice(text, "warning")


def examples(desk: Desk, steering: bool) -> None:
    questions = examples_for(desk.ask.database)
    start = desk.example_page * _EXAMPLES % len(questions)
    shown = [each for each in questions[start:] + questions[:start] if each != desk.ask.question]
    more = len(shown) > _EXAMPLES
    board("examples", desk.act, questions=shown[:_EXAMPLES], more=more, steps=steering)


def _steering(desk: Desk) -> None:
    titles = {name: parser.decoding.title for name, parser in parsers().items()}
    st.segmented_control(
        "Parser",
        list(titles),
        format_func=titles.__getitem__,
        required=True,
        key="parser",
        on_change=_copy(desk, "parser"),
        label_visibility="collapsed",
    )
    st.session_state.update(name_links=desk.ask.name_links, cell_links=desk.ask.cell_links)
    with st.popover("Links"):
        st.toggle("Link words to names", key="name_links", on_change=_copy(desk, "name_links"))
        st.toggle("Link words to cells", key="cell_links", on_change=_copy(desk, "cell_links"))


def _copy(desk: Desk, name: str) -> Callable[[], None]:
    """A callback that copies a widget's value into the field of the same name."""

    def copy() -> None:
        fields: dict[str, Any] = {name: st.session_state[name]}
        desk.change(**fields)

    return copy


def _label() -> Callable[[str], str]:
    uploaded = database_called(UPLOAD).name if UPLOAD in database_names() else ""

    def label(name: str) -> str:
        corpus, _, own = name.rpartition("/")
        if corpus:
            return f"{own} · {'Spider' if corpus == 'spider' else 'GreatSQL'}"
        return f"{uploaded} · your upload" if name == UPLOAD else name

    return label
