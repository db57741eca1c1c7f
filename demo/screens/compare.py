"""One question through every parser, side by side."""

from demo.ask import Ask
from demo.desk import Answer, answer_to, linked_desk
from demo.resources import parser_called, parser_names
from demo.views.answer import confidence_in_words
from demo.views.board import board, notice
from demo.views.toolbar import examples, toolbar
from sqlsketch.database import Result
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.explain.notes import notes_on
from sqlsketch.explain.tokens import align


def _standing(answer: Answer, first: Answer) -> str:
    """How its rows stand to the first parser's."""
    ours, theirs = answer.result, first.result
    if answer.prediction.failure:
        return "invalid"
    if not isinstance(ours, Result) or not isinstance(theirs, Result):
        return "other"
    ordered = bool(answer.prediction.query.order_by and first.prediction.query.order_by)
    return "same" if same_rows(ours.rows, theirs.rows, ordered) else "other"


def _page() -> None:
    desk = linked_desk()
    toolbar(desk, steering=False)
    examples(desk, steering=False)
    names = parser_names()
    answers = [answer_to(Ask(desk.ask.database, desk.ask.question, name)) for name in names]
    predictions = [answer.prediction for answer in answers]
    if warning := predictions[0].warning:
        notice(f"{warning} These are only the parsers' best guesses.", "warning")
    board(
        "compare",
        answers=answers,
        titles=[parser_called(name).decoding.title for name in names],
        standings=[_standing(answer, answers[0]) for answer in answers],
        verdicts=[confidence_in_words(prediction.confidence) for prediction in predictions],
        clauses=align([prediction.sql for prediction in predictions]),
        notes=list(map(notes_on, predictions)),
        cut=any(isinstance(each.result, Result) and each.result.truncated for each in answers),
    )


_page()
