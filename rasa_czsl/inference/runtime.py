"""Keeps inference on one thread, with an optional prefetch thread on another core."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

Result = TypeVar("Result")
if sys.platform == "linux":
    _LIBC = ctypes.PyDLL(None)


def compute_dot_products(rows: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """`vectors @ rows.T` without BLAS, whose threads would busy-wait on every core."""
    return np.asarray(np.einsum("rh,...h->...r", rows, vectors))


class PrefetchFuture(Generic[Result]):
    def __init__(self, function: Callable[[], Result], future: Future[Result]) -> None:
        self._function, self._future = function, future

    def cancel(self) -> bool:
        """Return whether the call had not started yet."""
        return self._future.cancel()

    def result(self) -> Result:
        """Run the function on the calling thread if the worker has not started it."""
        return self._function() if self.cancel() else self._future.result()


class PrefetchExecutor:
    """A worker thread that excludes its caller's core, where Linux would often schedule it."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1)
        self._excluded_core: int | None = None

    def start(self, function: Callable[[], Result]) -> PrefetchFuture[Result]:
        if sys.platform == "linux" and (core := _LIBC.sched_getcpu()) != self._excluded_core:
            self._excluded_core = core
            with suppress(OSError):  # there is no other core, or the sandbox forbids it
                os.sched_setaffinity(self._thread_id, os.sched_getaffinity(0) - {core})
        return PrefetchFuture(function, self._pool.submit(function))

    @cached_property
    def _thread_id(self) -> int:
        return self._pool.submit(threading.get_native_id).result()
