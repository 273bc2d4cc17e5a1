from rasa_czsl.cli.markup import add_spans
from rasa_czsl.schema import Span


def test_low_confidence_span_gets_review_key():
    spans = [Span(0, 1, "a", 0.9), Span(2, 3, "b", 0.4), Span(4, 5, "c", role="to")]
    assert add_spans("x y z", spans).markup == (
        '[x](a) [y]{"entity": "b", "review": 0.4} [z]{"entity": "c", "role": "to"}'
    )
