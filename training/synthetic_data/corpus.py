"""Pre-training tasks from the synthetic, model-written corpus in `written/`."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from rasa_czsl.learning.datasets.augmentation import join_segments, swap_values
from rasa_czsl.learning.datasets.tasks import EntityVariants, Task
from rasa_czsl.schema import Entity, Example

CORPUS_DIRECTORY = Path(__file__).parents[1] / "written"
ValuePools = dict[str, list[str]]
_TITLE_PATTERN = re.compile(r"\b(title|name)")
PLACEHOLDER = re.compile(r"\{([^}]+)\}")


@dataclass(frozen=True)
class CorpusConfig:
    small_talk_repeat_count: int = 4
    max_off_topic_spans: int = 2  # in a message that is a negative example for other domains
    real_name_count: int = 200  # per entity with a pool
    title_count: int = 100  # per entity whose values are names or titles
    values_to_titles_ratio: int = 3
    min_group_size: int = 14  # a smaller group of values is weighted as if it had this size


CONFIG = CorpusConfig()


@cache
def read_yaml(path: Path) -> Any:
    return YAML(typ="safe").load(path)


def load_domains(*, held_out: bool) -> dict[str, Any]:
    """The pre-training domains or, with `held_out`, those excluded from pre-training."""
    held_out_names = set((CORPUS_DIRECTORY / "held_out.txt").read_text(encoding="utf-8").split())
    return {
        name: domain
        for path in sorted((CORPUS_DIRECTORY / "domains").glob("*.yml"))
        for name, domain in read_yaml(path).items()
        if (name in held_out_names) == held_out
    }


def build_corpus_tasks(name_pools: ValuePools) -> Iterator[Task]:
    """A domain with roles yields two tasks: without roles, and with each role as an entity."""
    for domain in load_domains(held_out=False).values():
        if any("roles" in entry for entry in domain["entities"].values()):
            yield replace(to_task(domain, name_pools), weight=0.5)
            yield replace(to_task(domain, name_pools, roles=True), weight=0.5)
        else:
            yield to_task(domain, name_pools)


def to_task(domain: dict[str, Any], name_pools: ValuePools, *, roles: bool = False) -> Task:
    entities = {}
    for name, entry in domain["entities"].items():
        values = _collect_values(entry, name_pools, random.Random(str(entry)))
        variants = EntityVariants((name, *entry["aliases"]), tuple(entry["descriptions"]), values)
        if roles and "roles" in entry:
            for role, description in entry["roles"].items():
                aliases = tuple(f"{role} {alias}" for alias in variants.names)
                entities[f"{name}.{role}"] = EntityVariants(
                    aliases, (description,), variants.values
                )
        else:
            entities[name] = variants

    examples = []
    for intent, entry in domain["intents"].items():
        for template in entry["templates"].splitlines():
            parts = PLACEHOLDER.split(template)  # text, placeholder, text, ...
            labels = [label if roles else label.split(".")[0] for label in parts[1::2]]
            if entities.keys() >= set(labels):  # with `roles`, skip a value that has no role
                segments: list[tuple[str, str | None]] = [(text, None) for text in parts]
                segments[1::2] = [(label, label) for label in labels]
                examples.append(join_segments(segments, intent))
    intents = {name: entry["description"] for name, entry in domain["intents"].items()}
    return Task(entities, examples, swap_rate=1.0, intents=intents)


def load_negative_messages() -> list[str]:
    small_talk = (CORPUS_DIRECTORY / "empty_messages.txt").read_text(encoding="utf-8").splitlines()
    return CONFIG.small_talk_repeat_count * small_talk + [*_generate_off_topic_messages()]


def _generate_off_topic_messages() -> Iterator[str]:
    """Domain-specific messages, which are negative examples for every other domain."""
    rng = random.Random(0)
    for domain in load_domains(held_out=False).values():
        task = to_task(domain, {})
        for example in task.examples:
            text = fill_template(example, task, rng).text
            has_pooled_entity = any(
                "pool" in domain["entities"][span.entity] for span in example.spans
            )
            if (
                len(example.spans) <= CONFIG.max_off_topic_spans
                and not has_pooled_entity
                and not re.search(r"\d", text)
            ):
                yield text


def build_held_out_bots(repeat_count: int = 3) -> Iterator[tuple[list[Entity], list[Example]]]:
    """Each held-out domain's entities, with three example values, and its filled templates."""
    for name, domain in load_domains(held_out=True).items():
        rng = random.Random(name)
        task = to_task(domain, {})
        entities = []
        for entity, entry in domain["entities"].items():
            examples = tuple(split_values(entry["values"])[:3])
            entities.append(Entity(entity, entry["descriptions"][0], examples))
            if not entry.get("closed"):  # an open entity is scored on other values than these
                values = tuple(
                    value for value in task.entities[entity].values if value not in examples
                )
                task.entities[entity] = replace(task.entities[entity], values=values)
        yield (
            entities,
            [fill_template(example, task, rng) for example in task.examples * repeat_count],
        )


def fill_template(example: Example, task: Task, rng: random.Random) -> Example:
    return join_segments(swap_values(example, task, rng), example.intent)


def _collect_values(
    entry: dict[str, Any], name_pools: ValuePools, rng: random.Random
) -> tuple[str, ...]:
    """An entity's listed values, its pool's values and real names, in equal proportions."""
    groups = [split_values(entry["values"])]
    if pool := entry.get("pool"):
        groups.append(split_values(read_yaml(CORPUS_DIRECTORY / "pools.yml")[pool]))
        if pool in name_pools:
            groups.append(rng.sample(name_pools[pool], CONFIG.real_name_count))
    elif (
        name_pools
        and not entry.get("closed")
        and _TITLE_PATTERN.search(" ".join(entry["descriptions"]))
    ):
        # Any string can be a name, so some values are unrelated titles that need the context.
        groups *= CONFIG.values_to_titles_ratio
        groups.append(rng.sample(name_pools["title"], CONFIG.title_count))
    size = max(CONFIG.min_group_size, *map(len, groups))
    return tuple(
        value
        for group in groups
        for value in group * round(size / max(CONFIG.min_group_size, len(group)))
    )


def split_values(values: str) -> list[str]:
    return [value.strip() for value in values.split("|")]
