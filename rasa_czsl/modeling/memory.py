"""Reduces training's peak memory: importing Rasa and PyTorch already takes over 1 GB."""

from __future__ import annotations

import ctypes
import sys
import weakref
from collections.abc import Iterator, Mapping
from tempfile import TemporaryFile

import numpy as np
import torch
from torch import Tensor


class TensorSnapshot(Mapping[str, Tensor]):
    """Copies of tensors, stored in a temporary file and read back one at a time."""

    def __init__(self, tensors: Mapping[str, Tensor]) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._offsets = {}
        for name, tensor in tensors.items():
            self._offsets[name] = self._file.tell()
            np.save(self._file, tensor.numpy(force=True))

    def __getitem__(self, name: str) -> Tensor:
        self._file.seek(self._offsets[name])
        return torch.from_numpy(np.load(self._file))

    def __iter__(self) -> Iterator[str]:
        return iter(self._offsets)

    def __len__(self) -> int:
        return len(self._offsets)


def trim_heap() -> None:
    """Return freed memory to the system: glibc retains it, which raises the peak."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
