"""Stores trainable weights: deltas from the base model, and full values of other layers."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import torch
from torch import Tensor, nn

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.memory import TensorSnapshot
from rasa_czsl.persistence.checkpoints import StoredCheckpoint, save_checkpoint

_BASE_MODEL_PREFIX = "encoder.transformer."
ModelT = TypeVar("ModelT", bound=nn.Module)


class DeltaCheckpoint(Generic[ModelT]):
    """A model, with the base weights that its checkpoint is relative to."""

    def __init__(
        self, source: str, create_model: Callable[[Encoder], ModelT], seed: int = 0
    ) -> None:
        self.source = source
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            encoder = Encoder(source)
            self.model = create_model(encoder)
        self._digest = encoder.digest
        self._base_weights = TensorSnapshot(
            {
                name: parameter
                for name, parameter in self._get_trainable_parameters().items()
                if name.startswith(_BASE_MODEL_PREFIX)
            }
        )
        if source == pretrained.MULTILINGUAL.encoder:
            encoder.freeze_lower_layers(MODEL_CONFIG.entity_model.multilingual_frozen_layer_count)

    def save(self, path: Path) -> None:
        parameters, scales = {}, {}
        for name, parameter in self._get_trainable_parameters().items():
            value = parameter.detach().cpu() - self._base_weights.get(name, 0)
            if name in self._base_weights and value.ndim == 2:
                # Per-row int8 quantization suffices, as a delta is small relative to its weight.
                scale = value.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
                scales[name] = scale.numpy()
                value = (value / scale).round().to(torch.int8)
            parameters[name] = value.contiguous().numpy()
        save_checkpoint(path, self._digest, parameters, scales)

    def load(self, path: Path) -> None:
        checkpoint = StoredCheckpoint(path)
        base_arrays = (weight.numpy() for weight in self._base_weights.values())
        if not checkpoint.matches_base_model(self._digest, base_arrays):
            raise CZSLError(
                f"'{self.source}' is not the encoder that {path.name} was trained from. "
                "Download it again, or train without --finetune if you changed it."
            )
        with torch.no_grad():
            for name, parameter in self.model.named_parameters():
                if name in checkpoint or parameter.requires_grad:
                    delta = torch.from_numpy(checkpoint.dequantize_parameter(name))
                    parameter.copy_(self._base_weights.get(name, 0) + delta)
                    parameter.requires_grad_(True)  # so that it is saved again

    def interpolate_weights(self, base_weight: float) -> None:
        """Interpolate the encoder's weights toward the base model's, by `base_weight`."""
        for name, parameter in self._get_trainable_parameters().items():
            if name in self._base_weights:
                parameter.data.lerp_(self._base_weights[name].to(parameter.device), base_weight)

    def _get_trainable_parameters(self) -> dict[str, Tensor]:
        return {name: p for name, p in self.model.named_parameters() if p.requires_grad}
