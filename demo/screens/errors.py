"""Error analysis: from a run's score to its slices, and from a slice to one example."""

import streamlit as st

from demo.resources import IS_HOST
from demo.study import Study, host_notebook, visitor_study
from demo.views.board import board, heading, notice
from demo.views.charts import draw, reliability_figure
from demo.views.example import example_view
from demo.views.runs import compare_runs, export_menu, new_run
from sqlsketch.evaluate.flags import FLAGS
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.run import Run
from sqlsketch.evaluate.slices import Slicer
from sqlsketch.evaluate.summary import Summary, summarise

_PAGE = 25  # examples
_HEIGHT = 470


def _finder(study: Study, slicer: Slicer, records: list[Record], listed: list[Record]) -> None:
    left, right = st.columns([38, 62], gap="xsmall")
    with left.container(border=True, height=_HEIGHT, key="panel-slices"):
        board(
            "slices",
            study.act,
            facets=slicer.facets,
            facet=study.facet,
            slices=slicer.slices(study.facet, records)[:60],
            gains=summarise(records).gains if study.facet == "cause" else (),
        )
    with right.container(border=True, height=_HEIGHT, key="panel-list"):
        page = min(study.page, max(len(listed) - 1, 0) // _PAGE)
        board(
            "records",
            study.act,
            study=study,
            total=len(records),
            errors=sum(not record.right for record in records),
            records=listed[page * _PAGE :][:_PAGE],
            page=page,
            pages=-(-len(listed) // _PAGE),
        )


def _breakdown(study: Study, summary: Summary) -> None:
    components, calibration, confusions = st.columns([30, 30, 40], gap="xsmall")
    with components.container(border=True, height="stretch", key="panel-components"):
        board("components", study.act, summary=summary, flags=FLAGS)
    with calibration.container(border=True, height="stretch", key="panel-calibration"):
        heading("Accuracy against confidence")
        if summary.reliability:
            draw(reliability_figure(summary.reliability), "reliability", "A reliability diagram")
        else:
            notice("A file of predictions has no confidence.")
    with confusions.container(border=True, height="stretch", key="panel-confusions"):
        board("confusions", confusions=summary.confusions)


def _page() -> None:
    study, state = visitor_study(), st.session_state
    study.follow()
    names = list(study.runs())
    bar = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    if not names:
        notice("There is no saved run yet. Make one here, or with sqlsketch eval.")
    else:
        state["run"] = study.run = study.run if study.run in names else names[0]
        bar.selectbox(
            "Run",
            names,
            key="run",
            on_change=lambda: study.choose(state.run),
            label_visibility="collapsed",
            width=330,
        )
    text = bar.text_input(
        "Search",
        key="search",
        placeholder="Search questions and SQL",
        icon=":material/search:",
        label_visibility="collapsed",
        on_change=lambda: study.act("open", None),
    )
    if IS_HOST and bar.button("New run"):
        new_run(study)
    if not study.run:
        return
    run: Run = study.load(study.run)
    if bar.button("Compare runs", disabled=len(names) < 2):
        compare_runs(study)

    book = host_notebook()
    tags, notes = (book.read("tag"), book.read("note")) if book else ({}, {})
    slicer = Slicer(run.records, tags)
    records = slicer.narrowed(study.slices, text)
    listed = [record for record in records if not (study.only_errors and record.right)]
    with bar:
        export_menu(run, {**study.slices, "search": text}, records, listed, tags, notes)
    if record := next((each for each in run.records if each.id == study.example), None):
        example_view(study, run, record, listed, tags, notes)
        return
    summary = summarise(run.records)
    board("overview", study.act, run=run, summary=summary, worst=slicer.worst())
    _finder(study, slicer, records, listed)
    _breakdown(study, summary)


_page()
