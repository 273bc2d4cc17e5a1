"""Email addresses and URLs are never extracted in part."""

import random

import pytest

from rasa_czsl.extractor import Extractor
from rasa_czsl.schema import DialogueContext, Entity
from tests.helpers import extract_pairs
from tests.unit.decoding.test_addresses import ADDRESSES

DESCRIBED = [Entity("email", "email address"), Entity("website", "address of a web page")]
WITH_EXAMPLES = [Entity("email", "", ("a@example.com",)), Entity("website", "", ("example.com",))]


@pytest.mark.parametrize("entities", [DESCRIBED, WITH_EXAMPLES], ids=["described", "examples"])
def test_address_is_extracted_as_one_span(pretrained_model, entities):
    extractor = Extractor(pretrained_model, entities)
    assert extract_pairs(extractor, f"my address is {ADDRESSES[0]}.") == [(ADDRESSES[0], "email")]
    assert extract_pairs(extractor, f"see {ADDRESSES[2]}, then reply") == [
        (ADDRESSES[2], "website")
    ]


def test_no_candidate_starts_or_ends_inside_an_address(pretrained_model):
    rng, candidate_count = random.Random(0), 0
    extractor = Extractor(pretrained_model, [*DESCRIBED, Entity("city", "a town", ("paris",))])
    for address in [*ADDRESSES, "https://example.com" + "/paris" * 40] * 2:
        prefix = "we like it here " * rng.randrange(20) + "see "
        text = f"{prefix}{address} in Porto" + " and so on" * rng.randrange(20)
        inner_offsets = range(len(prefix) + 1, len(prefix + address))
        _, candidates = extractor.extract_with_candidates(text, DialogueContext(), 1e-4)
        assert not [
            span for span in candidates if span.start in inner_offsets or span.end in inner_offsets
        ]
        candidate_count += len(candidates)
    assert candidate_count > 50
