import random
from collections import Counter

import pytest

from rasa_czsl.schema import Entity, Example, Intent, Span
from training.benchmarks.suite.cases import (
    HALVES,
    HEADLINE_SOURCES,
    MESSAGES_PER_SOURCE,
    EntityCase,
    IntentCase,
    IntentMessage,
    build_entity_contrast_cases,
    build_intent_contrast_cases,
    parse_annotated_text,
    sample_entity_cases,
)
from training.benchmarks.suite.scoring import (
    IntentPrediction,
    compute_contrast_metrics,
    count_span_outcomes,
    score_entities,
    score_intents,
)


@pytest.mark.parametrize(
    ("predicted", "expected_outcomes"),
    [
        ([Span(5, 10, "city", 0.6)], {"correct"}),
        ([Span(5, 10, "name")], {"wrong_entity"}),
        ([Span(5, 8, "name")], {"wrong_entity"}),
        ([Span(2, 10, "city")], {"wrong_boundary"}),
        ([Span(5, 7, "name"), Span(8, 10, "city")], {"wrong_boundary"}),
        ([], {"missed"}),
        ([Span(0, 5, "city")], {"missed", "spurious"}),
    ],
)
def test_span_outcome_depends_on_overlap_and_entity(predicted, expected_outcomes):
    counts = count_span_outcomes([Span(5, 10, "city")], predicted)
    assert {name for name in +counts if not name.endswith("_count")} == expected_outcomes


def test_headline_weights_six_sources_equally_and_ignores_others():
    example = parse_annotated_text("to [Oslo](city)")
    cases = [
        EntityCase(source, "domain", "selection", {"names": (Entity(source),)}, (example,) * size)
        for size, source in enumerate((*HEADLINE_SOURCES, "sgd"), start=1)
    ]

    def load_extractor(entities):
        return lambda text: [Span(3, 7, "city")] if entities[0].name in ("star", "sgd") else []

    results = score_entities(cases, load_extractor, ["names"])
    assert list(results) == ["selection"]
    assert results["selection"]["names"]["headline"]["f1"] == pytest.approx(100 / 6)
    assert results["selection"]["names"]["headline"]["missed"] == pytest.approx(500 / 6)


def test_f1_penalizes_spurious_spans():
    example = parse_annotated_text("to [Oslo](city)")
    case = EntityCase("star", "domain", "report", {"names": ()}, (example,))
    spans = [Span(0, 2, "city"), Span(3, 7, "city")]
    metrics = score_entities([case], lambda _: lambda _: spans, ["names"])["report"]["names"]
    assert metrics["star"]["f1"] == pytest.approx(200 / 3)
    assert metrics["star"]["spurious"] == 100


def test_intent_metrics_apply_fallback_and_pool_halves():
    predictions = {"a": ("buy", 0.95), "b": ("buy", 0.25), "c": ("buy", 0.25), "d": ("buy", 0.3)}
    messages = {
        "selection": (IntentMessage("a", "buy"), IntentMessage("b", "buy")),
        "report": (IntentMessage("c"), IntentMessage("d")),
    }
    cases = [IntentCase("hint3", "", half, (Intent("buy"),), (), messages[half]) for half in HALVES]
    results = score_intents(cases, lambda intents, examples: predictions.get)
    assert "out_of_scope_recall" not in results["selection"]["hint3"]
    assert results["both"]["hint3"] == pytest.approx(
        {
            "in_scope_accuracy": 100,
            "all_traffic_accuracy": 50,
            "out_of_scope_recall": 50,
            "ece": (0.05 + 0.5 + 0.3) / 4,
            "message_count": 4,
        }
    )


def test_contrast_metrics_allow_another_intent_only_for_negated_messages():
    negated = IntentMessage("", forbidden_intent="cancel")
    near_miss, request = IntentMessage(""), IntentMessage("", "cancel")
    outputs = [("cancel", 0.9), ("cancel", 0.1), ("keep", 0.9), ("keep", 0.1)]
    metrics = compute_contrast_metrics(
        [
            IntentPrediction(message, *output)
            for message in (negated, near_miss, request)
            for output in outputs
        ]
    )
    assert metrics["negated_acted_on"] == 25
    assert metrics["near_misses_acted_on"] == 50
    assert metrics["acted_on"] == 37.5
    assert metrics["requests_lost"] == 75


def test_sampling_is_seeded_and_takes_example_values_from_unscored_records():
    records = [
        {
            "text": f"{number:04d}",
            "intent": None,
            "domain": random.Random(number).choice("ab"),
            "entities": [{"start": 0, "end": 4, "entity": "code"}],
        }
        for number in range(400)
    ]
    cases = list(sample_entity_cases("star", records))
    assert cases == list(sample_entity_cases("star", records))
    scored_texts = {example.text for case in cases for example in case.examples}
    assert len(scored_texts) == MESSAGES_PER_SOURCE
    assert sum(len(case.examples) for case in cases if case.half == "report") == 150
    for case in cases:
        assert case.entities["names"] == (Entity("code"),)
        assert len(set(case.entities["examples"][0].examples) - scored_texts) == 3


def test_annotation_parser_returns_offsets_in_plain_text():
    assert parse_annotated_text("[A](origin) to [Bø](destination)!") == Example(
        "A to Bø!", (Span(0, 1, "origin"), Span(5, 7, "destination"))
    )


def test_entity_contrast_set_annotates_exactly_the_declared_entities():
    cases = list(build_entity_contrast_cases())
    assert len({example.text for case in cases for example in case.examples}) == 300
    for case in cases:
        entities = case.entities["examples"]
        annotated_names = {span.entity for example in case.examples for span in example.spans}
        assert annotated_names == {entity.name for entity in entities}
        assert all(entity.description and len(entity.examples) == 3 for entity in entities)
        assert not any(set(example.text) & set("[]") for example in case.examples)


def test_intent_contrast_set_is_balanced_and_uses_declared_intents():
    cases = list(build_intent_contrast_cases())
    counts = Counter()
    for case in cases:
        names = {intent.name for intent in case.intents}
        assert Counter(e.intent for e in case.training_examples) in ({}, dict.fromkeys(names, 5))
        for message in case.messages:
            assert {message.expected_intent, message.forbidden_intent} <= {None, *names}
            counts[bool(message.expected_intent), bool(message.forbidden_intent)] += 1
    assert counts == {(True, False): 200, (False, True): 100, (False, False): 100}
    assert Counter(case.half for case in cases if case.training_examples) == dict.fromkeys(
        HALVES, 5
    )
