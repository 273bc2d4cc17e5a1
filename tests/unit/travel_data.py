"""A four-example training set for the tiny encoder."""

import random

from rasa_czsl.learning.datasets.batches import sample_batch
from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.schema import Entity
from tests.helpers import parse_example

ENTITIES = [Entity("city", "a town"), Entity("bags", "how many bags"), Entity("meal", "food")]
EXAMPLES = [
    parse_example("go to [porto](city) with [2](bags) bags", "travel"),
    parse_example("[35](bags) bags to [new york](city)", "travel"),
    parse_example("is [ghent](city) far", "travel"),
    parse_example("i want to go", "travel"),
]


def create_batch(seed=0):
    return sample_batch(
        build_bot_tasks(EXAMPLES, ENTITIES), ["hello", "thanks", "bye"], random.Random(seed)
    )
