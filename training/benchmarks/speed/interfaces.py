"""Times retraining and the other user commands on the SNIPS bot."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl.schema import Entity
from training.benchmarks.speed.bots import BenchmarkBot
from training.benchmarks.speed.measure import (
    LONG_MESSAGE_WORDS,
    TRAIN_COMMAND,
    Measurements,
    build_long_message,
    measure_command,
)
from training.harness.rasa_project import (
    build_czsl_pipeline,
    build_nlu_file,
    write_project,
    write_yaml,
)
from training.harness.rasa_server import RASA
from training.harness.tables import format_markdown_table

_COMMAND = str(Path(sys.executable).with_name("rasa-czsl"))
_ADDED_ENTITY = Entity("mood", "how the user feels", ("cheerful", "gloomy"))
_UNANNOTATED_INTENT = "GetWeather"


def time_interfaces(bot: BenchmarkBot) -> Measurements:
    """The wall-clock seconds of each command."""
    with TemporaryDirectory() as temporary_directory:
        project_directory = Path(temporary_directory)
        bot.write_project(project_directory, build_czsl_pipeline()[:1])
        durations = {
            "Rasa's own start-up: `rasa train nlu` with a tokenizer alone": _time_training(
                project_directory
            )
        }
        bot.write_project(project_directory)
        _time_training(project_directory)
        write_project(
            project_directory,
            bot.training_examples,
            [*bot.entities, _ADDED_ENTITY],
            build_czsl_pipeline(),
        )
        durations["Rebuild after adding a description-only entity"] = _time_training(
            project_directory
        )
        if "Training CZSL-Adv" in (project_directory / "output.log").read_text():
            raise SystemExit("The rebuild took gradient steps.")

        for examples in (bot.evaluation_examples[::30], bot.evaluation_examples):
            write_yaml(project_directory, {"annotated.yml": build_nlu_file(examples)})
            (project_directory / "plain.txt").write_text(
                "\n".join(example.text for example in examples)
            )
            commands = {
                "rasa test nlu": [*RASA, "test", "nlu", "--nlu", "annotated.yml"],
                "rasa-czsl evaluate": [_COMMAND, "evaluate", "annotated.yml"],
                "rasa-czsl annotate": [_COMMAND, "annotate", "plain.txt", "-o", str(len(examples))],
            }
            for title, command in commands.items():
                durations[f"`{title}`, {len(examples):,} messages"] = measure_command(
                    command, project_directory
                ).seconds
        for word_count in (10, LONG_MESSAGE_WORDS):
            command = [_COMMAND, "try", build_long_message(bot.evaluation_examples, word_count)]
            durations[f"`rasa-czsl try`, {word_count:,} words"] = measure_command(
                command, project_directory
            ).seconds

        partly_annotated = [
            replace(e, spans=()) if e.intent == _UNANNOTATED_INTENT else e
            for e in bot.training_examples
        ]
        scoped_entities = [*bot.entities, replace(_ADDED_ENTITY, intents=(_UNANNOTATED_INTENT,))]
        write_project(project_directory, partly_annotated, scoped_entities, build_czsl_pipeline())
        durations["Rebuild with self-training, on 200 examples without annotations"] = (
            _time_training(project_directory)
        )
    return durations


def _time_training(project_directory: Path) -> float:
    return measure_command(TRAIN_COMMAND, project_directory).seconds


def format_interfaces_table(durations: Mapping[str, float]) -> str:
    return format_markdown_table(
        [["Command", "Seconds"], *([k, f"{v:.1f}"] for k, v in durations.items())]
    )
