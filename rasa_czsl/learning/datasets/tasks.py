"""Training tasks: examples, with the entities that they are annotated for."""

from __future__ import annotations

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rasa_czsl.schema import Example, Span


@dataclass(frozen=True)
class EntityVariants:
    """Alternative names, descriptions and values of one entity."""

    names: tuple[str, ...]
    descriptions: tuple[str, ...]
    values: tuple[str, ...]  # repeated as often as they occur


@dataclass(frozen=True)
class Task:
    entities: dict[str, EntityVariants]
    examples: list[Example]
    weight: float = 1.0  # the relative sampling probability
    swap_rate: float = 0.3  # the probability of replacing a value with another of its entity
    intents: dict[str, str] = field(default_factory=dict)  # name: description
    list_entities: list[str] = field(default_factory=list)  # their values can be adjacent


class TaskDataset(NamedTuple):
    tasks: Sequence[Task]
    empty_messages: Sequence[str]  # small talk or out of scope: negative examples for every task

    def save(self, path: Path) -> None:
        content = [[astuple(task) for task in self.tasks], self.empty_messages]
        path.write_bytes(gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0))

    @classmethod
    def load(cls, path: Path) -> TaskDataset:
        stored_tasks, empty_messages = json.loads(gzip.decompress(path.read_bytes()))
        tasks = [
            Task(
                {
                    name: EntityVariants(*map(tuple, variants))
                    for name, variants in entities.items()
                },
                [
                    Example(text, tuple(Span(*span) for span in spans), intent, tuple(requested))
                    for text, spans, intent, requested in examples
                ],
                *other_fields,
            )
            for entities, examples, *other_fields in stored_tasks
        ]
        return cls(tasks, empty_messages)


def get_mask_label(entity_name: str) -> str:
    """The label of a masked span: it may be a value of the entity, so it is not in the loss."""
    return f"?{entity_name}"


def collect_annotated_values(examples: Iterable[Example]) -> dict[str, tuple[str, ...]]:
    values = defaultdict(list)
    for example in examples:
        for span in example.spans:
            values[span.entity].append(example.text[span.start : span.end])
    return {entity: tuple(entity_values) for entity, entity_values in sorted(values.items())}


def normalize_task_weights(tasks: list[Task], total_weight: float) -> list[Task]:
    """Scale the tasks' weights to sum to `total_weight`."""
    current_weight = sum(task.weight for task in tasks)
    return [replace(task, weight=total_weight * task.weight / current_weight) for task in tasks]
