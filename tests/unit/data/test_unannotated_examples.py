from itertools import product

import pytest

from rasa_czsl.data.unannotated_examples import select_unannotated_examples
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.settings import Settings

PLANT = Entity("plant", "kind of plant", ("fern", "rose"), intents=("water",))
TEMPLATES = ["water the {} for zebulon", "does zebulon's {} need a drink", "give the {} a soak"]
PLANTS = ["fern", "rose", "cactus", "basil", "orchid", "ivy", "palm", "tulip", "aloe", "mint"]
MESSAGES = [Example(f.format(plant), intent="water") for f, plant in product(TEMPLATES, PLANTS)]


@pytest.mark.parametrize(
    ("examples", "entity", "settings", "is_selected"),
    [
        (MESSAGES, PLANT, Settings(), True),
        (MESSAGES[1:], PLANT, Settings(), False),
        (MESSAGES, Entity("plant"), Settings(), False),
        ([*MESSAGES, Example("ivy", (Span(0, 3, "plant"),), "water")], PLANT, Settings(), False),
        (MESSAGES, PLANT, Settings(steps=0), False),
        (MESSAGES, PLANT, Settings(self_training=False), False),
    ],
    ids=["new intent", "too few", "no intents key", "annotated", "no steps", "off"],
)
def test_unannotated_examples_are_selected_only_when_eligible(
    examples, entity, settings, is_selected
):
    assert select_unannotated_examples(examples, [entity], settings) == (
        examples if is_selected else []
    )
