import sys

import pytest

from training.benchmarks.speed.baselines import estimate_early_stopping, format_comparison_table
from training.benchmarks.speed.bots import CZSL, DIET
from training.benchmarks.speed.measure import LONG_LATENCY_KEY, measure_command

METRIC_KEYS = [
    "train",
    "train_memory",
    "median",
    "p99",
    LONG_LATENCY_KEY,
    "load",
    "server_memory",
    "archive",
]
CURVE = [
    {"epochs": epochs, "saved": 100 - epochs, "f1": f1, "intent": 90}
    for epochs, f1 in ((10, 60), (20, 69.5), (30, 68), (40, 70.4), (100, 69))
]
MEASUREMENTS = dict.fromkeys(METRIC_KEYS, 120) | {"f1": 69, "intent": 90, "curve": CURVE}


def test_early_stopping_selects_first_epoch_within_f1_tolerance():
    stopped = estimate_early_stopping(MEASUREMENTS)
    assert (stopped["epochs"], stopped["f1"], stopped["train"]) == (20, 69.5, 40)


def test_comparison_table_includes_ratio_to_diet():
    table = format_comparison_table({CZSL: MEASUREMENTS | {"train": 10}, DIET: MEASUREMENTS})
    assert "| `rasa train nlu`, s | 10 | 120 | 40 | 12.0 |" in table


def test_comparison_table_omits_unmeasured_rows():
    table = format_comparison_table({CZSL: {"median": 5}, DIET: {"median": 15}})
    assert table.splitlines()[2:] == ["| Median parse over HTTP, ms | 5.0 | 15.0 | 3.0 |"]


def test_measure_command_reports_peak_memory_and_exits_on_failure(tmp_path):
    usage = measure_command([sys.executable, "-c", "b'x' * 400_000_000"], tmp_path)
    assert 400 < usage.megabytes < 500
    with pytest.raises(SystemExit, match="ZeroDivisionError"):
        measure_command([sys.executable, "-c", "1 / 0"], tmp_path)
