"""Resolves the two parts of a range, each of which may leave something to the other."""

from __future__ import annotations

from datetime import timedelta

import regex

from rasa_czsl.values.parser import Details, MessageParser
from rasa_czsl.values.resolution import parse_time, resolve_text

_NUMBER = r"\d++(?:[.,:]\d++)*+"
_BARE_NUMBER = regex.compile(rf"(?:\p{{L}}+ )?({_NUMBER})\p{{L}}*\.?|(\p{{L}}+)")
_FIRST_NUMBER = regex.compile(rf"^\D*+\K{_NUMBER}(?![/-]\d)|^\p{{L}}+(?= \D*$)")
_HALF_DAY = timedelta(hours=12)
_GRAIN_DURATIONS = {
    grain: timedelta(**{f"{grain}s": 1}) for grain in ("second", "minute", "hour", "day", "week")
}


def split_interval(parser: MessageParser, interval: Details) -> list[Details] | None:
    """The details of the first and the last value in `interval`, if it has both."""
    if not {"from", "to"} <= interval.keys():
        return None
    if "values" not in interval:  # not a time
        return [interval[bound] | {"type": "value"} for bound in ("from", "to")]
    # On a Wednesday, Duckling's first choice for "Monday to Friday" has already begun.
    today = parser.reference_time.date()
    upcoming = (item for item in interval["values"] if parse_time(item["from"]).date() >= today)
    interval = next(upcoming, interval)
    grain = interval["to"]["grain"]
    if grain != interval["from"]["grain"] or grain not in _GRAIN_DURATIONS:
        return None
    last_time = parse_time(interval["to"]) - _GRAIN_DURATIONS[grain]  # `to` is exclusive
    return [parser.format_time(time, grain) for time in (parse_time(interval["from"]), last_time)]


def choose_half_of_day(parser: MessageParser, start: Details, end: Details) -> Details:
    """The latest time before `end` that a 12-hour clock shows as `start`: "11 to 1pm"."""
    length = (parse_time(end) - parse_time(start)) % _HALF_DAY or _HALF_DAY
    return parser.format_time(parse_time(end) - length, start["grain"])


def borrow_unit(
    parser: MessageParser, text: str, neighbor_text: str, entity_type: str
) -> Details | None:
    """Resolve the bare number in `text` in place of the neighbor's: "14" as in "22 February"."""
    number, neighbor_number = _BARE_NUMBER.fullmatch(text), _FIRST_NUMBER.search(neighbor_text)
    if not (number and neighbor_number):
        return None
    start, end = neighbor_number.span()
    full_text = f"{neighbor_text[:start]}{number[1] or number[2]}{neighbor_text[end:]}"
    match = resolve_text(parser, full_text, entity_type)
    return match.details if match and match.start <= start < match.end else None
