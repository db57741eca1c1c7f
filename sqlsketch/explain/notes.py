"""What a person should know before they trust an answer."""

from sqlsketch.english import listed
from sqlsketch.explain.joins import report_joins
from sqlsketch.ground.literals import Literal
from sqlsketch.prediction import Prediction

LOW_CONFIDENCE = 0.5


def notes_on(prediction: Prediction) -> list[str]:
    notes = ["The model is unsure of this query."] * (prediction.confidence < LOW_CONFIDENCE)
    for value in prediction.values:
        if value.missing:
            offer = f" Did you mean {' or '.join(value.suggestions)}?" * bool(value.suggestions)
            notes.append(missing_text(value) + offer)
    return notes + context_notes(prediction)


def context_notes(prediction: Prediction) -> list[str]:
    """Those about the joins, and about the tables that the model did not see."""
    reports = report_joins(prediction.join_paths, prediction.database)
    notes = [warning for report in reports for warning in report.warnings]
    if unseen := prediction.unseen_tables:
        names = listed(unseen if len(unseen) <= 4 else [*unseen[:3], f"{len(unseen) - 3} more"])
        notes.append(f"The schema is wide, so the model did not see {names}.")
    return notes


def missing_text(value: Literal) -> str:
    return f"“{value.said}” is {value.note}."
