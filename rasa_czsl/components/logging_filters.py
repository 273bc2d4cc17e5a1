"""Hides third-party log output for the duration of a training."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def suppress_http_logs() -> Iterator[None]:
    """huggingface_hub's HTTP client logs each request for the encoder's files at INFO level."""
    logger = logging.getLogger("httpx")
    previous_level = logger.level
    logger.setLevel(logging.WARNING)
    try:
        yield
    finally:
        logger.setLevel(previous_level)
