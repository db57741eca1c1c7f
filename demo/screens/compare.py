"""One question through every parser, side by side."""

from demo.ask import Ask
from demo.desk import answer_to, linked_desk
from demo.resources import parsers
from demo.views.answer import confidence_in_words
from demo.views.board import board, notice
from demo.views.toolbar import examples, toolbar
from sqlsketch.database import Result
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.explain.notes import notes_on
from sqlsketch.explain.tokens import align


def _page() -> None:
    desk = linked_desk()
    toolbar(desk, steering=False)
    examples(desk, steering=False)
    answers = [answer_to(Ask(desk.ask.database, desk.ask.question, name)) for name in parsers()]
    predictions = [answer.prediction for answer in answers]
    if warning := predictions[0].warning:
        notice(f"{warning} These are only the parsers' best guesses.", "warning")
    results = [answer.result for answer in answers if isinstance(answer.result, Result)]
    ordered = all(prediction.query.order_by for prediction in predictions)
    agree = all(same_rows(result.rows, results[0].rows, ordered) for result in results)
    board(
        "compare",
        answers=answers,
        titles=[parser.decoding.title for parser in parsers().values()],
        verdicts=[confidence_in_words(prediction.confidence) for prediction in predictions],
        clauses=align([prediction.sql for prediction in predictions]),
        notes=list(map(notes_on, predictions)),
        agree=agree and len(results) == len(answers),
        cut=any(result.truncated for result in results),
    )


_page()
