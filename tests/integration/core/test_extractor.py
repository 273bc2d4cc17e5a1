"""`Extractor` with the pretrained weights."""

import gc
import random
import shutil
import time
import unicodedata
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise

import pytest

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.export.graphs import export_entity_model
from rasa_czsl.extractor import Extractor
from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.persistence.encoder import load_tokenizer
from rasa_czsl.persistence.files import TOKENIZER_FILE
from rasa_czsl.schema import DialogueContext, Entity, SlotLabel
from tests.helpers import extract_pairs, measure_background_cpu_ratio

ENTITIES = [
    Entity("city", "town to deliver to", ("Ghent", "Turin"), intents=("ship",)),
    Entity("colour", "colour of the product", ("red", "navy")),
    Entity("order_number", "code that identifies an order", ("ZX-4471",)),
    Entity("quantity", "how many items"),
]
FRAGMENTS = [
    *[
        "ship",
        "to",
        "Porto",
        "green",
        "QB-1093",
        "3",
        "🎉",
        "成都",
        "पुणे",
        "e\u0301",
        "İß",
        "x" * 120,
    ],
    *[" ", " ", " ", "\u00a0", "\r\n", "\u200b", "\x00", ",", "'", "[SEP]", "\ufffd", "\ud83d"],
]


@pytest.fixture(scope="module")
def extractor(pretrained_model):
    return Extractor(pretrained_model, ENTITIES)


def generate_texts(count):
    rng = random.Random(0)
    return ["".join(rng.choices(FRAGMENTS, k=rng.choice([0, 1, 8, 20, 200]))) for _ in range(count)]


def test_extractor_finds_values_absent_from_examples(extractor):
    assert extract_pairs(
        extractor, "🎉🎉 send order QB-1093 to Porto, and make the scarf green"
    ) == [
        ("QB-1093", "order_number"),
        ("Porto", "city"),
        ("green", "colour"),
    ]


@pytest.mark.parametrize("text", ["", " ", "hi!", "thank you so much", "good morning", "ok bye"])
def test_small_talk_yields_no_entities(extractor, text):
    assert extractor.extract(text) == []


def test_intents_key_limits_entity_unless_requested(extractor):
    text = "deliver to Porto"
    assert extract_pairs(extractor, text, intent="ship") == [("Porto", "city")]
    assert extract_pairs(extractor, text, intent="complain") == []
    assert extract_pairs(extractor, text, intent="complain", requested=["city"]) == [
        ("Porto", "city")
    ]


@pytest.mark.parametrize("requested", ["bags", "nights"])
def test_bare_value_is_assigned_to_requested_entity(pretrained_model, requested):
    entities = [Entity("bags", "number of bags"), Entity("nights", "number of nights")]
    assert extract_pairs(Extractor(pretrained_model, entities), "3", requested=[requested]) == [
        ("3", requested)
    ]


def test_spans_are_in_bounds_and_disjoint(pretrained_model):
    extractor = Extractor(pretrained_model, ENTITIES, threshold=0.02)
    span_count = 0
    for text in generate_texts(60):
        spans = extractor.extract(text)
        span_count += len(spans)
        assert all(0 <= s.start < s.end <= len(text) and 0.02 <= s.confidence <= 1 for s in spans)
        assert all(previous.end <= following.start for previous, following in pairwise(spans))
    assert span_count > 50


def test_output_is_independent_of_entity_order_and_threads(pretrained_model, extractor):
    texts = generate_texts(30)
    with ThreadPoolExecutor(4) as pool:
        actual = list(pool.map(Extractor(pretrained_model, ENTITIES[::-1]).extract, texts))
    assert actual == [extractor.extract(text) for text in texts]


@pytest.mark.parametrize("repeat_count", [*range(5, 14), 65])
def test_value_at_end_of_long_message_is_extracted_once(extractor, repeat_count):
    text = "I have been waiting for ages. " * repeat_count + "Please check order ZX-4471 for me."
    assert extract_pairs(extractor, text).count(("ZX-4471", "order_number")) == 1


@pytest.mark.parametrize("file_name", ["model.json", "tokenizer.json", "scorer.onnx"])
def test_corrupt_model_file_error_names_fix(pretrained_model, tmp_path, file_name):
    shutil.copytree(pretrained_model, tmp_path / "model")
    (tmp_path / "model" / file_name).write_text("{")
    with pytest.raises(CZSLError, match=r"damaged.*rasa train"):
        Extractor(tmp_path / "model", ENTITIES)


def test_confidences_are_invariant_to_unicode_form_and_quote_style(pretrained_model):
    def compute_confidences(transform):
        entity = Entity("city", transform("the guest's hôtel town"), (transform("Orléans"),))
        spans = Extractor(pretrained_model, [entity]).extract(transform("let's go to Besançon"))
        return [span.confidence for span in spans]

    decomposed = compute_confidences(
        lambda text: unicodedata.normalize("NFD", text).replace("'", "’")
    )
    assert decomposed and decomposed == compute_confidences(str)


