"""A subcommand's context: a model, with the descriptions that are currently on disk."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl.bot_extractor import BotExtractor
from rasa_czsl.cli.archive import find_latest_archive, unpack_archive
from rasa_czsl.cli.pretrained_model import (
    PipelineConfig,
    load_pretrained_model,
    read_pipeline_config,
)
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR, StoredModel
from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_files import find_domain, read_domain_files, read_intent_names
from rasa_czsl.data.domain_intents import read_enabled_intent_names, read_intents
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.selection import select_intents
from rasa_czsl.errors import CZSLError, format_suggestion, wrap_load_errors
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.persistence.intent_model import load_trained_intent_names
from rasa_czsl.pipeline import Pipeline
from rasa_czsl.schema import Intent, get_base_intent

logger = logging.getLogger(__name__)

_NO_DOMAIN_ERROR = (
    "Found no domain.yml. Run this in the bot's directory, or give --domain or --model."
)


class ProjectContext:
    def __init__(self, model: StoredModel, domain: Path | None) -> None:
        """Without `domain`, the descriptions are those in `model`."""
        self.model, self._domain = model, domain
        self.title = f"{model.title} with {domain}" if domain else model.title
        self._load_pipeline(*self._read_descriptions())

    def reload(self) -> bool:
        """Reload the domain, and return whether it has changed."""
        descriptions = self._read_descriptions()
        if has_changed := descriptions != (self.domain_schema, self.intents):
            self._load_pipeline(*descriptions)
        return has_changed

    def check_intent(self, intent: str | None) -> None:
        if not (intent and self._domain):
            return
        intent_names = read_intent_names(read_domain_files(self._domain))
        if intent_names and get_base_intent(intent) not in intent_names:
            logger.warning(
                f"The domain has no intent '{intent}'. {format_suggestion(intent, intent_names)}"
            )

    def _read_descriptions(self) -> tuple[DomainSchema, Sequence[Intent]]:
        if not self._domain:
            return self.model.domain_schema, self.model.intents
        domain_schema = read_domain_schema(self._domain)
        intents: list[Intent] = []
        if self.model.intent_directory:
            # Models of releases up to 0.4.0 predict every bare intent, so the stored flags count.
            enabled_names = {intent.name for intent in self.model.intents if intent.predict}
            enabled_names |= read_enabled_intent_names(self._domain)
            intents = select_intents(read_intents(self._domain), enabled_names, self._trained_names)
        return domain_schema.merge_missing(self.model.annotated_entities), intents

    @cached_property
    def _trained_names(self) -> list[str]:
        directory = self.model.intent_directory
        with wrap_load_errors():
            return load_trained_intent_names(directory) if directory else []

    def _load_pipeline(self, domain_schema: DomainSchema, intents: Sequence[Intent]) -> None:
        model, classifier, extractor = self.model, None, None
        intent_names = {*map(get_base_intent, self._trained_names)}
        intent_names |= {intent.name for intent in intents if intent.predict}
        if model.intent_directory and intent_names:
            max_words = model.intent_settings.max_words
            classifier = IntentClassifier(model.intent_directory, intents, max_words)
        if model.directory and domain_schema.entities:
            extractor = BotExtractor(model.directory, domain_schema, model.settings)
            for message in extractor.selection.format_warnings():
                logger.warning(message)
        if not (classifier or extractor):
            raise CZSLError(
                f"{self._domain or self.title} has no entity or intent to predict. List some under "
                "'entities' or 'intents'."
            )
        self.pipeline = Pipeline(
            classifier, extractor, domain_schema, model.fallback_rules, model.synonyms, intent_names
        )
        self.domain_schema, self.intents = domain_schema, intents


@contextmanager
def open_project(
    model: Path | None, domain: str | None, *, pretrained_only: bool
) -> Iterator[ProjectContext]:
    path = find_domain(domain)
    with TemporaryDirectory() as temporary_directory:
        trained_model = (
            None if pretrained_only else _load_trained_model(model, Path(temporary_directory))
        )
        config = PipelineConfig() if trained_model else _find_pipeline_config(path)
        if not domain:
            source = trained_model or config
            options = [s.domain for s in (source.settings, source.intent_settings) if s]
            path = next((Path(o) for o in options if o and Path(o).exists()), path)
        if not trained_model and not path:
            raise CZSLError(_NO_DOMAIN_ERROR)
        if model and trained_model and not domain and _is_other_bot(trained_model, path):
            path = None
        project = ProjectContext(trained_model or load_pretrained_model(config), path)
        logger.info(f"Using {project.title}.")
        _warn_about_skipped_components(project)
        yield project


@contextmanager
def open_baseline(model_path: Path) -> Iterator[ProjectContext]:
    """A trained model as the server runs it: with its own descriptions, not those on disk."""
    with TemporaryDirectory() as temporary_directory:
        model = _load_trained_model(model_path, Path(temporary_directory))
        assert model, "_load_trained_model raises if `model_path` has no model"
        logger.info(f"Comparing with {model.title}, as it was trained.")
        baseline = ProjectContext(model, None)
        _warn_about_skipped_components(baseline)
        yield baseline


def _warn_about_skipped_components(project: ProjectContext) -> None:
    if names := project.model.skipped_components:
        logger.warning(f"Only the server runs {', '.join(names)}, so its results can differ.")
    if project.domain_schema.entities and not project.model.directory:
        logger.warning(f"{project.model.title} has no {EXTRACTOR}. For entities, use --starter.")


def _find_pipeline_config(domain: Path | None) -> PipelineConfig:
    """From the config.yml beside `domain`, or else in the working directory."""
    paths = [(domain or Path()).parent / "config.yml", Path("config.yml")]
    return next((read_pipeline_config(p) for p in paths if p.is_file()), PipelineConfig())


def _is_other_bot(model: StoredModel, domain: Path | None) -> bool:
    """Whether `domain` shares no entity with `model`, or no intent if `model` has no entity."""
    if names := model.domain_schema.names:
        return names.isdisjoint(read_domain_schema(domain).names)
    return {i.name for i in model.intents}.isdisjoint(i.name for i in read_intents(domain))


def _load_trained_model(model_path: Path | None, temporary_directory: Path) -> StoredModel | None:
    search_path = model_path or Path("models")
    archive = search_path if search_path.is_file() else find_latest_archive(search_path)
    model = unpack_archive(archive, temporary_directory) if archive else None
    if model_path and not archive:
        raise CZSLError(f"There is no model at '{model_path}'. Run `rasa train`, or use --starter.")
    if model_path and not model:
        raise CZSLError(
            f"{archive} was trained without {EXTRACTOR} or {CLASSIFIER}. Use --starter."
        )
    return model
