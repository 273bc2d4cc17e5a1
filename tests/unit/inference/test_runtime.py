import os
import sys
import threading

import pytest

from rasa_czsl.inference.runtime import PrefetchExecutor

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="no CPU affinity API")


def run_in_executor(task):
    started = threading.Event()
    future = PrefetchExecutor().start(lambda: started.set() or task())
    assert started.wait(5)
    return future.result()


@linux_only
def test_executor_affinity_excludes_one_core():
    cores = os.sched_getaffinity(0)
    executor_cores = run_in_executor(lambda: os.sched_getaffinity(0))
    assert executor_cores <= cores and len(executor_cores) == max(1, len(cores) - 1)
    assert os.sched_getaffinity(0) == cores


@linux_only
def test_executor_runs_on_single_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        assert run_in_executor(lambda: os.sched_getaffinity(0)) == {min(cores)}
    finally:
        os.sched_setaffinity(0, cores)


def test_executor_thread_exits_with_executor():
    thread = run_in_executor(threading.current_thread)
    thread.join(5)
    assert not thread.is_alive()


def test_caller_runs_pending_task_when_executor_is_busy():
    executor, released = PrefetchExecutor(), threading.Event()
    executor.start(lambda: released.wait(5))
    assert executor.start(threading.current_thread).result() is threading.current_thread()
    released.set()
