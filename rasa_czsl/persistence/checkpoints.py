"""The file of a model's trainable weights, which identifies the base model of its deltas."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from rasa_czsl.persistence.tensor_names import from_stored_parameters, to_stored_parameters

_DIGEST_KEY, _CHECKSUM_KEY, _SCALE_SUFFIX = "digest", "checksum", ".scale"


def save_checkpoint(
    path: Path,
    base_digest: str,
    parameters: Mapping[str, np.ndarray],
    scales: Mapping[str, np.ndarray],
) -> None:
    """`scales` has the quantization scales of those `parameters` that are int8."""
    tensors = {
        _DIGEST_KEY: np.frombuffer(bytes.fromhex(base_digest), np.uint8),
        **parameters,
        **{name + _SCALE_SUFFIX: scale for name, scale in scales.items()},
    }
    # Unlike `save_file`, this raises OSError on a full disk.
    path.write_bytes(save(to_stored_parameters(tensors)))


class StoredCheckpoint:
    def __init__(self, path: Path) -> None:
        self._tensors = from_stored_parameters(load_file(path))

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def dequantize_parameter(self, name: str) -> np.ndarray:
        return np.asarray(self._tensors[name] * self._tensors.get(name + _SCALE_SUFFIX, 1))

    def matches_base_model(self, digest: str, trainable_weights: Iterable[np.ndarray]) -> bool:
        if _DIGEST_KEY in self._tensors:
            return self._tensors[_DIGEST_KEY].tobytes().hex() == digest
        # Releases up to 0.4.0 stored only the L1 norm of the base model's trainable weights.
        norm = sum(np.abs(weight).sum(dtype=np.float64) for weight in trainable_weights)
        return bool(np.allclose(self._tensors[_CHECKSUM_KEY], norm))
