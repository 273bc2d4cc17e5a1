"""Rasa's default NLU pipeline, as a baseline."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.schema import Example, Span
from training.harness.rasa_project import Pipeline, write_project

EPOCHS = 100


def build_diet_pipeline(classifier: str = "DIETClassifier", epochs: int = EPOCHS) -> Pipeline:
    return [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": classifier, "epochs": epochs, "constrain_similarities": True, "random_seed": 1},
    ]


def predict_diet_spans(
    training_examples: Sequence[Example], texts: Sequence[str]
) -> list[list[Span]]:
    return [
        list(map(to_span, parse["entities"])) for parse in parse_with_diet(training_examples, texts)
    ]


def parse_with_diet(
    training_examples: Sequence[Example], texts: Sequence[str]
) -> list[dict[str, Any]]:
    from rasa.core.agent import Agent  # imports TensorFlow
    from rasa.model_training import train_nlu
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.WARNING)  # otherwise each parse is logged
    with TemporaryDirectory() as directory:
        write_project(Path(directory), training_examples, [], build_diet_pipeline())
        config_path, nlu_directory = Path(directory, "config.yml"), Path(directory, "data")
        agent = Agent.load(train_nlu(str(config_path), str(nlu_directory), directory))
    return [asyncio.run(agent.parse_message(text)) for text in texts]
