"""The dialogs that the toolbar opens."""

import segno
import streamlit as st

from demo.ask import UPLOAD
from demo.desk import Desk
from demo.resources import IS_HOST, library
from demo.uploads import Upload, hold
from demo.views.board import board, notice
from sqlsketch.corpora.fetch import fetch_greatsql
from sqlsketch.database import Database, Result
from sqlsketch.database.connection import lacks_log
from sqlsketch.database.schema import Field, Table
from sqlsketch.errors import SQLSketchError

_TABLES, _COLUMNS = 12, 60  # drawn at a time
_NO_LOG = (
    "This file is in WAL mode. If a -wal file lies beside it, upload the two together, "
    "or its newest rows are missing."
)


@st.dialog("Schema", width="large")
def schema(database: Database) -> None:
    tables = list(database.schema.tables)
    if len(tables) > _TABLES:
        wanted = st.text_input("Find a table", placeholder=f"Search all {len(tables):,} tables")
        tables = [table for table in tables if wanted.lower() in table.name.lower()]
    peeks: list[tuple[Table, tuple[Field, ...], Result | str]] = []
    for table in tables[:_TABLES]:
        try:
            peeks.append((table, table.fields[:_COLUMNS], database.peek(table.name, 3)))
        except SQLSketchError as error:
            peeks.append((table, table.fields[:_COLUMNS], str(error)))
    keys = {(key.child, name): key for key in database.schema.keys for name in key.child_columns}
    board("schema", peeks=peeks, keys=keys, synthetic=database.synthetic, found=len(tables))


@st.dialog("Add data", width="medium")
def add_data(desk: Desk) -> None:
    # A new key empties the uploader, so that a refused file does not spoil the next try.
    files = st.file_uploader(
        "A SQLite file, a .sql dump, or one or more CSV files",
        accept_multiple_files=True,
        key=f"files-{desk.refusals}",
    )
    if refusal := st.session_state.pop("refusal", None):
        notice(refusal, "error")
    st.caption("Only you can see an upload, and it is removed when you leave.")
    try:
        if st.button("Use this data", type="primary", disabled=not files):
            with st.spinner("Reading it"):
                hold(upload := Upload.of(files))
            desk.open(UPLOAD)
            desk.notices += [_NO_LOG] * lacks_log(upload.database.files[0])
            st.rerun()
        if IS_HOST and not (library().greatsql.present and library().greatsql.has("dev")):
            _fetch(desk)
    except SQLSketchError as error:
        desk.refusals += 1
        st.session_state["refusal"] = str(error)
        st.rerun(scope="fragment")


@st.dialog("Join on your own device")
def invite(address: str) -> None:
    code = segno.make_qr(address).svg_data_uri(scale=12, light="white")
    board("invite", code=code, address=address)


def _fetch(desk: Desk) -> None:
    st.divider()
    st.write("GreatSQL adds 224 databases to the picker, with synthetic rows.")
    if st.button("Download GreatSQL", icon=":material/download:"):
        bar = st.progress(0.0)

        def progress(name: str, done: int, size: int | None) -> None:
            bar.progress(min(done / size, 1.0) if size else 0.0, f"{name}: {done / 1e6:.1f} MB")

        fetch_greatsql(library().greatsql.folder, progress)
        library.clear()
        desk.notices = ["GreatSQL's 224 databases are now in the picker."]
        st.rerun()
