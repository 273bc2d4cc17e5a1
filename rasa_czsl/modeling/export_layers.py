"""The layers of a BERT-style encoder, rewritten for ONNX export with a batch size of 1."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl.modeling.config import MODEL_CONFIG

_CONFIG = MODEL_CONFIG.export_layers


class ExportLayers:
    """Traces to half as many operations as the transformer itself, and to one token fewer.

    The CLS token is an attention sink. Its state in the lower layers is independent of the text,
    so there it is a constant. That also excludes its outlier activations from the int8 scales.
    """

    def __init__(self, layers: Sequence[Any], head_count: int, samples: Sequence[Tensor]) -> None:
        """Each of `samples` is one text's exact hidden states: (layers + 1, tokens, hidden)."""
        self._layers, self._head_count = layers, head_count
        self._cls_states = torch.stack([sample[:-1, None, :1] for sample in samples]).mean(dim=0)
        self._cls_projections = [*map(_project_qkv, layers, self._cls_states)]
        self._constant_layer_count = len(layers) - 1  # the layers with a constant CLS state
        while self._constant_layer_count and not all(map(self._matches_sample, samples)):
            self._constant_layer_count -= 1

    def __call__(self, embeddings: Tensor, pooling_weights: Tensor | None = None) -> Tensor:
        """`embeddings` and the result are (1, tokens, hidden).

        With `pooling_weights`, (1, words, tokens), the last feed-forward block runs on words, and
        the result is (1, words, hidden).
        """
        states = embeddings[:, 1:]
        for index, layer in enumerate(self._layers):
            if index == self._constant_layer_count:
                states = torch.cat([self._cls_states[index], states], dim=1)
            states = layer.attention.output(self._compute_attention(index, states), states)
            if pooling_weights is not None and index == len(self._layers) - 1:
                states = pooling_weights @ states
            states = layer.output(layer.intermediate(states), states)
        return states

    def _matches_sample(self, sample: Tensor) -> bool:
        similarity = F.cosine_similarity(self(sample[:1])[0], sample[-1]).mean()
        return bool(similarity > _CONFIG.min_similarity)

    def _compute_attention(self, layer_index: int, states: Tensor) -> Tensor:
        layer, head_count = self._layers[layer_index], self._head_count
        has_constant_cls = layer_index < self._constant_layer_count
        head_size = layer.attention.self.attention_head_size
        projections = _project_qkv(layer, states)
        if has_constant_cls:
            projections = torch.cat([self._cls_projections[layer_index], projections], dim=1)
        by_head = projections.reshape(-1, 3 * head_count, head_size).transpose(0, 1)
        queries, keys, values = by_head.split(head_count)  # (heads, tokens, head size)
        attention_weights = (queries @ keys.transpose(1, 2) * head_size**-0.5).softmax(-1)
        output = (attention_weights @ values).transpose(0, 1).reshape(1, -1, head_count * head_size)
        return output[:, 1:] if has_constant_cls else output


def _project_qkv(layer: Any, states: Tensor) -> Tensor:
    """The queries, keys and values of `states`, concatenated on the last axis."""
    projections = [getattr(layer.attention.self, name) for name in ("query", "key", "value")]
    weight = torch.cat([projection.weight for projection in projections])
    bias = torch.cat([projection.bias for projection in projections])
    return F.linear(states, weight, bias)
