"""How training time and latency scale with the size of the bot and of the message."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from rasa_czsl import pretrained
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.learning.datasets.tasks import TaskDataset
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.intents import fit_intents
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Entity, Example, Intent
from rasa_czsl.settings import IntentSettings, Settings
from training.benchmarks.speed.bots import load_snips_bot
from training.benchmarks.speed.measure import Measurements, build_long_message, measure_training
from training.datasets.snips import Fold
from training.harness.tables import format_markdown_table
from training.pretraining.intent_corpus import load_intent_bots

Curves = dict[str, dict[str, Measurements]]  # by the variable and its size
_SIZES = (10, 100, 1000)
_TITLES = {
    "parse": "Parse, ms",
    "load": "Load, s",
    "f1": "F1",
    "train": "`rasa train nlu`, s",
    "train_memory": "Peak memory, MB",
}
_TARGET = "GetWeather"


def measure_parsing_growth(data_directory: Path) -> Curves:
    """In-process latency of the pretrained weights, with every entity in scope."""
    bot = load_snips_bot(data_directory)
    examples = [example for example in bot.evaluation_examples if example.intent == _TARGET]
    target_entities = Fold(data_directory, _TARGET).get_target_entities("examples")
    entities, intents = (
        [*target_entities, *_load_distractor_entities(target_entities)],
        _load_intents(),
    )
    with TemporaryDirectory() as entity_directory, TemporaryDirectory() as intent_directory:
        fit([], [], Settings(), Path(entity_directory))
        fit_intents([], [], IntentSettings(), Path(intent_directory))

        def measure_intent_count(count: int) -> Measurements:
            started = perf_counter()
            classifier = IntentClassifier(Path(intent_directory), intents[:count])
            return {
                "load": perf_counter() - started,
                "parse": _measure_median_latency(classifier.classify, examples),
            }

        def measure_lookup_size(count: int) -> Measurements:
            table = _generate_lookup_values(bot.training_examples, count)
            return _measure_extraction(
                Path(entity_directory),
                [replace(target_entities[0], lookup=table), *target_entities[1:]],
                examples,
            )

        extractor = Extractor(Path(entity_directory), target_entities, max_words=sys.maxsize)
        return {
            "Entities": {
                str(size): _measure_extraction(Path(entity_directory), entities[:size], examples)
                for size in _SIZES
            },
            "Intents": {str(size): measure_intent_count(size) for size in _SIZES},
            "Words": {
                str(size): {
                    "parse": _measure_median_latency(
                        extractor.extract,
                        [Example(build_long_message(bot.evaluation_examples, size))] * 5,
                    )
                }
                for size in (*_SIZES, 10_000)
            },
            "Lookup values": {
                str(size): measure_lookup_size(size) for size in (100, 10_000, 100_000)
            },
        }


def measure_training_growth(data_directory: Path) -> Curves:
    points = {}
    for examples_per_domain in (200, 2000):
        with TemporaryDirectory() as directory:
            (bot := load_snips_bot(data_directory, examples_per_domain)).write_project(
                Path(directory)
            )
            points[str(len(bot.training_examples))] = measure_training(Path(directory))
    return {"Training examples": points}


def _measure_extraction(
    directory: Path, entities: list[Entity], examples: list[Example]
) -> Measurements:
    started = perf_counter()
    extractor = Extractor(directory, entities)
    load, parse = perf_counter() - started, _measure_median_latency(extractor.extract, examples)
    f1 = SpanMetrics.from_spans(
        (example.spans, extractor.extract(example.text)) for example in examples
    ).compute_f1()
    return {"load": load, "parse": parse, "f1": f1}


def _measure_median_latency(parse: Callable[[str], object], examples: Iterable[Example]) -> float:
    latencies = []
    for example in examples:
        started = perf_counter()
        parse(example.text)
        latencies.append(1000 * (perf_counter() - started))
    return median(latencies)


def _load_distractor_entities(excluded: list[Entity]) -> list[Entity]:
    entities = {
        name: Entity(name, variants.descriptions[0], tuple(dict.fromkeys(variants.values))[:3])
        for task in TaskDataset.load(pretrained.REPLAY_PATH).tasks
        for name, variants in task.entities.items()
        if name not in {entity.name for entity in excluded}
    }
    return random.Random(0).sample([*entities.values()], len(entities))


def _load_intents() -> list[Intent]:
    descriptions = {
        i.names[0]: i.descriptions[0] for bot in load_intent_bots() for i in bot.intents
    }
    return [Intent(*entry) for entry in descriptions.items()]


def _generate_lookup_values(examples: list[Example], count: int) -> tuple[str, ...]:
    words = sorted({word for example in examples for word in example.text.split()})
    rng = random.Random(0)
    return tuple(" ".join(rng.sample(words, rng.randint(2, 3))) for _ in range(count))


def format_growth_table(curves: Mapping[str, Mapping[str, Measurements]]) -> str:
    table = [["Variable", "Size", *_TITLES.values()]]
    for title, points in curves.items():
        for size, point in points.items():
            formatted = (
                f"{point[key]:,.{0 if point[key] >= 100 else 1}f}" if key in point else ""
                for key in _TITLES
            )
            table.append([title, f"{int(size):,}", *formatted])
    return format_markdown_table(table)


def plot_growth(curves: Mapping[str, Mapping[str, Measurements]], path: Path) -> None:
    from matplotlib.figure import Figure

    panels = [
        (title, key, {int(size): point[key] for size, point in points.items()})
        for title, points in curves.items()
        for key in ("parse", "train", "train_memory")
        if all(key in point for point in points.values())
    ]
    figure = Figure(figsize=(10, 5.5), layout="constrained")
    for axes, (title, key, curve) in zip(figure.subplots(2, 3).flat, panels, strict=False):
        axes.plot(list(curve), list(curve.values()), marker="o")
        axes.set(xlabel=title, ylabel=_TITLES[key].replace("`", ""), xscale="log")
        if title == "Words":
            axes.set_yscale("log")
        else:
            axes.set_ylim(0, 1.2 * max(curve.values()))
    figure.savefig(path, dpi=90)
