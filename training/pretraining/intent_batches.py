"""The batches and losses that pre-train the intent encoder."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.learning.datasets.augmentation import perturb_text
from rasa_czsl.schema import Intent
from training.pretraining.intent_corpus import Bot

_REQUEST_PREFIX = re.compile(
    r"(?:i(?: would|'d) like to|i (?:want|need) to|i wanna|please"
    r"|(?:can|could) you(?: please)?(?! not)) (?=\w+ )",
    re.IGNORECASE,
)
_NEGATION_PREFIXES = (
    "don't", "do not", "dont", "please don't", "please do not", "no need to", "never",
    "I don't want to", "i do not want to", "I don't need to", "I don't want you to",
    "I'd rather not", "I'm not trying to", "I decided not to", "I no longer want to",
    "you don't have to", "I didn't ask you to", "wait, don't", "let's not", "I won't",
)  # fmt: skip
_PADDING_PREFIXES = (
    "hi,", "hello there.", "good morning,", "hey", "ok so", "thanks. also,", "quick question:",
    "excuse me,", "apologies for the trouble but", "hope you're well.", "one more thing,",
    "not sure if this is the right place but", "I hate to ask, but", "dear team,", "",
)  # fmt: skip
_PADDING_SUFFIXES = (
    "", "", "", "thanks", "thank you so much!", "please", "pls", "cheers", "if possible",
)  # fmt: skip


@dataclass(frozen=True)
class IntentBatchConfig:
    max_intents_per_bot: int = 16
    out_of_scope_count: int = 3  # per bot
    description_probability: float = 0.4
    negation_probability: float = 0.5
    padding_probability: float = 0.08
    rejection_similarity: float = 0.4  # of the extra class that means "none of these"


CONFIG = IntentBatchConfig()


class IntentBatch(NamedTuple):
    texts: list[str]  # each intent's text and two of its messages, then the rejected messages
    rejection_mask: Tensor  # (rejected messages, intents): the intents that each must not get


def sample_intent_batch(bots: Sequence[Bot], rng: random.Random) -> IntentBatch:
    texts: list[str] = []
    rejections: list[tuple[str, list[int]]] = []
    names: list[str] = []
    for bot in bots:
        first_index = len(names)
        for intent in rng.sample(bot.intents, min(len(bot.intents), CONFIG.max_intents_per_bot)):
            if intent.names[0] in names:
                continue
            name = intent.names[0] if rng.random() < 0.5 else rng.choice(intent.names)
            is_described = intent.descriptions and rng.random() < CONFIG.description_probability
            messages = rng.sample(intent.messages, 2)
            texts.append(Intent(name, rng.choice(intent.descriptions) if is_described else "").text)
            texts += [_augment_text(message, rng) for message in messages]
            negated = [*filter(None, (negate_request(text, rng) for text in messages))]
            negated += intent.negated_messages
            if negated and rng.random() < CONFIG.negation_probability:
                rejections.append((rng.choice(negated), [len(names)]))
            names.append(intent.names[0])
        if indices := [*range(first_index, len(names))]:
            count = min(CONFIG.out_of_scope_count, len(bot.out_of_scope_messages))
            rejections += [(text, indices) for text in rng.sample(bot.out_of_scope_messages, count)]
    rejection_mask = torch.zeros(len(rejections), len(names), dtype=torch.bool)
    for row, (text, indices) in enumerate(rejections):
        texts.append(_augment_text(text, rng))
        rejection_mask[row, indices] = True
    return IntentBatch(texts, rejection_mask)


def negate_request(text: str, rng: random.Random) -> str | None:
    """None unless `text` starts like "I want to" or "can you"."""
    prefix = _REQUEST_PREFIX.match(text)
    if not prefix:
        return None
    return f"{rng.choice(_NEGATION_PREFIXES)} {text[prefix.end() :].rstrip('?')}"


def _augment_text(text: str, rng: random.Random) -> str:
    if rng.random() < CONFIG.padding_probability:
        text = f"{rng.choice(_PADDING_PREFIXES)} {text} {rng.choice(_PADDING_SUFFIXES)}"
    return perturb_text([(text, None)], rng)[0][0]


def compute_intent_losses(embeddings: Tensor, rejection_mask: Tensor) -> dict[str, Tensor]:
    """CDSSM's predictive and generative losses, one between messages, and one for rejections.

    `embeddings` is (texts, size), in the order of `IntentBatch.texts`.
    """
    rejection_count, intent_count = rejection_mask.shape
    triples, rejected = embeddings.split([3 * intent_count, rejection_count])
    labels, anchors, positives = triples.unflatten(0, (-1, 3)).unbind(1)
    targets = torch.arange(intent_count, device=embeddings.device)

    def compute_logits(queries: Tensor, keys: Tensor) -> Tensor:
        similarities = F.pad(queries @ keys.T, (0, 1), value=CONFIG.rejection_similarity)
        return INFERENCE_CONFIG.prototypes.logit_scale * similarities

    def compute_loss(queries: Tensor, keys: Tensor) -> Tensor:
        return F.cross_entropy(compute_logits(queries, keys), targets)

    losses = {
        "predictive": (compute_loss(anchors, labels) + compute_loss(positives, labels)) / 2,
        "generative": (compute_loss(labels, anchors) + compute_loss(labels, positives)) / 4,
        "messages": compute_loss(anchors, positives) / 2,
    }
    if rejection_count:
        logits = compute_logits(rejected, torch.cat([labels, anchors, positives]))
        mask = F.pad(rejection_mask.repeat(1, 3), (0, 1), value=True).to(logits.device)
        log_probabilities = logits.masked_fill(~mask, -torch.inf).log_softmax(dim=1)
        losses["rejection"] = -log_probabilities[:, -1].mean() / 2
    return losses
