"""SNIPS, leaving one domain out, as in Liu et al. (2020)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rasa_czsl.schema import Entity, Example, Intent
from training.datasets.readers import compute_duplicate_key, read_json, read_records, to_example

DOMAINS = (
    "AddToPlaylist",
    "BookRestaurant",
    "GetWeather",
    "PlayMusic",
    "RateBook",
    "SearchCreativeWork",
    "SearchScreeningEvent",
)
VALIDATION_SIZE = 500


def load_coach_entities(target: str = DOMAINS[0]) -> list[Entity]:
    """The 39 slots of Liu et al. The slots of `target` come last, in that domain's order."""
    coach = read_json(Path(__file__).with_name("coach_slots.json"))
    target_slots = coach["domains"][target]
    return [
        Entity(
            name,
            coach["slots"][name]["description"],
            tuple(coach["slots"][name]["examples"]),
            tuple(domain for domain in DOMAINS if name in coach["domains"][domain]),
        )
        for name in [*(name for name in coach["slots"] if name not in target_slots), *target_slots]
    ]


@dataclass(frozen=True)
class Fold:
    data_directory: Path
    target: str

    def read_examples(self, domain: str) -> list[Example]:
        return [
            to_example(record)
            for record in read_records(self.data_directory / "snips" / f"{domain}.jsonl")
        ]

    def get_training_examples(
        self, shots: int = 0, max_source_examples: int | None = None
    ) -> list[Example]:
        """Up to `max_source_examples` of each source domain, and `shots` of the target."""
        sources = (
            self.read_examples(name)[:max_source_examples]
            for name in DOMAINS
            if name != self.target
        )
        target_examples = self.read_examples(self.target)[:shots]
        return [example for examples in sources for example in examples] + target_examples

    def get_unannotated_examples(self, split: str, count: int = VALIDATION_SIZE) -> list[Example]:
        """The target's first `count` examples outside `split`, less duplicates of `split`."""
        evaluation_keys = {
            compute_duplicate_key(example.text) for example in self.get_evaluation_examples(split)
        }
        candidates = self.get_evaluation_examples("dev" if split == "test" else "test")[:count]
        return [
            replace(example, spans=())
            for example in candidates
            if compute_duplicate_key(example.text) not in evaluation_keys
        ]

    def get_evaluation_examples(self, split: str, shots: int = 0) -> list[Example]:
        examples = self.read_examples(self.target)
        return examples[VALIDATION_SIZE:] if split == "test" else examples[shots:VALIDATION_SIZE]

    @cached_property
    def _described_entities(self) -> list[Entity]:
        """All 39 entities. Where domains share one, the target's entry takes precedence."""
        entries = read_json(self.data_directory / "snips" / "descriptions.json")
        merged = {n: e for domain in (*DOMAINS, self.target) for n, e in entries[domain].items()}
        return [
            Entity(
                name,
                entry["description"],
                tuple(entry["examples"]),
                tuple(domain for domain in DOMAINS if name in entries[domain]),
            )
            for name, entry in merged.items()
        ]

    def get_entities(self, description_style: str) -> list[Entity]:
        """`description_style` is "names", "descriptions", "examples" or "coach"."""
        if description_style == "examples":
            return self._described_entities
        if description_style == "coach":
            return load_coach_entities()
        without_values = [replace(entity, examples=()) for entity in self._described_entities]
        return (
            without_values
            if description_style == "descriptions"
            else [replace(e, description="") for e in without_values]
        )

    def read_intents(self) -> list[Intent]:
        descriptions = read_json(self.data_directory / "snips" / "intent_descriptions.json")
        return [Intent(*entry) for entry in descriptions.items()]

    def get_target_entities(self, description_style: str) -> list[Entity]:
        return [
            entity
            for entity in self.get_entities(description_style)
            if self.target in entity.intents
        ]
