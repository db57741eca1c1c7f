"""One example on the Errors page: gold against the prediction, and the user's tags and notes."""

from typing import Any

import streamlit as st

from demo.ask import UPLOAD, Ask
from demo.desk import visitor_desk
from demo.resources import library, parser_called, parser_names, parsers
from demo.study import Study, host_notebook
from demo.uploads import Upload, current_upload, hold
from demo.views.board import board, notice
from demo.views.graph import Graph, Pair, lay_out
from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError
from sqlsketch.evaluate.detail import Detail, database_of, look_into
from sqlsketch.evaluate.equivalence import on_pairs
from sqlsketch.evaluate.export import Remarks
from sqlsketch.evaluate.flags import FLAGS
from sqlsketch.evaluate.notes import MAX_CHARACTERS, Notebook
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.run import Run
from sqlsketch.explain.tokens import align
from sqlsketch.parser import BASELINES
from sqlsketch.query.tree import Query, Source


def example_view(
    study: Study, run: Run, record: Record, listed: list[Record], tags: Remarks, notes: Remarks
) -> None:
    ids = [each.id for each in listed]
    at = ids.index(record.id) if record.id in ids else None
    with st.container(horizontal=True, vertical_alignment="center"):
        board("pager", study.act, ids=ids, at=at)
        is_baseline = run.system in BASELINES and run.system not in parsers()
        label = "Open it on Compare" if is_baseline else "Steer it on the main page"
        if st.button(label, type="primary", size="small"):
            _take_up(study, run, record)
            st.switch_page(f"screens/{'compare' if is_baseline else 'ask'}.py")
    clauses = align([record.gold, record.sql])
    board("example", record=record, clauses=clauses, flags=FLAGS)
    try:
        _evidence(run, record, _database(study, run, record))
    except SQLSketchError as error:
        notice(f"The slots and rows need the database. {error}", "warning")
    if book := host_notebook():
        _remarks(book, record, tags, notes)


def _database(study: Study, run: Run, record: Record) -> Database:
    upload = current_upload()
    if study.run not in study.private:
        if not study.opened or study.opened[0] != (study.run, record.database):
            study.opened = (study.run, record.database), database_of(run, record, library())
        return study.opened[1]
    if not upload or list(map(str, upload.database.files)) != run.files[record.database]:
        raise SQLSketchError("It was an upload, which has been replaced or removed.")
    return upload.database


def _take_up(study: Study, run: Run, record: Record) -> None:
    """A run on files from the command line hands its database to this visitor, as an upload."""
    if run.prefix is None and study.run not in study.private:
        if (held := current_upload()) and held.is_from_browser:
            raise SQLSketchError("That would replace your upload. Open this page in another tab.")
        hold(Upload(database_of(run, record, library())))
    name = UPLOAD if run.prefix is None else run.prefix + record.database
    parser = run.system if run.system in parsers() else ""
    ask = Ask(name, record.question, parser, cell_links=run.prefix != "greatsql/")
    visitor_desk().change(**vars(ask))


def _evidence(run: Run, record: Record, database: Database) -> None:
    parser = parser_called(run.system) if run.system in parser_names() else None
    is_same = parser is not None and parser.checkpoint.fingerprint == run.checkpoint
    detail = look_into(record, database, parser if is_same else None)
    slots, joins, rows = st.columns([36, 30, 34], gap="xsmall")
    with slots.container(border=True, height=290, key="panel-gold"):
        ranked = sorted(detail.gold_choices, key=lambda choice: choice.taken.probability)
        board("gold_slots", choices=ranked, is_same=is_same)
    with joins.container(border=True, height=290, key="panel-paths"):
        board("both_paths", graph=_both_paths(detail), ons=_on_conditions(detail))
    with rows.container(border=True, height=290, key="panel-differ"):
        board("differing_rows", detail=detail)


def _both_paths(detail: Detail) -> Graph | None:
    kinds: dict[Source, str] = {}
    joins: dict[Pair, str] = {}
    keys: dict[Pair, tuple[str, object]] = {}  # who joined the pair first, and on what
    for side, query in (("gold", detail.gold), ("ours", detail.predicted)):
        for source in {source for scope in _scopes(query) for source in scope.sources}:
            kinds[source] = "both" if source in kinds else side
        for join in {join for scope in _scopes(query) for join in scope.joins}:
            pair, columns = frozenset(join.sources), frozenset(map(frozenset, join.pairs))
            is_shared = keys.setdefault(pair, (side, columns))[0] != side
            joins[pair] = ("both" if keys[pair][1] == columns else "rival") if is_shared else side
    return lay_out(detail.database.schema, dict(sorted(kinds.items())), joins) if kinds else None


def _on_conditions(detail: Detail) -> dict[str, str]:
    """Each ON condition, and whose it is."""
    gold, ours = (
        {" = ".join(sorted(map(".".join, pair))) for pair in (on_pairs(query) if query else ())}
        for query in (detail.gold, detail.predicted)
    )
    whose = {True: "both", False: "gold only"}
    return {on: whose[on in ours] if on in gold else "predicted only" for on in sorted(gold | ours)}


def _scopes(query: Query | None) -> list[Query]:
    return list(query.scopes()) if query else []


def _remarks(book: Notebook, record: Record, tags: Remarks, notes: Remarks) -> None:
    def remove(kind: Any, text: str) -> None:
        book.remove(record.id, kind, text)

    with st.form(f"remarks-{record.id}", clear_on_submit=True, border=False):
        row = st.container(horizontal=True, gap="xsmall")
        hidden: dict[str, Any] = {"label_visibility": "collapsed", "autocomplete": "off"}
        tag = row.text_input("Tag", placeholder="Add a tag", max_chars=60, width=200, **hidden)
        note = row.text_input("Note", placeholder="Add a note", max_chars=MAX_CHARACTERS, **hidden)
        if row.form_submit_button("Save"):
            book.add(record.id, "tag", tag)
            book.add(record.id, "note", note)
            st.rerun()
    board("remarks", remove, tags=tags.get(record.id, ()), notes=notes.get(record.id, ()))
