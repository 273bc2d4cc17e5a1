"""Every stored format gives the outputs that release 0.4.0 gave. Never record them again."""

import json

import pytest

from tests.compatibility.messages import ARCHIVE_PATHS, CASES, DIRECTORY, parse_cases

EXPECTED_OUTPUTS = json.loads((DIRECTORY / "expected_outputs.json").read_text("utf-8"))
TOLERANCE = 0.03  # int8 kernels differ between CPUs
THRESHOLDS = (0.2, 0.25)  # all that the archives use


@pytest.fixture(scope="module", params=ARCHIVE_PATHS)
def outputs(request):
    """The actual and the expected outputs of one archive."""
    return parse_cases(ARCHIVE_PATHS[request.param]), EXPECTED_OUTPUTS[request.param]


def is_borderline(entity, other_entities):
    """Whether rounding can decide it: it is near a threshold, or ties with an overlapping span."""
    competing_confidences = [
        other["confidence_entity"]
        for other in other_entities
        if other["start"] < entity["end"] and entity["start"] < other["end"]
    ]
    return any(
        abs(entity["confidence_entity"] - confidence) < TOLERANCE
        for confidence in (*THRESHOLDS, *competing_confidences)
    )


def index_entities(output):
    return {(e["start"], e["end"], e["entity"]): e for e in output["entities"]}


def test_entities_match_the_recording(outputs):
    for name in CASES:
        actual, expected = (index_entities(output[name]) for output in outputs)
        for key in actual.keys() & expected.keys():
            assert actual[key] == pytest.approx(expected[key], abs=TOLERANCE), name
        for entities, others in ((actual, expected), (expected, actual)):
            for key in entities.keys() - others.keys():
                assert is_borderline(entities[key], others.values()), (name, entities[key])


@pytest.mark.parametrize("key", ["intents", "category"])
def test_intent_confidences_match_the_recording(outputs, key):
    for name in CASES:
        actual, expected = (output[name].get(key, {}) for output in outputs)
        assert actual == pytest.approx(expected, abs=TOLERANCE), name
