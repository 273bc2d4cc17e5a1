"""An int8 embedding table."""

from __future__ import annotations

import torch
from torch import Tensor, nn

_CHUNK_ROW_COUNT = 4096


class QuantizedEmbedding(nn.Module):
    """A frozen table, which is most of an encoder, quantized as for inference."""

    @torch.no_grad()
    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        chunks = torch.arange(table.num_embeddings, device=table.weight.device).split(
            _CHUNK_ROW_COUNT
        )
        # Call the module, because some encoders scale their embeddings in `forward`.
        self.scale = max(float(table(chunk).abs().max()) for chunk in chunks) / 127
        self.quantized_weight = nn.Buffer(
            torch.cat([(table(chunk) / self.scale).round().char() for chunk in chunks])
        )

    def forward(self, input_ids: Tensor) -> Tensor:
        return self.quantized_weight[input_ids].float() * self.scale
