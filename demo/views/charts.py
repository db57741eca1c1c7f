"""Plotly figures. Plotly reads its labels as HTML, so each one is escaped."""

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st

from demo.views.board import COLOURS
from sqlsketch.database import Result
from sqlsketch.evaluate.statistics import Share
from sqlsketch.explain.rows import Shape, cell_text

Figure = dict[str, Any]

_BLUE = COLOURS["select"]
_MARGIN = {"l": 4, "r": 8, "t": 4, "b": 4}


def tint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"


def draw(figure: Figure, key: str, alt: str, clicked: Callable[[], None] | None = None) -> None:
    layout = figure["layout"]
    layout |= {"showlegend": False, "dragmode": False, "font": {"size": 15}}
    layout |= dict.fromkeys(("paper_bgcolor", "plot_bgcolor"), "rgba(0,0,0,0)")
    for axis in ("xaxis", "yaxis"):
        layout.setdefault(axis, {})["fixedrange"] = True
    st.plotly_chart(
        figure,
        key=key,
        alt=alt,
        config={"displayModeBar": False},
        on_select=clicked or "ignore",
        selection_mode="points",
    )


def result_figure(result: Result, shape: Shape, height: int) -> Figure:
    *_, x_name, y_name = (escape(name, False) for name in result.columns)
    ys = [row[-1] for row in result.rows]
    labels = [escape(" ".join(map(cell_text, row[:-1])), False) for row in result.rows]
    trace: Figure = {"y": ys, "marker": {"color": _BLUE}}
    xaxis: Figure = {"title": {"text": x_name, "standoff": 4}}
    if shape == "bar":  # by place, so that two rows with one label stay two bars
        trace |= {"type": "bar", "hovertext": labels, "hoverinfo": "text+y"}
        xaxis = {"tickvals": list(range(len(ys))), "ticktext": labels}
    else:
        points = sorted(result.rows)
        trace |= {"x": [row[0] for row in points], "y": [row[1] for row in points]}
        trace |= {"type": "scatter", "mode": "lines+markers" if shape == "line" else "markers"}
    yaxis = {"title": {"text": y_name, "standoff": 4}}
    layout = {"height": height, "margin": _MARGIN, "xaxis": xaxis, "yaxis": yaxis}
    return {"data": [trace], "layout": layout}


def reliability_figure(bins: list[tuple[float, Share]]) -> Figure:
    shares = [share for _, share in bins]
    whiskers = {
        "array": [share.interval[1] - share.value for share in shares],
        "arrayminus": [share.value - share.interval[0] for share in shares],
        "thickness": 1,
    }
    ideal: Figure = {"x": [0, 1], "y": [0, 1], "mode": "lines", "hoverinfo": "skip"}
    ideal["line"] = {"dash": "dot", "color": COLOURS["structure"], "width": 1}
    measured: Figure = {"x": [mean for mean, _ in bins], "y": [share.value for share in shares]}
    measured |= {"mode": "markers", "marker": {"color": _BLUE, "size": 9}, "error_y": whiskers}
    measured |= {"hovertext": [*map(str, shares)], "hoverinfo": "text"}
    axis = {"range": [-0.02, 1.03], "tickformat": ".0%"}
    axes = {"xaxis": axis | {"title": "Confidence"}, "yaxis": axis | {"title": "Right"}}
    return {"data": [ideal, measured], "layout": {"height": 320, "margin": _MARGIN, **axes}}
