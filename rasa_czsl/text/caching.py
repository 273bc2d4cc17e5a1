"""A cache for functions of users' words, with a bounded size in bytes."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

MAX_ENTRIES, MAX_KEY_CHARACTERS = 10_000, 20

Key = TypeVar("Key", str, tuple[str, ...])
Value = TypeVar("Value")


def cache_short_keys(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """An LRU cache of `function`, which a word or a tuple of words bypasses if it is long."""
    cached_function = lru_cache(maxsize=MAX_ENTRIES)(function)

    def get_value(key: Key) -> Value:
        length = len(key) if isinstance(key, str) else sum(map(len, key))
        return cached_function(key) if length <= MAX_KEY_CHARACTERS else function(key)

    return get_value
