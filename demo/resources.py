"""What all visitors share: the settings, the parsers and the library of databases."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import streamlit as st

import sqlsketch
from sqlsketch import paths
from sqlsketch.corpora.library import Library
from sqlsketch.serve import Settings

if TYPE_CHECKING:
    from sqlsketch.parser import Parser

SETTINGS = Settings(**json.loads(sys.argv[1])) if sys.argv[1:] else Settings()
# A proxy can make any browser look local, so in a room nobody is the host, not even the presenter.
IS_HOST = not SETTINGS.room
DATA = paths.data_folder(Path(SETTINGS.data) if SETTINGS.data else None)


@st.cache_resource(show_spinner=False)
def library() -> Library:
    return Library(DATA)


@st.cache_resource(show_spinner="Loading the model. The first start downloads 90 MB.")
def parsers() -> dict[str, "Parser"]:
    first = sqlsketch.load(checkpoint=SETTINGS.checkpoint, device=SETTINGS.device)
    names = first.checkpoint.model.decoder
    return {name: sqlsketch.Parser(name, first.checkpoint) for name in names}


def parser_called(name: str) -> "Parser":
    if name not in parsers():
        raise sqlsketch.SQLSketchError(f"There is no parser called “{name}” here.")
    return parsers()[name]
