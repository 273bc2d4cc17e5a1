"""The domain and the NLU data of the training that is running.

Rasa passes NLU components no domain in NLU-only training, and never its path. The importer that
holds it is read from the call stack, which changes neither Rasa nor the training graph.
"""

from __future__ import annotations

import inspect
import json
import logging
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, proxy

from rasa.shared.importers.importer import CombinedDataImporter, TrainingDataImporter
from rasa.shared.importers.multi_project import MultiProjectImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_files import DomainSource, find_domain
from rasa_czsl.data.domain_intents import read_enabled_intent_names, read_intents
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.nlu_data import to_examples
from rasa_czsl.data.selection import EntitySelection, select_entities, select_intents
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import Settings

logger = logging.getLogger(__name__)


class TrainingInputs:
    """Reads each part once per training, so that each log message appears once."""

    def __init__(self, importer: TrainingDataImporter, domain_option: str | None) -> None:
        self._importer = proxy(importer)  # a strong reference would keep the cache entry alive
        self._domain_option = domain_option
        self._logged_messages: set[str] = set()

    @cached_property
    def sources(self) -> list[DomainSource]:
        """Rasa's domain. If it was given none: the `domain` option, or the default path."""
        sources: list[DomainSource] = []
        has_main_domain = False
        for importer in getattr(self._importer, "_importers", [self._importer]):
            if not _reads_domain_files(importer):
                sources.append(_serialize_domain(importer))
            elif isinstance(importer, MultiProjectImporter):
                sources += map(Path, importer._domain_paths)
                has_main_domain |= not all(
                    map(importer._is_in_imported_paths, importer._domain_paths)
                )
            elif importer._domain_path and (path := find_domain(str(importer._domain_path))):
                sources.append(path)
                has_main_domain = True
        is_custom = any(isinstance(source, YamlNode) for source in sources)
        if not (has_main_domain or is_custom) and (path := find_domain(self._domain_option)):
            sources.insert(0, path)
        sources = [
            *{
                source.resolve() if isinstance(source, Path) else id(source): source
                for source in sources
            }.values()
        ]
        if sources:
            logger.info(f"Reading descriptions from {format_sources(sources)}.")
        else:
            logger.warning(
                "Found no domain, so only annotated entities and intents with examples can be "
                "found. Pass --domain, or set the component's `domain` option."
            )
        return sources

    @cached_property
    def language(self) -> str:
        return str(self._importer.get_config().get("language") or "en")

    @cached_property
    def examples(self) -> list[Example]:
        return to_examples(self._importer.get_nlu_data())

    @cached_property
    def domain_schema(self) -> DomainSchema:
        return read_domain_schema(*self.sources)

    @cached_property
    def declared_intents(self) -> list[Intent]:
        return read_intents(*self.sources)

    @cached_property
    def selected_intents(self) -> list[Intent]:
        return select_intents(
            self.declared_intents,
            read_enabled_intent_names(*self.sources),
            {example.intent for example in self.examples if example.intent},
        )

    def log_excluded_intents(self) -> None:
        if names := sorted(
            intent.name for intent in {*self.selected_intents} - {*self.declared_intents}
        ):
            self._warn_once(
                "These intents are not predicted, because they have no examples and no description "
                f"while others have examples: {', '.join(names)}. If users type them, add "
                "examples, or a `description` or `predict: true` in the domain. If only code or a "
                "button sends them, add `predict: false`."
            )

    def select_entities(self, settings: Settings) -> EntitySelection:
        names = find_nlu_entity_names(self._importer.get_nlu_data())
        annotated = DomainSchema.from_names(self._importer.get_nlu_data().entities)
        domain_schema = self.domain_schema.merge_missing(annotated)
        selection = select_entities(domain_schema, names.union(settings.entities or ()))
        for message in selection.format_warnings():
            self._warn_once(message)
        return selection

    def _warn_once(self, message: str) -> None:
        if message not in self._logged_messages:
            self._logged_messages.add(message)
            logger.warning(message)


_cache: WeakKeyDictionary[Any, dict[str | None, TrainingInputs]] = WeakKeyDictionary()


def get_training_inputs(
    domain_option: str | None, default_importer: TrainingDataImporter | None = None
) -> TrainingInputs:
    importer = _find_running_importer() or default_importer
    if importer is None:
        raise CZSLError(
            "The domain that Rasa was given cannot be determined. To pass it, list "
            "rasa_czsl.DescriptionImporter under `importers` in config.yml."
        )
    inputs_by_option = _cache.setdefault(importer, {})
    return inputs_by_option.setdefault(domain_option, TrainingInputs(importer, domain_option))


def find_importer_inputs() -> TrainingInputs | None:
    """The inputs from which DescriptionImporter built the running training's config."""
    importer = _find_running_importer()
    return next(iter(_cache.get(importer, {}).values()), None) if importer else None


def find_nlu_entity_names(training_data: TrainingData) -> set[str]:
    """The annotated entities, and the names of lookup tables and regexes."""
    lists = [*training_data.lookup_tables, *training_data.regex_features]
    return {str(entry["name"]) for entry in lists} | set(training_data.entities)


def format_sources(sources: list[DomainSource]) -> str:
    return ", ".join(
        f"'{source.path if isinstance(source, YamlNode) else source}'" for source in sources
    )


def _find_running_importer() -> CombinedDataImporter | None:
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if not frame.f_globals.get("__name__", "").startswith("rasa."):
            continue
        for importer in map(frame.f_locals.get, ("self", "importer")):
            while isinstance(importer, TrainingDataImporter):
                if isinstance(importer, CombinedDataImporter):
                    return importer
                importer = vars(importer).get("_importer") or vars(importer).get("importer")
    return None


def _reads_domain_files(importer: TrainingDataImporter) -> bool:
    """False for a custom importer, whose domain may come from anywhere."""
    return importer.get_domain.__module__ in (
        RasaFileImporter.__module__,
        MultiProjectImporter.__module__,
        f"{__package__}.importer",
    )


def _serialize_domain(importer: TrainingDataImporter) -> YamlNode:
    domain = importer.get_domain()
    # Domain.fingerprint removes the intents' keys from as_dict(), but not from intent_properties.
    intents = [{name: keys} for name, keys in domain.intent_properties.items()]
    content = json.dumps(domain.as_dict() | {"intents": intents}, ensure_ascii=False, default=str)
    return YamlNode.parse(content, Path(importer.__class__.__name__))
