"""HTML from templates. They escape every value, and nothing here passes through Markdown."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sqlsketch.explain.rows import cell_text, count_text, counted
from sqlsketch.explain.tokens import tokens_of, unmatched

_DEMO = Path(__file__).parent.parent

# From the Okabe-Ito palette, which colour-blind people can tell apart.
_FILTER, _SORT = "#e06c1a", "#c9a100"
COLOURS = {"select": "#1f87cf", "from": "#0aa37a", "group": "#c765a8", "structure": "#7d8794"}
COLOURS |= {"where": _FILTER, "having": _FILTER, "filter": _FILTER, "order": _SORT, "limit": _SORT}


def percent(share: float) -> str:
    """Never rounds a doubt away, nor a chance."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def _action(*arguments: Any) -> Markup:
    return Markup('data-action="{}"').format(json.dumps(arguments))


_TEMPLATES = Environment(
    loader=FileSystemLoader(_DEMO / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(action=_action, zip=zip, unmatched=unmatched)
_TEMPLATES.filters.update(
    percent=percent, cell=cell_text, counted=counted, count_text=count_text, tokens=tokens_of
)
_BOARD = st.components.v2.component(
    "board",
    html='<div class="board"></div>',
    js=(_DEMO / "static" / "board.js").read_text("utf-8"),
    isolate_styles=False,
)


def board(
    template: str, act: Callable[..., None] | None = None, key: str | None = None, **values: Any
) -> None:
    """`act` is called with the arguments of a clicked `action(...)` before the page runs again."""
    key = f"board-{key or template}"

    def clicked() -> None:
        if act and (arguments := st.session_state[key].get("action")):
            act(*arguments)

    html = _TEMPLATES.get_template(f"{template}.html").render(values)
    _BOARD(data={"html": html}, key=key, on_action_change=clicked)


def notice(text: str, kind: Literal["info", "success", "warning", "error"] = "info") -> None:
    st.html(Markup('<p class="notice {}" role="status">{}</p>').format(kind, text))


def heading(title: str, aside: str = "") -> None:
    st.html(Markup('<h2 class="title">{} <small>{}</small></h2>').format(title, aside))


@cache
def style_sheet() -> str:
    colours = "".join(f".{clause} {{ --clause: {colour}; }}" for clause, colour in COLOURS.items())
    sheets = (path.read_text("utf-8") for path in sorted((_DEMO / "static").glob("*.css")))
    return f"<style>{colours}{''.join(sheets)}</style>"
