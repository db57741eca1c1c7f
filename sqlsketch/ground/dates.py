"""A comparison with a period, as conditions on the way that a column stores its dates."""

from calendar import timegm
from collections.abc import Sequence
from datetime import date

from sqlsketch.database.schema import Field
from sqlsketch.ground.literals import EQUALITIES
from sqlsketch.ground.periods import Period
from sqlsketch.query.tree import Condition, Filter, Operator, Value, combine

# LIKE patterns for a month, or a day of it, in any year.
_ANY_YEAR = {
    "plain": "____-{month}-{day}",
    "timestamp": "____-{month}-{day}%",
    "compact": "____{month}{day}",
    "day_first": "{day}_{month}_____",
    "month_first": "{month}_{day}_____",
}


def with_years(periods: Sequence[Period], operator: Operator, field: Field) -> list[Period]:
    """A range shares its year. A bare "in March" stays open, where LIKE can say so."""
    if operator in EQUALITIES and field.storage in _ANY_YEAR and not periods[-1].has_year:
        return list(periods)
    year = next((each for each in periods if each.has_year), periods[0]).start.year
    dated = [each if each.has_year else each.in_year(year) for each in periods]
    if operator == "BETWEEN" and dated[0].start > dated[1].start:  # November to February
        if not periods[0].has_year:
            dated[0] = dated[0].in_year(year - 1)
        elif not periods[1].has_year:
            dated[1] = dated[1].in_year(year + 1)
    return dated


def date_filter(test: Condition, periods: Sequence[Period], field: Field) -> Filter | None:
    """Ranges are half open, so that the evening of the last day is inside."""

    def compare(operator: Operator, day: date) -> Condition:
        return Condition(test.term, operator, (Value(_stored(day, field)),))

    def in_any_year(operator: Operator, period: Period) -> Condition:
        day = f"{period.start:%d}" if period.start == period.last else "__"
        pattern = _ANY_YEAR[field.storage].format(month=f"{period.start:%m}", day=day)
        return Condition(test.term, operator, (Value(pattern),))

    def inside(period: Period) -> Filter | None:
        if not period.has_year:
            return in_any_year("LIKE", period)
        return combine("AND", compare(">=", period.start), compare("<", period.end))

    def outside(period: Period) -> Filter | None:
        if not period.has_year:
            return in_any_year("NOT LIKE", period)
        return combine("OR", compare("<", period.start), compare(">=", period.end))

    # Where each period is one stored value, a day or a year, the operator can stay.
    starts = [_stored(period.start, field) for period in periods]
    lasts = [_stored(period.last, field) for period in periods]
    if field.storage == "plain" and starts == lasts and all(p.has_year for p in periods):
        return Condition(test.term, test.operator, tuple(map(Value, starts)))
    first = periods[0]
    match test.operator:
        case "=" | "IN":
            return combine("OR", *map(inside, periods))
        case "!=" | "NOT IN":
            return combine("AND", *map(outside, periods))
        case "BETWEEN":
            return inside(Period(first.start, periods[1].end))
        case "<" | ">=":
            return compare(test.operator, first.start)
        case "<=":
            return compare("<", first.end)
        case _:
            return compare(">=", first.end)


def _stored(day: date, field: Field) -> str | int:
    """The writer rearranges day-first and month-first columns to match an ISO date."""
    if field.kind == "number":
        return day.year
    if field.storage == "compact":
        return int(f"{day:%Y%m%d}")
    if field.storage in ("epoch", "epoch_ms"):
        return timegm(day.timetuple()) * (1000 if field.storage == "epoch_ms" else 1)
    return day.isoformat()
