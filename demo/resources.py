"""What all visitors share: the settings, the parsers and the library of databases."""

import json
import sys
from pathlib import Path

import streamlit as st

import sqlsketch
from sqlsketch import paths
from sqlsketch.corpora.library import Library
from sqlsketch.parser import BASELINES, Parser
from sqlsketch.serve import Settings

SETTINGS = Settings(**json.loads(sys.argv[1])) if sys.argv[1:] else Settings()
# A proxy can make any browser look local, so in a room nobody is the host, not even the presenter.
IS_HOST = not SETTINGS.room
DATA = paths.data_folder(Path(SETTINGS.data) if SETTINGS.data else None)


@st.cache_resource(show_spinner=False)
def library() -> Library:
    return Library(DATA)


@st.cache_resource(show_spinner="Loading the model. The first start downloads 90 MB.")
def parsers() -> dict[str, Parser]:
    first = sqlsketch.load(checkpoint=SETTINGS.checkpoint, device=SETTINGS.device)
    folder, names = first.checkpoint.folder, first.checkpoint.config.labels
    return {name: sqlsketch.load(name, checkpoint=folder, device=SETTINGS.device) for name in names}


def parser_names() -> list[str]:
    """The baselines come last. They are for comparing, so the Ask page leaves them out."""
    return list(dict.fromkeys([*parsers(), *BASELINES]))


def parser_called(name: str) -> Parser:
    if name not in parser_names():
        raise sqlsketch.SQLSketchError(f"There is no parser called “{name}” here.")
    return parsers().get(name) or _baseline(name)


@st.cache_resource(show_spinner="Loading the baselines")
def _baseline(name: str) -> Parser:
    return sqlsketch.load(name, device=SETTINGS.device)
