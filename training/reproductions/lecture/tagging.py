"""Base of the slot taggers: a softmax over O and each slot's B and I tags."""

from __future__ import annotations

import random
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import BEGIN, INSIDE, OUTSIDE
from rasa_czsl.modeling.bilstm import decode_bio_spans
from rasa_czsl.modeling.tagger import SequenceBatch, Tagger
from rasa_czsl.schema import Entity, Example
from rasa_czsl.text.words import WordSpan


class SlotTagger(Tagger):
    """`forward` takes a batch's inputs to logits, (messages, words, tags)."""

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        return {"tags": compute_tag_loss(self(batch.vectors), batch)}

    def predict(self, batch: SequenceBatch) -> list[list[WordSpan]]:
        tags = self(batch.vectors).argmax(dim=-1)
        bio_tags = torch.where(tags % 2 == 1, BEGIN, INSIDE).masked_fill(tags == 0, OUTSIDE)
        slots = (tags - 1) // 2
        return [
            list(decode_bio_spans(*sequences))
            for sequences in zip(bio_tags.tolist(), slots.tolist(), strict=True)
        ]


def get_begin_tag(slot: int) -> int:
    """The id of the B tag. The I tag follows it; `get_begin_tag(slot_count)` is the tag count."""
    return 1 + 2 * slot


def compute_tag_loss(logits: Tensor, batch: SequenceBatch) -> Tensor:
    tags = torch.zeros(logits.shape[:2], dtype=torch.long)
    for row, spans in enumerate(batch.spans):
        for first, last, slot in spans:
            tags[row, first : last + 1] = get_begin_tag(slot) + 1
            tags[row, first] = get_begin_tag(slot)
    return F.cross_entropy(logits.flatten(0, 1), tags.flatten(), reduction="sum") / len(tags)


def collect_slots(examples: Sequence[Example]) -> list[Entity]:
    return [*map(Entity, sorted({span.entity for example in examples for span in example.spans}))]


def split_labeled_fraction(
    examples: Sequence[Example], fraction: float, seed: int
) -> tuple[list[Example], list[Example]]:
    """A random `fraction` of `examples`, and the remainder without labels."""
    if not 0 < fraction <= 1:
        raise SystemExit("--fraction must be above 0, and 1 at most.")
    shuffled = random.Random(seed).sample(examples, len(examples))
    count = max(1, round(fraction * len(shuffled)))
    return shuffled[:count], [Example(example.text) for example in shuffled[count:]]