def test_prefetch_does_not_change_output(extractor):
    texts = generate_texts(40)

    def prefetch_and_extract(pair):
        prefetched, text = pair
        extractor.prefetch(prefetched)
        return extractor.extract(text)

    expected = [*map(extractor.extract, texts)]
    for prefetched in (texts, texts[::-1]):
        assert [*map(prefetch_and_extract, zip(prefetched, texts, strict=True))] == expected
        with ThreadPoolExecutor(4) as pool:
            assert [
                *pool.map(prefetch_and_extract, zip(prefetched, texts, strict=True))
            ] == expected


def test_prefetch_respects_dialogue_context(extractor):
    form_context = DialogueContext(requested=(SlotLabel(ENTITIES[0].name),))
    contexts = [form_context, DialogueContext(), form_context]
    expected = [extractor.extract_with_candidates("Zorbu", context, 0.001) for context in contexts]
    extractor.prefetch("Zorbu")
    assert [
        extractor.extract_with_candidates("Zorbu", context, 0.001) for context in contexts
    ] == expected
    assert expected[0] != expected[1]


@pytest.mark.parametrize("sentence_count", [12, 18, 24, 40])
def test_prefetch_does_not_change_output_for_long_message(extractor, sentence_count):
    text = "please ship it to Ghent. " * sentence_count
    expected = extractor.extract(text)
    extractor.prefetch(text)
    actual = extractor.extract(text)
    assert actual == expected
    assert [text[span.start : span.end] for span in actual] == ["Ghent"] * sentence_count


def test_tokenizer_is_shared_by_content_and_freed_with_last_reference(pretrained_model, tmp_path):
    content = (pretrained_model / TOKENIZER_FILE).read_bytes()
    for name, padding in (("a", b" "), ("b", b" "), ("c", b"  ")):
        (tmp_path / name).write_bytes(content + padding)
    tokenizer = load_tokenizer(tmp_path / "a")
    assert tokenizer is load_tokenizer(tmp_path / "b")
    assert tokenizer is not load_tokenizer(tmp_path / "b", by_character=True)
    assert tokenizer is not load_tokenizer(tmp_path / "c")
    reference = weakref.ref(tokenizer)
    del tokenizer
    assert reference() is None


def test_quantization_preserves_confidences(extractor, pretrained_model, tmp_path):
    shutil.copytree(pretrained_model, tmp_path, dirs_exist_ok=True)
    checkpoint = DeltaCheckpoint(pretrained.ENGLISH.encoder, EntityModel)
    checkpoint.load(pretrained.ENGLISH.entity_weights)
    export_entity_model(checkpoint.model, tmp_path, quantize=False)
    float_extractor, text = (
        Extractor(tmp_path, ENTITIES),
        "ship 3 green ones to Porto, order QB-1093",
    )
    actual, expected = (
        {s.key: s.confidence for s in e.extract(text)} for e in (extractor, float_extractor)
    )
    assert len(expected) == 4 and actual == pytest.approx(expected, abs=0.05)


def test_extractor_is_freed_without_garbage_collection(pretrained_model):
    gc.collect()
    gc.disable()
    try:
        existing_ids = {*map(id, gc.get_objects())}
        extractor = Extractor(pretrained_model, ENTITIES)
        for text in ("ship it to Ghent. " * 20, "ship it to Ghent"):
            extractor.prefetch(text)
            assert extractor.extract(text)
        extractor.prefetch(oversized_text := "x" * 100_000)
        with suppress(CZSLError):
            extractor.extract(oversized_text)
        time.sleep(0.2)  # until the executor releases its last future
        new_objects = (
            instance for instance in gc.get_objects() if id(instance) not in existing_ids
        )
        references = [
            weakref.ref(instance)
            for instance in new_objects
            if type(instance) in (Extractor, MatchFeaturizer)
        ]
        del extractor
        assert [reference() for reference in references] == [None, None]
    finally:
        gc.enable()


def test_concurrent_extraction_matches_sequential(pretrained_model):
    voucher = Entity("voucher", "a voucher code", patterns=(r"[A-Z]{2}-\d+",))
    extractor, rng = Extractor(pretrained_model, [*ENTITIES, voucher]), random.Random(0)
    contexts = [
        DialogueContext(),
        DialogueContext(("ship",)),
        DialogueContext(requested=(SlotLabel("quantity"),)),
    ]
    requests = [(text, context) for text in generate_texts(12) for context in contexts]

    def parse(request):
        extractor.prefetch(request[0])
        return extractor.extract_with_candidates(*request, 0.01)

    expected = {request: parse(request) for request in requests}
    shuffled = rng.sample(requests * 2, 2 * len(requests))
    with ThreadPoolExecutor(8) as pool:
        assert [*pool.map(parse, shuffled)] == [expected[request] for request in shuffled]


def test_extraction_with_many_entities_uses_only_calling_thread(pretrained_model):
    extractor = Extractor(pretrained_model, [Entity(f"thing_{index}") for index in range(100)])
    assert measure_background_cpu_ratio(lambda: extractor.extract("ship it to Ghent " * 10)) < 0.05
