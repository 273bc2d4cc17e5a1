"""The pretrained encoder of both messages and entity texts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.modeling.base_model import load_base_model
from rasa_czsl.modeling.export_layers import ExportLayers
from rasa_czsl.modeling.quantized_embedding import QuantizedEmbedding
from rasa_czsl.text.subwords import SubwordTokenizer
from rasa_czsl.text.words import SHAPE_COUNT, Word, split_words

_BERT_MODEL_TYPES = ("bert", "roberta", "xlm-roberta")
CALIBRATION_TEXTS = (  # dissimilar, to detect which hidden states depend on the text
    "thanks",
    "Where is my parcel?",
    "Move Friday's meeting with Ms Okafor to 3:30 pm, please.",
    "no i meant the blue one in size 42 and can it go to my work address instead",
    "Mi tarjeta no funciona",
    "明天几点开门",
)


class EncoderStates(NamedTuple):
    """Unit vectors; zero at padding."""

    hidden_states: Tensor  # (texts, words, hidden): contextual
    static_embeddings: Tensor  # (texts, words, embedding): the base model's, without context
    cls_embedding: Tensor  # (texts, hidden)


class Encoder(nn.Module):
    def __init__(self, source: str) -> None:
        """Load a Hugging Face model by name or from a directory."""
        super().__init__()
        self.transformer, tokenizer, self.digest = load_base_model(source)
        self.subword_tokenizer = SubwordTokenizer(tokenizer)
        embeddings = self.transformer.get_input_embeddings()
        config = self.transformer.config
        position_type = getattr(config, "position_embedding_type", "absolute")
        self._is_bert = config.model_type in _BERT_MODEL_TYPES and position_type == "absolute"
        self.hidden_size: int = config.hidden_size
        self.embedding_size: int = embeddings.embedding_dim
        self.shapes = nn.Embedding(SHAPE_COUNT + 1, self.embedding_size, padding_idx=SHAPE_COUNT)
        nn.init.zeros_(self.shapes.weight)
        # Frozen, so that tokens absent from the training data stay comparable with the others.
        self.transformer.set_input_embeddings(QuantizedEmbedding(embeddings.float()))
        if getattr(self.transformer, "pooler", None) is not None:
            self.transformer.pooler.requires_grad_(False)
        for tensor in (*self.float().parameters(), *self.buffers()):
            tensor.data = tensor.data.clone()  # releases the memory-mapped weights file

    def freeze_lower_layers(self, layer_count: int) -> None:
        """Also freezes the embeddings, so that the backward pass stops above those layers."""
        for module in (
            self.shapes,
            self.transformer.embeddings,
            self.transformer.encoder.layer[:layer_count],
        ):
            module.requires_grad_(False)

    def forward(
        self, input_ids: Tensor, shape_ids: Tensor, attention_mask: Tensor, pooling_weights: Tensor
    ) -> EncoderStates:
        """The arguments are the fields of `EncoderInputs`."""
        token_embeddings = self.transformer.get_input_embeddings()(input_ids)
        embeddings = token_embeddings + self.shapes(shape_ids)  # (texts, tokens, embedding)
        if self._is_bert and torch.jit.is_tracing():
            word_states = self._compute_export_states(embeddings, attention_mask, pooling_weights)
            # Inference does not use the CLS embedding.
            outputs = word_states, pooling_weights @ token_embeddings, torch.zeros(1, 1)
        else:
            states = self._compute_hidden_states(embeddings, attention_mask)
            outputs = pooling_weights @ states, pooling_weights @ token_embeddings, states[:, 0]
        return EncoderStates(*(F.normalize(output.float(), dim=-1) for output in outputs))

    def encode(self, texts: Sequence[Sequence[Word]]) -> EncoderStates:
        device = self.shapes.weight.device
        arrays = self.subword_tokenizer.encode_batch(texts)
        return self(*(torch.from_numpy(array).to(device) for array in arrays))

    @torch.no_grad()
    def prepare_to_trace(self, *, pool_early: bool) -> None:
        """Call this after training.

        `pool_early` pools tokens before the last feed-forward block: faster, but approximate.
        """
        self._pool_early = pool_early
        if self._is_bert:
            calibration_inputs = (
                torch.tensor([self.subword_tokenizer.encode_words(split_words(text))])
                for text in CALIBRATION_TEXTS
            )
            outputs = (
                self.transformer(input_ids, output_hidden_states=True)
                for input_ids in calibration_inputs
            )
            self._export_layers = ExportLayers(
                self.transformer.encoder.layer,
                self.transformer.config.num_attention_heads,
                [torch.cat(output.hidden_states) for output in outputs],
            )

    def _compute_export_states(
        self, embeddings: Tensor, attention_mask: Tensor, pooling_weights: Tensor
    ) -> Tensor:
        inputs = self.transformer.embeddings(
            inputs_embeds=embeddings, token_type_ids=0 * attention_mask
        )
        if self._pool_early:
            return self._export_layers(inputs, pooling_weights)
        return pooling_weights @ self._export_layers(inputs)

    def _compute_hidden_states(self, embeddings: Tensor, attention_mask: Tensor) -> Tensor:
        """Uses sequence packing where possible, as a padding token costs as much as any other."""
        if not self._is_bert:
            output = self.transformer(inputs_embeds=embeddings, attention_mask=attention_mask)
            return output.last_hidden_state
        lengths, padded_length = attention_mask.sum(dim=1).tolist(), attention_mask.shape[1]
        padded_indices, text_indices, packed_indices = (
            torch.from_numpy(array).to(attention_mask.device)
            for array in _pack_sequences(lengths, padded_length)
        )
        inputs = self.transformer.embeddings(inputs_embeds=embeddings).flatten(0, 1)
        # (rows, 1, row length, row length)
        is_other_text = text_indices[:, None, :, None] != text_indices[:, None, None, :]
        states = self.transformer.encoder(
            F.embedding(padded_indices, inputs),
            attention_mask=-1e4 * is_other_text.to(torch.bfloat16),
        )[0]
        return F.embedding(packed_indices, states.flatten(0, 1))


def _pack_sequences(
    lengths: list[int], padded_length: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pack texts of the given `lengths` into rows, by first-fit decreasing.

    Returns each packed token's flat index in the padded batch and its text's index, both (rows,
    row length), and each padded token's flat index in the packed batch, (texts, `padded_length`).
    """
    # Rounding up limits the number of distinct shapes, each of which compiles a kernel.
    row_length = max(48, -(-padded_length // 16) * 16)
    padded_indices = np.zeros((len(lengths), row_length), np.int64)
    text_indices = np.full_like(padded_indices, -1)
    packed_indices = np.zeros((len(lengths), padded_length), np.int64)
    token_counts = np.zeros(len(lengths), np.int64)  # by row
    for text_index in np.argsort(lengths, kind="stable")[::-1]:
        token_indices = np.arange(lengths[text_index])
        row = np.argmax(token_counts + len(token_indices) <= row_length)
        columns = token_counts[row] + token_indices
        padded_indices[row, columns] = text_index * padded_length + token_indices
        text_indices[row, columns] = text_index
        packed_indices[text_index, token_indices] = row * row_length + columns
        token_counts[row] += len(token_indices)
    return padded_indices[token_counts > 0], text_indices[token_counts > 0], packed_indices
