"""The parts of a pipeline that the command runs, from an archive or from the pretrained weights."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.pipeline import FallbackRule
from rasa_czsl.schema import Intent
from rasa_czsl.settings import IntentSettings, Settings

EXTRACTOR, CLASSIFIER = "CZSLEntityExtractor", "ZeroShotIntentClassifier"
FALLBACK_CLASSIFIER = "FallbackClassifier"


@dataclass(frozen=True)
class StoredModel:
    title: str
    directory: Path | None = None  # the extractor's; None if the pipeline has none
    settings: Settings = field(default_factory=Settings)
    domain_schema: DomainSchema = field(default_factory=DomainSchema)  # as stored in the archive
    annotated_entities: DomainSchema = field(default_factory=DomainSchema)
    intent_directory: Path | None = None  # the classifier's; None if the pipeline has none
    intent_settings: IntentSettings = field(default_factory=IntentSettings)
    intents: Sequence[Intent] = ()  # as stored in the archive
    fallback_rules: Sequence[FallbackRule] = ()
    synonyms: Mapping[str, Any] = field(default_factory=dict)
    skipped_components: Sequence[str] = ()  # the classifiers and extractors that only Rasa can run
