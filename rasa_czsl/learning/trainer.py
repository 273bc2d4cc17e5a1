"""The training loop. It is independent of the model and of the batch type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import torch
from torch import Tensor
from torch.optim import AdamW, Optimizer
from torch.optim.lr_scheduler import ConstantLR, LambdaLR, LRScheduler
from transformers import get_linear_schedule_with_warmup

from rasa_czsl.learning.config import TRAINING_CONFIG, OptimizerConfig

BatchT = TypeVar("BatchT")
Losses = dict[str, Tensor]
Schedule = Callable[[Optimizer], LRScheduler]


class ParameterGroup(NamedTuple):
    parameters: Iterable[Tensor]  # frozen ones are skipped
    learning_rate: float  # the schedule's peak


def select_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def create_linear_schedule(step_count: int) -> Schedule:
    """Linear warmup and decay, evaluated at each step's midpoint so that no step has rate 0."""
    half_step_count = 2 * step_count
    warmup_count = TRAINING_CONFIG.warmup_fraction * half_step_count

    def create_scheduler(optimizer: Optimizer) -> LRScheduler:
        scheduler = get_linear_schedule_with_warmup(optimizer, warmup_count, half_step_count)
        compute_factor = scheduler.lr_lambdas[0]
        return LambdaLR(optimizer, lambda step: compute_factor(2 * step + 1))

    return create_scheduler


class Trainer(Generic[BatchT]):
    """Minimizes the sum of the named losses with AdamW. No `schedule` means a constant rate."""

    def __init__(
        self,
        parameter_groups: Sequence[ParameterGroup],
        compute_losses: Callable[[BatchT], Losses],
        config: OptimizerConfig,
        schedule: Schedule | None = None,
        get_batch_weight: Callable[[BatchT], float] = lambda batch: 1.0,
    ) -> None:
        self._compute_losses, self._get_batch_weight = compute_losses, get_batch_weight
        self._max_gradient_norm = config.max_gradient_norm
        self._optimizer = AdamW(
            [
                {"params": [p for p in parameters if p.requires_grad], "lr": learning_rate}
                for parameters, learning_rate in parameter_groups
            ],
            betas=config.betas,
            weight_decay=config.weight_decay,
            fused=True,
        )
        self._scheduler = schedule(self._optimizer) if schedule else ConstantLR(self._optimizer, 1)

    @property
    def completed_steps(self) -> int:
        return self._scheduler.last_epoch

    def train(
        self, batches: Iterable[BatchT], on_step: Callable[[Losses], object] = lambda losses: None
    ) -> None:
        """Take one optimizer step for each batch. A later call continues the schedule."""
        parameters = [p for group in self._optimizer.param_groups for p in group["params"]]
        for batch in batches:
            losses = self._compute_losses(batch)
            (self._get_batch_weight(batch) * torch.stack([*losses.values()]).sum()).backward()
            if self._max_gradient_norm:
                torch.nn.utils.clip_grad_norm_(parameters, self._max_gradient_norm, foreach=True)
            self._optimizer.step()
            self._scheduler.step()
            self._optimizer.zero_grad()
            on_step(losses)

    def state_dict(self) -> dict[str, Any]:
        """What resuming needs, besides the model's weights."""
        return {
            "optimizer": self._optimizer.state_dict(),
            "scheduler": self._scheduler.state_dict(),
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._optimizer.load_state_dict(state["optimizer"])
        self._scheduler.load_state_dict(state["scheduler"])
