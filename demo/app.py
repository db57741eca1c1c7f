"""The entry point, which runs before each page. Start it with `sqlsketch demo`."""

from pathlib import Path

import streamlit as st

from demo.views.board import notice, style_sheet
from sqlsketch.errors import SQLSketchError

_LOGO = Path(__file__).parent / "static"

st.set_page_config("SQLSketch", str(_LOGO / "icon.svg"), layout="wide")
st.logo(str(_LOGO / "logo.svg"), size="large")
st.html(style_sheet())
pages = [
    st.Page("screens/ask.py", title="Ask", default=True),
    st.Page("screens/compare.py", title="Compare"),
    st.Page("screens/learn.py", title="Learn"),
    st.Page("screens/errors.py", title="Errors"),
]
try:
    st.navigation(pages, position="top").run()
except SQLSketchError as error:
    notice(str(error), "error")
