"""What a person should know before they trust an answer."""

import re

from sqlsketch.confidence import unused_values
from sqlsketch.english import listed
from sqlsketch.explain.joins import report_joins
from sqlsketch.ground.literals import Literal
from sqlsketch.prediction import Prediction

LOW_CONFIDENCE = 0.5
# What people ask for that no Query can say. A column of that name is no such case.
_BEYOND = {
    "a share of rows": r"\b(what|the) (percent|percentage|share|proportion|fraction)(?= of\b)",
    "a median": r"\bmedian\b",
    "totals by a part of a date": r"\b(per|by|each|every) (week|month|quarter|year)\b",
}


def notes_on(prediction: Prediction) -> list[str]:
    if prediction.failure:
        return []
    notes = ["The model is unsure of this query."] * (prediction.confidence < LOW_CONFIDENCE)
    for value in prediction.values:
        if value.missing:
            offer = f" Did you mean {' or '.join(value.suggestions)}?" * bool(value.suggestions)
            notes.append(missing_text(value) + offer)
    return notes + context_notes(prediction)


def context_notes(prediction: Prediction) -> list[str]:
    """Those about the joins, and about what the model left out, cannot say or did not see."""
    reports = report_joins(prediction.join_paths, prediction.database)
    notes = [warning for report in reports for warning in report.warnings]
    if unused := unused_values(prediction.beam[0], prediction.linking):
        notes.append(f"The query makes no use of {listed([f'“{x}”' for x in unused], 'or')}.")
    linking = prediction.linking
    linked = [linking.question.characters(link.span) for link in linking.links]
    for what, wording in _BEYOND.items():
        found = re.search(wording, prediction.question, re.IGNORECASE)
        if found and not any(start < found.end() <= end for start, end in linked):
            notes.append(f"SQLSketch cannot work out {what}, so this may answer another question.")
    if unseen := prediction.unseen_tables:
        names = listed(unseen if len(unseen) <= 4 else [*unseen[:3], f"{len(unseen) - 3} more"])
        notes.append(f"The schema is wide, so the model did not see {names}.")
    return notes


def missing_text(value: Literal) -> str:
    return f"“{value.said}” is {value.note}."
