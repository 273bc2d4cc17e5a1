"""Simulates early stopping of DIET, from the checkpoints of one full run."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

from rasa.core.agent import Agent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.diet_classifier import DIET, DIETClassifier
from rasa.utils.log_utils import configure_structlog
from tensorflow import keras

_CHECKPOINT_DIRECTORY, _TIMESTAMPS_FILE, _CHECKPOINT_INTERVAL = "epochs", "clock.json", 10
_ComponentType = DefaultV1Recipe.ComponentType


class _CheckpointCallback(keras.callbacks.Callback):
    def on_train_begin(self, logs: Any = None) -> None:
        self._timestamps: dict[int, float] = {}

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        if (
            completed_epochs := epoch + 1
        ) % _CHECKPOINT_INTERVAL == 0 or completed_epochs == self.params["epochs"]:
            self.model.save_weights(f"{_CHECKPOINT_DIRECTORY}/{completed_epochs}", save_format="tf")
            self._timestamps[completed_epochs] = perf_counter()
            Path(_CHECKPOINT_DIRECTORY, _TIMESTAMPS_FILE).write_text(json.dumps(self._timestamps))


class _CheckpointingNetwork(DIET):
    def fit(self, *data: Any, **options: Any) -> Any:
        if "callbacks" in options:  # loading also calls `fit`, without callbacks
            options["callbacks"] = [*options["callbacks"], _CheckpointCallback()]
        return super().fit(*data, **options)


@DefaultV1Recipe.register(
    [_ComponentType.INTENT_CLASSIFIER, _ComponentType.ENTITY_EXTRACTOR], is_trainable=True
)
class CheckpointingDIET(DIETClassifier):
    """Rasa's DIET, which also saves its weights every few epochs."""

    @staticmethod
    def model_class() -> type:
        return _CheckpointingNetwork


def parse_with_checkpoints(
    project_directory: Path, archive: str, texts: Sequence[str]
) -> list[tuple[int, float, list[dict[str, Any]]]]:
    """For each checkpoint: its epoch, the seconds that stopping there saves, and its parses."""
    configure_structlog(logging.WARNING)  # otherwise each parse is logged
    agent = Agent.load(project_directory / archive)
    nodes = agent.processor.graph_runner._instantiated_nodes.values()
    diet = next(node._component for node in nodes if isinstance(node._component, CheckpointingDIET))
    timestamps = json.loads(
        (project_directory / _CHECKPOINT_DIRECTORY / _TIMESTAMPS_FILE).read_text()
    )
    checkpoints = []
    for epochs, timestamp in timestamps.items():
        diet.model.load_weights(
            str(project_directory / _CHECKPOINT_DIRECTORY / epochs)
        ).expect_partial()
        parses = [asyncio.run(agent.parse_message(text)) for text in texts]
        checkpoints.append((int(epochs), max(timestamps.values()) - timestamp, parses))
    return checkpoints
