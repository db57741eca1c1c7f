"""Making, comparing and exporting runs on the Errors page."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import streamlit as st

from demo.resources import library, parser_called, parser_names
from demo.study import Study
from demo.uploads import current_upload, save
from demo.views.board import board, notice
from sqlsketch.errors import SQLSketchError
from sqlsketch.evaluate.datasets import Dataset, available, open_dataset
from sqlsketch.evaluate.export import Remarks, csv_export, html_report, json_export
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.run import Run, evaluate, evaluate_sql
from sqlsketch.evaluate.shelf import keep
from sqlsketch.evaluate.summary import difference
from sqlsketch.files import read_text

_OWN, _FILE = "my own questions", "a file of predictions"


@st.dialog("New run", width="medium")
def new_run(study: Study) -> None:
    questions = st.selectbox("Questions", [*available(library()), _OWN])
    upload, own = current_upload(), None
    if questions == _OWN and not upload:
        notice("First open your database, under Add data on the Ask page.")
    elif questions == _OWN:
        own = st.file_uploader("A CSV or JSON file with `question` and `sql`")
    system = st.selectbox("Answered by", [*parser_names(), _FILE])
    answers = st.file_uploader("One query to a line") if system == _FILE else None
    is_ready = (own or questions != _OWN) and (answers or system != _FILE)
    if not st.button("Run", type="primary", disabled=not is_ready):
        return
    try:
        with TemporaryDirectory() as first, TemporaryDirectory() as second:
            source = str(save([own], Path(first))[0]) if own else questions
            dataset = open_dataset(source, library(), upload.database if own and upload else None)
            run = _scored(dataset, save([answers], Path(second))[0] if answers else system)
    except SQLSketchError as error:
        notice(str(error), "error")
        return
    if own:
        study.private[name := f"{run.name} (your upload)"] = run
    else:
        name = keep(run).stem
    study.choose(name)
    st.rerun()


@st.dialog("Compare runs", width="large")
def compare_runs(study: Study) -> None:
    names = list(study.runs())
    first, second = st.columns(2)
    before = first.selectbox("Before", names, names.index(study.run) if study.run in names else 0)
    after = second.selectbox("After", [name for name in names if name != before])
    try:
        runs = study.load(before), study.load(after)
    except SQLSketchError as error:
        notice(str(error), "error")
    else:
        board("difference", found=difference(*(run.records for run in runs)), caveat=runs[1].caveat)


def export_menu(
    run: Run,
    filters: dict[str, str],
    records: list[Record],
    listed: list[Record],
    tags: Remarks,
    notes: Remarks,
) -> None:
    """The list goes out as it is shown. The report needs the right answers too, for its figures."""
    files: dict[str, tuple[str, Callable[[], bytes | str]]] = {
        "The list as CSV": ("examples.csv", lambda: csv_export(listed, tags, notes)),
        "The list as JSON": ("examples.json", lambda: json_export(listed, tags, notes)),
        "A report on this slice": (
            "report.html",
            lambda: html_report(run, records, tags, notes, filters),
        ),
    }
    with st.popover("Export", disabled=not records):
        for label, (name, content) in files.items():
            st.download_button(label, content, name, on_click="ignore", width="stretch")


def _scored(dataset: Dataset, system: str | Path) -> Run:
    bar, total = st.progress(0.0), len(dataset.examples)

    def progress(done: int) -> None:
        if done % 10 == 0:
            bar.progress(done / total, f"{done:,} of {total:,}")

    if isinstance(system, Path):
        return evaluate_sql(system.stem, read_text(system), dataset, progress)
    return evaluate(parser_called(system), dataset, progress=progress)
