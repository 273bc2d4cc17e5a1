"""Resolves one piece of text to a value of an entity type."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import regex

from rasa_czsl.values.parser import Details, Match, MessageParser, get_dimension

_CLOCK_GRAINS = ("second", "minute", "hour")
_DAY = timedelta(days=1)
_DIGIT = regex.compile(r"\d")
_LETTER = regex.compile(r"\p{L}")
_LEADING_ZERO_HOUR = regex.compile(r"(?<![\d:])0\d(?=:\d\d)")
_DAY_NUMBER = regex.compile(r"(?<!\d)\d\d?(?!\d)")
_DIGIT_SEPARATOR = regex.compile(r"(?<=\d)[.,:/](?=\d)")
_RANGE_HYPHEN = regex.compile(r"(?<=\w)-(?=\d)")


def find_matches(
    parser: MessageParser, text: str, entity_type: str, *, with_latent: bool
) -> list[Match]:
    """The matches of the type's dimension, without those that misread a number."""
    if entity_type == "number":
        text = _RANGE_HYPHEN.sub(";", text)  # not the minus sign of "-4" in "3-4"
    separators = {separator.start() for separator in _DIGIT_SEPARATOR.finditer(text)}
    matches = parser.find_matches(text, get_dimension(entity_type), with_latent=with_latent)
    corrected_matches = []
    for match in matches:
        body = text[match.start : match.end].rstrip(", ")
        if not ({match.start - 1, match.end} & separators or _is_misread_day(body, match.details)):
            details = _apply_leading_zero(body, match.details)
            corrected_matches.append(match._replace(end=match.start + len(body), details=details))
    return corrected_matches


def resolve_text(parser: MessageParser, text: str, entity_type: str) -> Match | None:
    """The value that `text` names, given that it is of `entity_type`. Words around it are ignored.

    None if there are digits outside the value, as "the 45th of March" does not mean March.
    """
    if entity_type == "date" and _DAY_NUMBER.fullmatch(text):
        details = _find_next_day(parser, int(text))
        return Match(0, len(text), details, is_latent=True) if details else None
    matches = find_matches(parser, text, entity_type, with_latent=True)
    if entity_type == "number" and len(matches) > 1:
        return None
    for match in sorted(matches, key=lambda match: (match.is_latent, match.start - match.end)):
        remainder = text[: match.start] + text[match.end :]
        # "20 minutes" is not 20:00.
        is_partial_time = (
            match.is_latent and "values" in match.details and _LETTER.search(remainder)
        )
        if not (is_partial_time or _DIGIT.search(remainder)) and (
            details := _narrow_details(parser, match, entity_type)
        ):
            is_compound = not is_exact_type(match.details, entity_type)
            return match._replace(details=details, is_compound=is_compound)
    return None


def is_exact_type(details: Details, entity_type: str) -> bool:
    """False for a date with a time of day or the reverse, and for an interval of another type."""
    if entity_type == "time":
        return True
    if is_interval(details):
        return False
    if entity_type == "date":
        return not has_clock_time(details)
    return entity_type != "time-of-day" or _recurs_daily(details)


def is_interval(details: Details) -> bool:
    return details.get("type") == "interval"


def get_value(details: Details) -> Any:
    """The entity's `value`, as Rasa's DucklingEntityExtractor derives it."""
    if is_interval(details):
        return {bound: details.get(bound, {}).get("value") for bound in ("to", "from")}
    return details.get("value")


def parse_time(bound: Details) -> datetime:
    """The wall-clock time of a value or of an interval's bound."""
    return datetime.fromisoformat(bound["value"]).replace(tzinfo=None)


def _narrow_details(parser: MessageParser, match: Match, entity_type: str) -> Details | None:
    details = match.details
    if entity_type not in ("date", "time-of-day"):
        return details
    bounds = _list_bounds(details)
    if not has_clock_time(details):
        is_bare_year = match.is_latent and bounds[0]["grain"] == "year"
        return details if entity_type == "date" and not is_bare_year else None
    exceeds_day = parse_time(bounds[-1]) - parse_time(bounds[0]) > _DAY
    if entity_type == "time-of-day":
        return None if exceeds_day else details
    if _recurs_daily(details):
        return None
    midnight = parse_time(bounds[0]).replace(hour=0, minute=0, second=0, microsecond=0)
    return details if exceeds_day else parser.format_time(midnight, "day")


def _list_bounds(details: Details) -> list[Details]:
    return [details[bound] for bound in ("from", "to") if bound in details] or [details]


def has_clock_time(details: Details) -> bool:
    return any(bound.get("grain") in _CLOCK_GRAINS for bound in _list_bounds(details))


def _recurs_daily(details: Details) -> bool:
    """Whether a time names no day. Duckling lists its next three occurrences under `values`."""
    times = [parse_time(_list_bounds(occurrence)[0]) for occurrence in details["values"]]
    return len(times) > 2 and has_clock_time(details) and times[2] - times[0] <= 2 * _DAY


def _is_misread_day(text: str, details: Details) -> bool:
    """Duckling reads the impossible date "February 30" as February 2030."""
    return details.get("grain") == "month" and details["value"][2:4] in _DAY_NUMBER.findall(text)


def _apply_leading_zero(text: str, details: Details) -> Details:
    """Duckling reads "08:45" as the next 8:45, which may be in the evening."""
    hour = _LEADING_ZERO_HOUR.search(text)
    if not hour or "grain" not in details:
        return details
    occurrences = [item for item in details["values"] if parse_time(item).hour == int(hour[0])]
    return details | occurrences[0] if occurrences else details


def _find_next_day(parser: MessageParser, day: int) -> Details | None:
    """Duckling reads a bare number as an hour, never as a day of the month."""
    today = parser.reference_time
    for month_index in range(today.month - (day >= today.day), today.month + 2):
        with suppress(ValueError):
            date = datetime(today.year + month_index // 12, month_index % 12 + 1, day)
            return parser.format_time(date, "day")
    return None
