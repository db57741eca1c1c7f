"""The Results panel."""

import streamlit as st

from demo.desk import Answer
from demo.views.board import board, heading, notice
from demo.views.charts import draw, result_figure
from sqlsketch.database import Result
from sqlsketch.explain.rows import count_text, shape_of
from sqlsketch.explain.steps import emptied_by, explain
from sqlsketch.spreadsheet import to_csv


def results_panel(answer: Answer, height: int) -> None:
    prediction, result = answer.prediction, answer.result
    if isinstance(result, str):
        heading("Results")
        notice(result, "error")
        return
    shape = shape_of(result)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        heading("Results", summary(result) + " · synthetic rows" * prediction.database.synthetic)
        as_chart = shape and st.toggle("Chart", key="as-chart")
        if result.rows:
            download(result, "results")
    if not result.rows:
        step = emptied_by(explain(prediction.answer.runnable, prediction.database))
        blame = f" None are left after step {step.number}: {step.text}" if step else ""
        notice("The query ran and found no rows." + blame)
    elif shape and as_chart:
        draw(result_figure(result, shape, height), "result-chart", "The rows as a chart")
    else:
        board("results", result=result, height=height)


def summary(result: Result) -> str:
    return f"{count_text(result)} in {max(result.seconds * 1000, 0.1):,.1f} ms"


def download(result: Result, key: str) -> None:
    st.download_button(
        "CSV",
        lambda: to_csv(result.columns, result.rows),
        f"first-{len(result.rows)}-rows.csv" if result.truncated else "results.csv",
        "text/csv",
        key=f"download-{key}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )
