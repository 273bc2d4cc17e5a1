"""Lets the extractor prefetch a message's encoding while the classifier encodes it too."""

from __future__ import annotations

import os
from collections.abc import Callable
from weakref import WeakKeyDictionary

from rasa.engine.storage.storage import ModelStorage

PrefetchCallback = Callable[[str], None]
# The storage is the one object that a model's components share, and it goes when they do.
_callbacks: WeakKeyDictionary[ModelStorage, list[PrefetchCallback]] = WeakKeyDictionary()


def create_prefetch_callbacks(storage: ModelStorage) -> list[PrefetchCallback]:
    """For the classifier to call with each text. Components that load after it fill the list."""
    _callbacks[storage] = []
    return _callbacks[storage]


def register_prefetch_callback(storage: ModelStorage, callback: PrefetchCallback) -> None:
    workers = os.environ.get("SANIC_WORKERS", "")
    if (os.cpu_count() or 1) >= 2 * (int(workers) if workers.isdecimal() else 1):
        _callbacks.get(storage, []).append(callback)
