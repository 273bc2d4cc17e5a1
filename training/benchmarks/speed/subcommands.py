"""The CPU time of each `rasa-czsl` subcommand, on a small bot and on a large one."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl.cli.rasa_files import read_examples
from rasa_czsl.schema import Entity
from training.benchmarks.speed.measure import (
    ENVIRONMENT,
    TRAIN_COMMAND,
    Measurements,
    measure_command,
)
from training.datasets.readers import read_records, to_example
from training.harness.rasa_project import build_czsl_pipeline, write_project
from training.harness.tables import format_markdown_table

_COMMAND = str(Path(sys.executable).with_name("rasa-czsl"))
_EXAMPLE_BOT = Path(__file__).parents[3] / "example_bot"
# CLINC150 has no entities, but `annotate` needs some.
_ENTITIES = [
    Entity("city", "name of a city", ("Boston", "Paris", "Tokyo")),
    Entity("dish", "food or drink", ("pizza", "green tea", "lasagna")),
    Entity("person", "name of a person", ("Anna", "Mr Lee", "Tom Weller")),
]


def time_subcommands(data_directory: Path) -> dict[str, Measurements]:
    with TemporaryDirectory() as temporary_directory:
        small_bot, large_bot = (Path(temporary_directory, name) for name in ("small", "large"))
        shutil.copytree(_EXAMPLE_BOT, small_bot, ignore=shutil.ignore_patterns("models", ".rasa"))
        records = read_records(data_directory / "clinc150" / "train.jsonl.gz")
        examples = [to_example(record) for record in records if record["intent"] != "oos"]
        pipeline = build_czsl_pipeline()
        pipeline[2] |= {"steps": 0}
        write_project(large_bot, examples, _ENTITIES, pipeline)
        return {"Example bot": _time_on_bot(small_bot), "CLINC150": _time_on_bot(large_bot)}


def _time_on_bot(directory: Path) -> Measurements:
    """`check`, `evaluate` and `annotate` all read the bot's training examples."""
    measure_command(TRAIN_COMMAND, directory)
    texts = [example.text for example in read_examples(directory / "data")]
    (directory / "messages.txt").write_text("\n".join(texts), "utf-8")
    _measure_cpu_seconds(["try", "--starter", texts[0]], directory)  # fills the export cache
    commands = {
        "try": ["try", texts[0]],
        "try --starter": ["try", "--starter", texts[0]],
        "check": ["check"],
        "evaluate": ["evaluate", "data"],
        "annotate": ["annotate", "messages.txt"],
    }
    return {"messages": len(texts)} | {
        title: _measure_cpu_seconds(arguments, directory) for title, arguments in commands.items()
    }


def _measure_cpu_seconds(arguments: list[str], directory: Path) -> float:
    start_times = os.times()
    process = subprocess.run(
        [_COMMAND, *arguments], cwd=directory, env=ENVIRONMENT, stdout=subprocess.DEVNULL
    )
    if process.returncode not in (0, int(arguments[0] == "check")):  # findings give status 1
        raise SystemExit(f"`rasa-czsl {arguments[0]}` failed, as above.")
    return round(sum(os.times()[2:4]) - sum(start_times[2:4]), 1)


def format_subcommands_table(results: Mapping[str, Measurements]) -> str:
    titles = [*next(iter(results.values()))]
    rows = ([bot, *(f"{row[title]:g}" for title in titles)] for bot, row in results.items())
    return format_markdown_table([["CPU seconds", *titles], *rows])
