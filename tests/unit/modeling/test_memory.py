import os
import subprocess
import sys

import pytest
import torch

from rasa_czsl.modeling.memory import TensorSnapshot

KERNEL_CACHE_SCRIPT = """
import os, torch
from rasa_czsl.learning.environment import configure_training_environment
with configure_training_environment():
    for size in [*range(100, 200), 100]:
        torch.nn.functional.gelu(torch.ones(size))
    print("capacity variable:", os.environ.get("ONEDNN_PRIMITIVE_CACHE_CAPACITY"))
"""


def test_snapshot_is_unaffected_by_later_mutation():
    torch.manual_seed(0)
    tensors = dict(torch.nn.LSTM(3, 5).named_parameters())
    expected = {name: tensor.detach().clone() for name, tensor in tensors.items()}
    snapshot = TensorSnapshot(tensors)
    for name in reversed(tensors):
        tensors[name].data.zero_()
        snapshot[name].zero_()
    torch.testing.assert_close(dict(snapshot), expected, rtol=0, atol=0)
    assert "other" not in snapshot


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="no compiled kernels")
@pytest.mark.parametrize(("capacity", "expected"), [(None, "cache_miss"), ("500", "cache_hit")])
def test_kernel_cache_is_limited_unless_capacity_is_set(capacity, expected):
    environment = os.environ | {"ONEDNN_VERBOSE": "profile_create"}
    environment |= {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": capacity} if capacity else {}
    command = [sys.executable, "-c", KERNEL_CACHE_SCRIPT]
    lines = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert expected in [line for line in lines if "create:" in line][-1]
    assert f"capacity variable: {capacity}" in lines
