import io
import logging
import os
import warnings

import pytest
import torch

from rasa_czsl.learning.config import OptimizerConfig
from rasa_czsl.learning.environment import configure_training_environment
from rasa_czsl.learning.trainer import ParameterGroup, Trainer, create_linear_schedule


def create_trainer(weight, step_count, compute_loss):
    return Trainer(
        [ParameterGroup([weight], 0.1)],
        lambda batch: {"loss": compute_loss(weight, batch)},
        OptimizerConfig(),
        create_linear_schedule(step_count),
    )


@pytest.mark.parametrize("step_count", [1, 2, 9, 100])
def test_schedule_warms_up_and_decays_linearly(step_count):
    # With a constant gradient, each Adam update equals the learning rate.
    weight, values = torch.zeros((), dtype=torch.double, requires_grad=True), [0.0]
    trainer = create_trainer(weight, step_count, lambda weight, batch: -weight)
    trainer.train(range(step_count), lambda losses: values.append(weight.item()))
    midpoints = [(step + 0.5) / step_count for step in range(step_count)]
    expected = [0.1 * min(midpoint / 0.05, (1 - midpoint) / 0.95) for midpoint in midpoints]
    assert torch.tensor(values, dtype=torch.double).diff().tolist() == pytest.approx(expected)


def test_resumed_training_equals_uninterrupted_training():
    def compute_loss(weight, batch):
        return (weight - batch).square()

    expected, weight = (torch.ones((), requires_grad=True) for _ in range(2))
    create_trainer(expected, 10, compute_loss).train(range(10))
    interrupted, buffer = create_trainer(weight, 10, compute_loss), io.BytesIO()
    interrupted.train(range(4))
    torch.save(interrupted.state_dict(), buffer)
    resumed = create_trainer(weight, 10, compute_loss)
    resumed.load_state_dict(torch.load(io.BytesIO(buffer.getvalue()), weights_only=True))
    resumed.train(range(resumed.completed_steps, 10))
    assert weight == expected


def test_training_environment_is_restored_after_an_error():
    def get_state():
        log_filters = logging.getLogger("transformers.modeling_utils").filters
        return dict(os.environ), warnings.filters[:], log_filters[:]

    initial_state = get_state()
    with pytest.raises(KeyboardInterrupt), configure_training_environment():
        assert get_state() != initial_state
        raise KeyboardInterrupt
    assert get_state() == initial_state
