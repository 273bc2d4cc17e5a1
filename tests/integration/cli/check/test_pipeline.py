import pytest

from tests.integration.cli.check.conftest import (
    CLASSIFIER,
    EXTRACTOR,
    format_config,
    list_findings,
    read_line,
)

DUCKLING = "DucklingEntityExtractor\n    dimensions: [{}]"


@pytest.mark.parametrize(
    ("components", "kind", "expected_line"),
    [
        ([EXTRACTOR, CLASSIFIER], "pipeline-order", EXTRACTOR),
        (["FallbackClassifier", CLASSIFIER], "pipeline-order", "FallbackClassifier"),
        (["EntitySynonymMapper", EXTRACTOR], "pipeline-order", "EntitySynonymMapper"),
        ([EXTRACTOR, "RegexEntityExtractor"], "pipeline-order", EXTRACTOR),
        (["DIETClassifier"], "leftover-component", "DIET"),
        (["DIETClassifier", EXTRACTOR], "leftover-component", "DIET"),
        (["DIETClassifier", CLASSIFIER, EXTRACTOR], "leftover-component", "DIET"),
        (["SpacyEntityExtractor", EXTRACTOR], "leftover-component", "Spacy"),
        ([DUCKLING.format("time"), EXTRACTOR], "leftover-component", "Duckling"),
        (["CountVectorsFeaturizer", CLASSIFIER], "leftover-component", "CountVectors"),
        (["WhitespaceTokenizer"], "missing-component", "WhitespaceTokenizer"),
        ([CLASSIFIER, "FallbackClassifier\n    threshold: 0.7"], "fallback-threshold", "0.7"),
        ([CLASSIFIER, "FallbackClassifier\n    threshold: 0.01"], "fallback-threshold", "0.01"),
        (
            [CLASSIFIER, "FallbackClassifier\n    ambiguity_threshold: 0.6"],
            "fallback-threshold",
            "0.6",
        ),
    ],
)
def test_pipeline_mistake_is_reported_at_its_line(run_check, components, kind, expected_line):
    (finding,) = run_check(config=format_config(*components))
    assert finding["kind"] == kind
    assert expected_line in read_line(finding)


@pytest.mark.parametrize(
    "components",
    [
        [CLASSIFIER, EXTRACTOR, "EntitySynonymMapper", "FallbackClassifier"],
        [CLASSIFIER, "FallbackClassifier", EXTRACTOR],
        [DUCKLING.format("distance") + "\n    url: ${UNSET_VARIABLE}", EXTRACTOR],
        ["CountVectorsFeaturizer", CLASSIFIER, "ResponseSelector"],
        [
            "CountVectorsFeaturizer",
            "DIETClassifier\n    entity_recognition: false",
            EXTRACTOR,
            "FallbackClassifier\n    threshold: 0.7",
        ],
    ],
)
def test_valid_pipeline_has_no_finding(run_check, components):
    assert run_check(config=format_config(*components), domain="entities: [distance]") == []


def test_synonyms_without_mapper_are_reported(run_check):
    findings = run_check(nlu="nlu:\n- synonym: large\n  examples: |\n    - XL\n")
    assert list_findings(findings) == [("missing-component", "EntitySynonymMapper")]


def test_english_encoder_is_reported_for_another_language(run_check):
    config = "language: de\n" + format_config(f"{CLASSIFIER}\n    encoder: multilingual", EXTRACTOR)
    assert list_findings(run_check(config=config)) == [("wrong-encoder", "CZSLEntityExtractor")]
