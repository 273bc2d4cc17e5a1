import pytest

from rasa_czsl.decoding.span_merging import SpanMerger
from rasa_czsl.schema import Entity, Span


@pytest.mark.parametrize(
    ("text", "known_values", "expected_count"),
    [("蘋果香蕉", (), 1), ("蘋果香蕉", ("蘋果", "香蕉"), 2), ("ab12", (), 2)],
)
def test_adjacent_spans_merge_only_in_unspaced_scripts(text, known_values, expected_count):
    spans = [Span(0, 2, "fruit"), Span(2, 4, "fruit")]
    assert (
        len(SpanMerger([Entity("fruit", lookup=known_values)]).merge_adjacent_spans(text, spans))
        == expected_count
    )
