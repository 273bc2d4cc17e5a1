"""Labels the values that a bot's examples contain but do not annotate.

Bots leave such values to Duckling, a regex or spaCy. As negative examples they would make both
taggers unlearn them.
"""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.export.graphs import export_entity_model
from rasa_czsl.learning.datasets.tasks import Task, get_mask_label
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.schema import Entity, Example
from rasa_czsl.value_detector import (
    PARTIAL_ANNOTATION_CONFIG,
    ValueDetector,
    find_partly_annotated,
    select_sample,
)

logger = logging.getLogger(__name__)

_LOGGED_VALUE_COUNT = 3


def create_detector(
    teacher: EntityModel | None, entities: Sequence[Entity], lexicon: Lexicon, model_directory: Path
) -> ValueDetector:
    if teacher:
        export_entity_model(teacher, model_directory, quantize=False)
    return ValueDetector.for_annotated_entities(
        entities, lexicon, model_directory if teacher else None
    )


def label_unannotated_values(tasks: Sequence[Task], detector: ValueDetector) -> list[Task]:
    """`tasks`, where no likely value of a partly annotated entity is a negative example.

    Confident detections become pseudo-labels and the rest are masked. Masking alone is not enough:
    with no positive example of such values, fine-tuning narrows the entity to the annotated ones.
    """
    sample = select_sample(example for task in tasks for example in task.examples)
    detected = {example: detector.find_spans(example) for example in sample}
    partial_values = find_partly_annotated(detected)
    if not partial_values:
        return list(tasks)
    for name, values in partial_values.items():
        logger.warning(
            f"The entity '{name}' looks partly annotated: the NLU data leaves values such as "
            f"{', '.join(map(repr, values[:_LOGGED_VALUE_COUNT]))} unannotated. Training treats "
            "them as possible values, so they are still extracted. Annotate them, or if they are "
            "not values of this entity, give it a more specific description."
        )

    def add_labels(example: Example) -> Example:
        spans = detected[example] if example in detected else detector.find_spans(example)
        added_spans = [
            span
            if span.confidence >= PARTIAL_ANNOTATION_CONFIG.min_confidence
            else replace(span, entity=get_mask_label(span.entity))
            for span in spans
            if span.entity in partial_values
        ]
        return replace(example, spans=tuple(sorted([*example.spans, *added_spans])))

    return [replace(task, examples=[*map(add_labels, task.examples)]) for task in tasks]
