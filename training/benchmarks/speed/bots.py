"""The data and the pipelines that are timed."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from rasa_czsl.schema import Entity, Example
from training.benchmarks.roles import collect_entities, load_atis
from training.datasets.snips import DOMAINS, VALIDATION_SIZE, Fold
from training.harness.diet import build_diet_pipeline
from training.harness.rasa_project import Pipeline, build_czsl_pipeline, write_project

CZSL, DIET, EARLY_STOPPED_DIET = "rasa_czsl", "DIET", "DIET, stopped early"
_EXAMPLES_PER_DOMAIN = 200
_TOKENIZER, _SPACY_MODEL = {"name": "WhitespaceTokenizer"}, "en_core_web_md"
PIPELINES: dict[str, Pipeline] = {
    CZSL: build_czsl_pipeline(),
    DIET: build_diet_pipeline("training.benchmarks.speed.early_stopping.CheckpointingDIET"),
    "DIET with spaCy": [
        {"name": "SpacyNLP", "model": _SPACY_MODEL},
        {"name": "SpacyTokenizer"},
        {"name": "SpacyFeaturizer"},
        *build_diet_pipeline(epochs=40)[1:],  # 100 would add an hour to the benchmark
    ],
    "CRF": [_TOKENIZER, {"name": "LexicalSyntacticFeaturizer"}, {"name": "CRFEntityExtractor"}],
}
OTHER_ENCODERS: dict[str, Pipeline] = {
    "multilingual": build_czsl_pipeline(encoder="multilingual"),
    "bilstm": [
        *build_czsl_pipeline()[:2],
        build_czsl_pipeline(encoder="bilstm", vectors=_SPACY_MODEL)[2],
    ],
}


class BenchmarkBot(NamedTuple):
    """Every system gets the same files: annotated examples, and a domain with names only."""

    training_examples: list[Example]
    evaluation_examples: list[Example]

    @property
    def entities(self) -> list[Entity]:
        return collect_entities(self.training_examples)

    def write_project(self, directory: Path, pipeline: Pipeline = PIPELINES[CZSL]) -> None:
        write_project(directory, self.training_examples, self.entities, pipeline)


def load_snips_bot(
    data_directory: Path, examples_per_domain: int = _EXAMPLES_PER_DOMAIN
) -> BenchmarkBot:
    domains = [Fold(data_directory, domain).read_examples(domain) for domain in DOMAINS]
    return BenchmarkBot(
        [example for examples in domains for example in examples[:examples_per_domain]],
        [example for examples in domains for example in examples[VALIDATION_SIZE:][:300]],
    )


def load_atis_bot(data_directory: Path) -> BenchmarkBot:
    return BenchmarkBot(
        load_atis(data_directory, "train")[: _EXAMPLES_PER_DOMAIN * len(DOMAINS)],
        load_atis(data_directory, "test"),
    )


BOT_LOADERS = {"SNIPS": load_snips_bot, "ATIS": load_atis_bot}
