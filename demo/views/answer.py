"""The card with the marked question, the SQL, its confidence, and what to know about it."""

from itertools import groupby

from demo.desk import Answer, Desk
from demo.views.board import board
from sqlsketch.explain.notes import LOW_CONFIDENCE, context_notes, missing_text
from sqlsketch.explain.places import Word, marked_words, sql_places
from sqlsketch.explain.tokens import tokens_of, unmatched
from sqlsketch.ground.literals import Literal
from sqlsketch.prediction import Prediction

_SURE = 0.8


def answer_card(desk: Desk, answer: Answer, show_clauses: bool, show_sql: bool) -> None:
    prediction, tokens = answer.prediction, tokens_of(answer.prediction.sql)
    selected = prediction.choice(desk.selected or "")
    before = steered_from(desk, answer)
    missing = [
        (
            missing_text(value),
            {text: _reworded(prediction, value, text) for text in value.suggestions},
        )
        for value in prediction.values
        if value.missing
    ]
    board(
        "answer",
        desk.act,
        p=prediction,
        ask=answer.ask,
        phrases=phrases(prediction, desk.selected),
        tokens=tokens,
        selected=selected,
        lit=sql_places(prediction, selected, tokens) if selected else (),
        changed=unmatched(tokens, tokens_of(before.sql)) if before else (),
        verdict="Steered" if answer.ask.pins else confidence_in_words(prediction.confidence),
        missing=missing,
        notes=context_notes(prediction),
        can_undo=desk.can_undo,
        show_clauses=show_clauses,
        show_sql=show_sql,
    )


def steered_from(desk: Desk, answer: Answer) -> Prediction | None:
    """The last prediction, if only a pin or a switch has changed since."""
    last = desk.previous
    return last.prediction if last and last.ask.is_about(answer.ask) else None


def confidence_in_words(confidence: float) -> str:
    return "Unsure" if confidence < LOW_CONFIDENCE else "Likely" if confidence < _SURE else "Sure"


def phrases(prediction: Prediction, selected: str | None = None) -> list[list[tuple[Word, float]]]:
    """Runs of words that are marked alike, each word with the attention that it drew."""
    attention = prediction.attention(selected or "")
    scaled = [share / (max(attention) or 1) for share in attention]
    words = zip(marked_words(prediction), scaled, strict=True)
    return [list(run) for _, run in groupby(words, lambda each: each[0][2:])]


def _reworded(prediction: Prediction, value: Literal, text: str) -> str:
    start, end = value.span or (0, 0)
    return prediction.question[:start] + text + prediction.question[end:]
