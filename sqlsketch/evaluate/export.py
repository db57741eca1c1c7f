"""A slice of a run as CSV, as JSON, or as one HTML file that opens offline."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment

from sqlsketch.evaluate.flags import FLAGS
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.run import Run
from sqlsketch.evaluate.slices import Slicer
from sqlsketch.evaluate.summary import summarise
from sqlsketch.spreadsheet import to_csv

Remarks = Mapping[str, Sequence[str]]  # tags or notes, by the example's id


def json_export(records: Sequence[Record], tags: Remarks, notes: Remarks) -> bytes:
    rows = [_row(record, tags, notes) for record in records]
    return json.dumps(rows, ensure_ascii=False, indent=1).encode()


def csv_export(records: Sequence[Record], tags: Remarks, notes: Remarks) -> bytes:
    rows = [_row(record, tags, notes) for record in records]
    cells = (["; ".join(x) if isinstance(x, list) else x for x in row.values()] for row in rows)
    return to_csv(list(rows[0]) if rows else [], cells)


def html_report(
    run: Run,
    records: Sequence[Record],
    tags: Remarks | None = None,
    notes: Remarks | None = None,
    filters: Mapping[str, str] | None = None,
) -> str:
    template = Path(__file__).with_name("report.html").read_text("utf-8")
    slicer = Slicer(records, tags or {})
    return (
        Environment(autoescape=True)
        .from_string(template)
        .render(
            run=run,
            filters=filters or {},
            total=len(records),
            summary=summarise(records),
            worst=slicer.worst(),
            errors=[record for record in slicer.narrowed({}) if not record.right],
            flags=FLAGS,
            tags=tags or {},
            notes=notes or {},
        )
    )


def _row(record: Record, tags: Remarks, notes: Remarks) -> dict[str, object]:
    return {
        "id": record.id,
        "database": record.database,
        "question": record.question,
        "gold": record.gold,
        "predicted": record.sql,
        "right": record.right,
        "exact_match": record.exact,
        "right_rows": record.rows,
        "confidence": record.confidence,
        "hardness": record.hardness,
        "cause": record.cause.names if record.cause else [],
        "repair": str(record.cause or ""),
        "flags": record.flags,
        "tags": list(tags.get(record.id, ())),
        "notes": list(notes.get(record.id, ())),
    }
