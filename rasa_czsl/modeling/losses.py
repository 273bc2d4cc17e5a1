"""CZSL-Adv's three losses, for any network that provides `LossInputs`."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchcrf import CRF

from rasa_czsl.decoding.span_crf import BEGIN, INSIDE, MASKED_LOGIT, OUTSIDE, Transitions
from rasa_czsl.modeling.templates import TemplateEncoder, compute_triplet_loss
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import WordSpan


class LossInputs(NamedTuple):
    """A batch's annotations, and a network's outputs for its messages."""

    spans: list[list[WordSpan]]
    mask: Tensor  # (messages, words)
    negative_entities: np.ndarray  # (messages, entities): candidates for negative templates
    static_embeddings: Tensor  # (messages, words, embedding)
    hidden_states: Tensor  # (messages, words, hidden)
    descriptions: Tensor  # (entities, size)
    emissions: Tensor  # (messages, words, tags)
    typing_loss: Tensor
    compute_typing_loss: Callable[[Tensor], Tensor]  # from perturbed hidden states


class TagCRF(CRF):
    """Untyped B/I/O tags, where only a B starts a span."""

    def __init__(self) -> None:
        super().__init__(3, batch_first=True)
        with torch.no_grad():
            self.start_transitions[INSIDE] = MASKED_LOGIT
            self.transitions[OUTSIDE, INSIDE] = MASKED_LOGIT

    def compute_loss(self, emissions: Tensor, spans: list[list[WordSpan]], mask: Tensor) -> Tensor:
        tags = build_bio_tags(spans, mask.shape[1]).to(mask.device)
        return -self(emissions, tags, mask.bool(), reduction="mean")

    def get_transitions(self) -> Transitions:
        parameters = self.start_transitions, self.transitions, self.end_transitions
        return Transitions(*(parameter.detach().cpu().numpy() for parameter in parameters))

    def disable(self) -> None:
        for parameter in self.parameters():
            nn.init.zeros_(parameter)


def build_bio_tags(spans: list[list[WordSpan]], length: int) -> Tensor:
    """(messages, words)"""
    tags = np.full((len(spans), length), OUTSIDE)
    for row, message_spans in enumerate(spans):
        for first, last, _ in message_spans:
            tags[row, first : last + 1] = INSIDE
            tags[row, first] = BEGIN
    return torch.from_numpy(tags)


def compute_czsl_adv_losses(
    inputs: LossInputs,
    crf: TagCRF,
    templates: TemplateEncoder,
    settings: Settings,
    rng: random.Random,
) -> dict[str, Tensor]:
    """The weighted terms that `settings` enable, each a mean over the batch's messages."""
    losses = {"typing": inputs.typing_loss}
    if settings.crf:
        losses["crf"] = crf.compute_loss(inputs.emissions, inputs.spans, inputs.mask)
    if settings.adversarial_epsilon:
        # Equation 4: the perturbation of a given norm that most increases the typing loss.
        (gradient,) = torch.autograd.grad(
            inputs.typing_loss, inputs.hidden_states, retain_graph=True
        )
        direction = F.normalize(gradient.flatten(1), dim=1).view_as(gradient)
        perturbed_states = inputs.hidden_states + settings.adversarial_epsilon * direction
        losses["adversarial"] = inputs.compute_typing_loss(perturbed_states)
    if settings.contrastive_weight:
        losses["contrastive"] = settings.contrastive_weight * compute_triplet_loss(
            inputs, templates, rng
        )
    return losses
