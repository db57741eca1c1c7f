"""A prediction in a lesson, with only the parts that the lesson is about."""

from collections.abc import Collection

from demo.desk import run
from demo.views.answer import phrases
from demo.views.board import board
from demo.views.joins import join_view
from sqlsketch.learn.lesson import Show
from sqlsketch.prediction import Prediction


def exhibit_card(
    prediction: Prediction,
    show: Collection[Show],
    key: str,
    slots: Collection[str] = (),
    link: str = "",
) -> None:
    board(
        "exhibit",
        key=key,
        p=prediction,
        show=show,
        phrases=phrases(prediction),
        slots=[choice for choice in prediction.choices if choice.id in slots],
        joins=join_view(prediction) if "joins" in show else None,
        result=run(prediction.sql, prediction.database) if "rows" in show else None,
        link=link,
    )
