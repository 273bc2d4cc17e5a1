"""Finds the values at the model's candidate spans, and corrects their boundaries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_czsl.schema import Span
from rasa_czsl.text.words import Word, find_overlapping_words
from rasa_czsl.values.parser import Details, Match, MessageParser
from rasa_czsl.values.ranges import borrow_unit, choose_half_of_day, split_interval
from rasa_czsl.values.resolution import (
    find_matches,
    get_value,
    has_clock_time,
    is_exact_type,
    is_interval,
    resolve_text,
)

_CONTEXT_PADDING = 1  # words on each side of the candidates
_MAX_CONTEXT_WORDS = 8  # on each side of a candidate, as Duckling's cost grows exponentially
_MAX_RANGE_GAP = 2  # words between two parts: "to the"
_DASHES = "-\u2013"
_NARROW_TYPES = ("date", "time-of-day")
_TYPES_WITH_UNITS = (*_NARROW_TYPES, "amount-of-money", "duration", "time")


@dataclass
class Value:
    start: int
    end: int
    details: Details | None = None  # None: the text does not resolve
    is_latent: bool = True
    is_compound: bool = False
    is_range_part: bool = False
    starts_range: bool = False

    @property
    def is_single(self) -> bool:
        return self.details is not None and not is_interval(self.details)

    @classmethod
    def from_match(cls, match: Match, offset: int) -> Value:
        return cls(
            offset + match.start,
            offset + match.end,
            match.details,
            match.is_latent,
            match.is_compound,
        )


Extent = Span | Value


def is_overlapping(first: Extent, second: Extent) -> bool:
    return first.start < second.end and second.start < first.end


@dataclass(frozen=True)
class ValueFinder:
    """For one entity type in one message."""

    parser: MessageParser
    text: str
    words: Sequence[Word]
    entity_type: str
    candidates: Sequence[Span]  # of this type, by descending confidence
    other_spans: Sequence[Span]  # the selected spans of other types, which completion must not take
    splits_ranges: bool  # the bot can tell two values of this type apart

    def find_values(self) -> list[Value]:
        """Disjoint values, in order. Where candidates overlap, the most confident one decides."""
        values: list[Value] = []
        for candidate in self.candidates:
            if self.parser.has_timed_out:
                break
            if not any(is_overlapping(candidate, value) for value in values):
                values += self._resolve_candidate(candidate, values)
        values.sort(key=lambda value: value.start)
        if self.entity_type in _TYPES_WITH_UNITS:
            for first, second in pairwise(values):
                self._share_unit(first, second)
        return values

    def _resolve_candidate(self, candidate: Span, found_values: Sequence[Value]) -> list[Value]:
        start, end = self._find_context(candidate, found_values)
        matches = find_matches(
            self.parser, self.text[start:end], self.entity_type, with_latent=False
        )
        for match in matches:  # the usual case needs no second request
            whole = Value.from_match(match, start)
            is_same_span = (whole.start, whole.end) == (candidate.start, candidate.end)
            if is_same_span and whole.is_single and is_exact_type(match.details, self.entity_type):
                return [whole]
        value = self._resolve_offsets(candidate.start, candidate.end)
        for match in matches:
            whole = Value.from_match(match, start)
            if not (whole.start <= value.start and value.end <= whole.end):
                continue
            if parts := self._split_range(whole, value):
                return parts
            if value.details and get_value(value.details) == get_value(match.details):
                value.is_latent = False  # "at" confirms "6", but is no part of it
            elif is_exact_type(match.details, self.entity_type) and not any(
                is_overlapping(span, whole) and not is_overlapping(span, candidate)
                for span in self.other_spans
            ):
                return [whole]
        if not value.details:
            return next(self._list_splits(value), [value])
        return [self._trim_value(value) if value.is_compound and value.is_single else value]

    def _resolve_offsets(self, start: int, end: int) -> Value:
        match = resolve_text(self.parser, self.text[start:end], self.entity_type)
        return Value.from_match(match, start) if match else Value(start, end)

    def _find_context(self, candidate: Span, found_values: Sequence[Value]) -> tuple[int, int]:
        """The offsets of `candidate`, extended over nearby candidates as far as words are free."""
        indices = find_overlapping_words(self.words, candidate.start, candidate.end)
        barriers: list[Extent] = [*found_values]
        numbers = []  # the model may have taken the start of "14 to 22 February" for a quantity
        for span in self.other_spans:
            gap = self._get_words(span.end, candidate.start) if span.end < candidate.start else ()
            if len(gap) == 1 and self.text[span.start : span.end].isdecimal():
                numbers.append(span)
            elif not is_overlapping(span, candidate):
                barriers.append(span)

        def is_covered(index: int, extents: Sequence[Extent]) -> bool:
            return any(extent.start <= self.words[index].start < extent.end for extent in extents)

        def extend_boundary(boundary: int, step: int) -> int:
            last_covered = boundary
            for index in range(boundary + step, boundary + step * (_MAX_CONTEXT_WORDS + 1), step):
                if not 0 <= index < len(self.words) or is_covered(index, barriers):
                    break
                if is_covered(index, [*self.candidates, *numbers]):
                    last_covered = index
                elif abs(index - last_covered) > _MAX_RANGE_GAP:
                    break
                if abs(index - last_covered) <= _CONTEXT_PADDING:
                    boundary = index
            return boundary

        first, last = extend_boundary(indices[0], -1), extend_boundary(indices[-1], 1)
        return self.words[first].start, self.words[last].end

    def _trim_value(self, value: Value) -> Value:
        """Of "tomorrow at 6pm", a date keeps only "tomorrow", and a time of day only "at 6pm"."""
        words = self._get_words(value.start, value.end)
        for count in range(1, len(words)):
            for start, end in (
                (value.start, words[-count - 1].end),
                (words[count].start, value.end),
            ):
                text = self.text[start:end]
                for match in find_matches(self.parser, text, self.entity_type, with_latent=False):
                    if is_exact_type(match.details, self.entity_type):
                        return Value(start + match.start, start + match.end, value.details, False)
        return value

    def _split_range(self, whole: Value, value: Value) -> list[Value] | None:
        """The two ends of the interval `whole`, unless `value` should be all of it."""
        if not (bounds := split_interval(self.parser, whole.details or {})):
            return None
        has_partner = any(
            is_overlapping(span, whole) and not is_overlapping(span, value)
            for span in self.candidates
        )
        # Actions written for Duckling expect an interval, so its own types need both conditions.
        combine = any if self.entity_type in _NARROW_TYPES else all
        if not combine([has_partner, self.splits_ranges]):
            return None
        if not (parts := next(self._list_splits(whole), None)):
            return None
        for part, details in zip(parts, bounds, strict=True):
            part.details, part.is_range_part = details, True
        parts[0].starts_range = True
        return parts

    def _list_splits(self, whole: Value) -> Iterator[list[Value]]:
        """The pairs of single values that one word connects in `whole`: "14 or 15 March"."""
        words = self._get_words(whole.start, whole.end)
        for index, connector in enumerate(words[1:-1], 1):
            if connector.is_attached and connector.text not in _DASHES:
                continue
            second = self._resolve_offsets(words[index + 1].start, whole.end)
            if not second.is_single or second.start != words[index + 1].start:
                continue
            first = self._resolve_offsets(whole.start, words[index - 1].end)
            if not first.is_single and index > 1:  # skip a word such as "from"
                first = self._resolve_offsets(words[1].start, words[index - 1].end)
            details = first.details or self._borrow_unit(first, second)
            if (
                details
                and first.end == words[index - 1].end
                and _is_same_kind(details, second.details or {})
                and not self._resolve_offsets(connector.start, connector.end).details
            ):
                yield [first, second]

    def _share_unit(self, first: Value, second: Value) -> None:
        """Give a bare number the month, the half of the day or the unit of its neighbor."""
        gap_word_count = len(self._get_words(first.end, second.start))
        if first.is_latent == second.is_latent or not 0 < gap_word_count <= _MAX_RANGE_GAP:
            return
        bare, full = (first, second) if first.is_latent else (second, first)
        if first.starts_range and first.details and second.details:
            if bare is first and has_clock_time(first.details):
                first.details = choose_half_of_day(self.parser, first.details, second.details)
        elif details := self._borrow_unit(bare, full):
            bare.details, bare.is_latent = details, bool(bare.details)

    def _borrow_unit(self, bare: Value, full: Value) -> Details | None:
        texts = self.text[bare.start : bare.end], self.text[full.start : full.end]
        return borrow_unit(self.parser, *texts, self.entity_type)

    def _get_words(self, start: int, end: int) -> Sequence[Word]:
        indices = find_overlapping_words(self.words, start, end)
        return self.words[indices.start : indices.stop]


def _is_same_kind(first: Details, second: Details) -> bool:
    """False for "tomorrow at 6" and "30th of February", which are one value or none."""
    is_same_grain = first.get("grain") == second.get("grain")
    return not is_interval(first) and (is_same_grain or all(map(has_clock_time, (first, second))))
