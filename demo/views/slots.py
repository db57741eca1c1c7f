"""The Slots panel: each choice's likeliest candidates as bars. A click opens a slot, or pins."""

from collections.abc import Collection
from html import escape
from typing import Any, NamedTuple

import streamlit as st

from demo.desk import Desk
from demo.views.board import COLOURS, heading, percent
from demo.views.charts import draw, tint
from sqlsketch.decode.choice import Candidate, Choice
from sqlsketch.prediction import Prediction

_SURE = 0.9
_ROW, _GAP = 23, 5  # pixels
_LONGEST_LABEL = 34


class _Bar(NamedTuple):
    choice: Choice
    candidate: Candidate
    y: float
    is_first: bool
    is_open: bool


def slots_panel(desk: Desk, prediction: Prediction, changed: Collection[str], height: int) -> None:
    asked = [choice for choice in prediction.choices if not choice.forced]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        with st.container(width=56):
            heading("Slots")
        _pickers(desk, asked)
    # The template and the join path have panels of their own.
    bars = _bars([c for c in asked if c.role not in ("template", "path")], desk.selected)

    def clicked() -> None:
        for point in st.session_state["slot-bars"].selection.points[:1]:
            choice, candidate, *_ = bars[point["point_index"]]
            if candidate.label == choice.taken.label:
                desk.act("select", choice.id)
            else:
                desk.selected = choice.id
                desk.pin({choice.id: candidate.label})

    with st.container(height=height, border=False):
        draw(_figure(bars, desk.selected, changed), "slot-bars", "Each slot's candidates", clicked)


def _pickers(desk: Desk, asked: list[Choice]) -> None:
    """These reach every candidate, and do by keyboard what a click on a bar does."""
    state, choices = st.session_state, {choice.id: choice for choice in asked}
    selected = choices.get(desk.selected or "")
    state.update(slot=selected and selected.id, candidate=None)
    st.selectbox(
        "Slot",
        list(choices),
        index=None,
        key="slot",
        placeholder="Click a bar, or pick a slot",
        on_change=lambda: desk.act("select", state.slot),
        label_visibility="collapsed",
    )
    if selected:
        st.selectbox(
            "Candidate to pin",
            [candidate.label for candidate in selected.candidates],
            index=None,
            key="candidate",
            placeholder=f"Pin any of {len(selected.candidates)}",
            on_change=lambda: desk.pin({selected.id: state.candidate} if state.candidate else {}),
            label_visibility="collapsed",
        )


def _in_doubt(choice: Choice) -> bool:
    return choice.pinned or choice.taken.probability < _SURE


def _bars(choices: list[Choice], selected: str | None) -> list[_Bar]:
    """Doubtful slots first, with their rivals; then the sure ones, a line each."""
    bars: list[_Bar] = []
    y = _ROW / 2
    for choice in sorted(choices, key=lambda choice: not _in_doubt(choice)):
        shown = [choice.taken]
        if choice.id == selected:
            shown = list(choice.candidates[:5])
        elif _in_doubt(choice):
            top = enumerate(choice.candidates[:3])
            shown = [each for place, each in top if place < 2 or each.probability >= 0.05]
        shown += [choice.taken] * (choice.rank > len(shown) > 1)
        is_open = len(shown) > 1
        y += _GAP * (is_open and bool(bars) and not bars[-1].is_open)
        for place, candidate in enumerate(shown):
            bars.append(_Bar(choice, candidate, y, place == 0, is_open))
            y += _ROW
        y += _GAP * is_open
    return bars


def _figure(bars: list[_Bar], selected: str | None, changed: Collection[str]) -> dict[str, Any]:
    def is_taken(bar: _Bar) -> bool:
        return bar.candidate.label == bar.choice.taken.label

    def label(bar: _Bar) -> str:
        text = bar.candidate.label
        text = escape(text if len(text) <= _LONGEST_LABEL else "…" + text[-_LONGEST_LABEL:], False)
        if not is_taken(bar):
            return text
        mark = "pinned" if bar.choice.pinned else "changed" if bar.choice.id in changed else ""
        return (f"<b>{text}</b>" if bar.is_open or mark else text) + f"  <i>{mark}</i>"

    def name(choice: Choice) -> str:
        text = "↳" * choice.scope.count("query.") + choice.id.removeprefix(choice.scope)
        text = "↳" * (bool(choice.scope) and text[0] != "↳") + text
        return f"<b>{text}</b>" if choice.id == selected or _in_doubt(choice) else text

    def colour(bar: _Bar) -> str:
        strength = (0.55 if is_taken(bar) else 0.28) if bar.is_open else 0.2
        return tint(COLOURS[bar.choice.clause], strength)

    ys, steady = [bar.y for bar in bars], {"marker": {"opacity": 1}}
    bar = {"type": "bar", "orientation": "h", "y": ys, "width": _ROW - 2, "unselected": steady}
    words = {"type": "scatter", "mode": "text", "y": ys, "hoverinfo": "skip", "cliponaxis": False}
    shares = [bar.candidate.probability for bar in bars]
    hints = ["See what it looked at" if is_taken(each) else "Pin this" for each in bars]
    tracks = [tint("#7d8794", 0.2 if each.choice.id == selected else 0.07) for each in bars]
    height = ys[-1] + _ROW if ys else _ROW
    return {
        "data": [
            bar
            | {
                "x": [1] * len(ys),
                "marker": {"color": tracks},
                "hovertext": hints,
                "hoverinfo": "text",
            },
            bar | {"x": shares, "marker": {"color": [*map(colour, bars)]}, "hoverinfo": "skip"},
            words
            | {"x": [0.012] * len(ys), "text": [*map(label, bars)], "textposition": "middle right"},
            words
            | {
                "x": [0.99] * len(ys),
                "text": [escape(percent(s)) for s in shares],
                "textposition": "middle left",
            },
        ],
        "layout": {
            "height": int(height),
            "barmode": "overlay",
            "barcornerradius": 3,
            "margin": {"l": 148, "r": 0, "t": 0, "b": 0, "pad": 6},
            "xaxis": {"range": [0, 1], "visible": False},
            "yaxis": {
                "range": [height, 0],
                "tickvals": [each.y for each in bars if each.is_first],
                "ticktext": [name(each.choice) for each in bars if each.is_first],
                "tickfont": {"size": 14},
                "showgrid": False,
                "zeroline": False,
            },
        },
    }
