"""Values that a bot's examples contain but leave to another extractor."""

import random
from dataclasses import replace

import numpy as np
import pytest
import torch

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.datasets.batches import sample_batch
from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.learning.datasets.partial_annotation import label_unannotated_values
from rasa_czsl.learning.datasets.tasks import collect_annotated_values, get_mask_label
from rasa_czsl.learning.fit import fit
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.schema import Entity
from rasa_czsl.settings import Settings
from rasa_czsl.value_detector import ValueDetector
from tests.helpers import extract_pairs, parse_example

ENTITIES = [Entity("price"), Entity("city"), Entity("voucher"), Entity("email")]
VOUCHER_PATTERN = r"[A-Z]{2}-\d{4}"
CITIES = ["Porto", "Ghent", "Oslo", "Lima", "Turin", "Graz"]
# For each entity: an intent, its template, the annotated values and the unannotated values.
VALUES = {
    "price": (
        "find_room",
        "a room in {city} for {value}",
        ["the lowest rate", "the usual rate"],
        ["$80", "$145", "90 euros", "200 dollars", "£65", "$310"],
    ),
    "voucher": (
        "redeem",
        "apply {value} to my stay in {city}",
        ["the welcome offer", "my birthday gift"],
        ["QX-1042", "LM-7730", "AB-5518", "ZT-9004", "KR-2671", "PW-3385"],
    ),
    "email": (
        "send_invoice",
        "send the {city} invoice to {value}",
        ["my work inbox", "the same inbox"],
        [f"{name}@example.com" for name in ("ana", "li.wei", "tom", "r.khan", "jo", "max")],
    ),
}


def build_examples(is_complete):
    return [
        parse_example(
            template.format(
                city=f"[{city}](city)",
                value=f"[{value}]({name})" if is_complete or value in annotated_part else value,
            ),
            intent,
        )
        for name, (intent, template, annotated_part, unannotated_part) in VALUES.items()
        for value, city in zip(annotated_part * 3 + unannotated_part, CITIES * 2, strict=True)
    ]


@pytest.fixture(scope="module")
def detector(pretrained_model):
    entities = [*map(Lexicon(patterns={"voucher": [VOUCHER_PATTERN]}).add_known_values, ENTITIES)]
    return ValueDetector(entities, Extractor(pretrained_model, entities))


@pytest.fixture(scope="module")
def trained_extractor(tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("partly_annotated")
    lexicon = Lexicon(patterns={"voucher": [VOUCHER_PATTERN]})
    fit(build_examples(is_complete=False), ENTITIES, Settings(), output_directory, lexicon=lexicon)
    return Extractor(output_directory, ENTITIES)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("price", "$275"),
        ("price", "sixty euros"),
        ("price", "the lowest rate"),
        ("voucher", "HD-6093"),
        ("email", "p.novak@example.org"),
    ],
)
def test_training_preserves_recall_of_unannotated_value_types(trained_extractor, name, value):
    intent, template, *_ = VALUES[name]
    text = template.format(city="Rome", value=value)
    assert {*extract_pairs(trained_extractor, text, intent)} == {("Rome", "city"), (value, name)}


def test_log_names_exactly_the_partly_annotated_entities(detector, caplog):
    label_unannotated_values(build_bot_tasks(build_examples(is_complete=False), ENTITIES), detector)
    logged_names = [message.split("'")[1] for message in caplog.messages]
    assert logged_names == ["email", "price", "voucher"]


@pytest.mark.parametrize("omission", [[], [parse_example("a room in Lyon", "find_room")]])
def test_complete_annotation_is_unchanged_even_with_one_omission(detector, caplog, omission):
    tasks = build_bot_tasks(build_examples(is_complete=True) + omission, ENTITIES)
    assert label_unannotated_values(tasks, detector) == tasks
    assert not caplog.messages


def test_rare_unannotated_values_are_found_in_a_bot_larger_than_the_sample(detector):
    other_examples = [parse_example(f"a room in [Oslo{n}](city)", "find_room") for n in range(600)]
    tasks = build_bot_tasks(other_examples + build_examples(is_complete=False)[:12], ENTITIES)
    (task,) = label_unannotated_values(tasks, detector)
    assert {"$80", "$145", "$310"} <= {*collect_annotated_values(task.examples)["price"]}


@pytest.mark.parametrize(
    "declaration",
    [
        {"patterns": (VOUCHER_PATTERN,)},
        {"examples": tuple(VALUES["voucher"][3])},
    ],
)
def test_declared_values_are_found_without_a_pretrained_model(declaration):
    detector = ValueDetector([Entity("voucher", **declaration)], None)
    tasks = label_unannotated_values(
        build_bot_tasks(build_examples(is_complete=False), ENTITIES), detector
    )
    values = collect_annotated_values(example for task in tasks for example in task.examples)
    assert {*values["voucher"]} == {*VALUES["voucher"][2], *VALUES["voucher"][3]}


def test_common_words_in_a_lookup_table_are_not_labeled(pretrained_model):
    table = ("Room", "For", "Stay", "Send", "Apply", "Invoice", *CITIES)
    entities = [Entity("city", "town where the hotel is", ("Paris", "Kyoto"), lookup=table)]
    tasks = build_bot_tasks(build_examples(is_complete=True), ENTITIES)
    for pretrained in (None, Extractor(pretrained_model, entities)):
        assert label_unannotated_values(tasks, ValueDetector(entities, pretrained)) == tasks


def test_masked_words_get_no_gradient_from_the_typing_or_crf_loss(tiny_encoder):
    example = parse_example("to [oslo](city) or [rome](city) today", "travel")
    (task,) = build_bot_tasks([example], ENTITIES)
    spans = (example.spans[0], replace(example.spans[1], entity=get_mask_label("city")))
    task = replace(task, examples=[replace(example, spans=spans)])
    batch = sample_batch([task], ["hello"] * 3, random.Random(0))
    model, outputs = DeltaCheckpoint(tiny_encoder, EntityModel).model, []
    model.scorer.register_forward_hook(lambda module, inputs, output: outputs.extend(output))
    losses = model.compute_losses(batch, Settings(adversarial_epsilon=0), random.Random(0))
    (emission_gradient,) = torch.autograd.grad(losses["crf"], outputs[0], retain_graph=True)
    (score_gradient,) = torch.autograd.grad(losses["typing"], outputs[1])

    is_masked = np.zeros(batch.mask.shape, bool)
    for row, masked_spans in enumerate(batch.masked_spans):
        for first, last, _ in masked_spans:
            is_masked[row, first : last + 1] = True
    assert is_masked.any()
    for gradient in (emission_gradient, score_gradient):
        assert gradient[~is_masked].any()
        assert not gradient[is_masked].any()
