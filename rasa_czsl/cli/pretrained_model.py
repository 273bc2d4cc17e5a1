"""The pipeline without a trained model: the pretrained weights, with the options in config.yml."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from jsonschema import Draft4Validator
from platformdirs import user_cache_path
from ruamel.yaml import YAML, YAMLError

from rasa_czsl import __version__, pretrained
from rasa_czsl.cli.output_files import translate_write_errors
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR, FALLBACK_CLASSIFIER, StoredModel
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.errors import CZSLError
from rasa_czsl.persistence.node_config import get_user_options
from rasa_czsl.pipeline import FallbackRule
from rasa_czsl.settings import IntentSettings, Settings

logger = logging.getLogger(__name__)


class PipelineConfig(NamedTuple):
    """The settings of a component that config.yml does not list are None."""

    settings: Settings | None = None
    intent_settings: IntentSettings | None = None
    fallback_rules: tuple[FallbackRule, ...] = ()


def read_pipeline_config(path: Path) -> PipelineConfig:
    error_hint = "write a list of components under 'pipeline', each with '- name: ...'."
    fields = YamlNode.read(path).get_fields(error_hint)
    pipeline = fields.get("pipeline")
    config = PipelineConfig()
    for step in pipeline.get_items(error_hint) if pipeline else ():
        name_node = step.get_fields(error_hint).get("name")
        name = name_node.get_text(error_hint) if name_node else ""
        try:
            if name.endswith(EXTRACTOR):
                config = config._replace(settings=Settings.from_options(_read_options(step)))
            elif name.endswith(CLASSIFIER):
                intent_settings = IntentSettings.from_options(_read_options(step))
                config = config._replace(intent_settings=intent_settings)
            elif name.endswith(FALLBACK_CLASSIFIER):
                rule = FallbackRule.from_options(_read_options(step))
                if not all(map(Draft4Validator({"type": "number"}).is_valid, rule)):
                    raise CZSLError("set 'threshold' and 'ambiguity_threshold' to numbers.")
                config = config._replace(fallback_rules=(*config.fallback_rules, rule))
        except (CZSLError, YAMLError) as error:
            step.raise_error(str(error))
    if config.settings and not config.settings.locale and "language" in fields:
        language = fields["language"].get_text("write a language code, such as en.")
        config = config._replace(settings=replace(config.settings, locale=language or None))
    return config


def _read_options(step: YamlNode) -> dict[str, Any]:
    return get_user_options(YAML(typ="safe", pure=True).constructor.construct_document(step.node))


def load_pretrained_model(config: PipelineConfig) -> StoredModel:
    """Has a classifier unless `config` has only the extractor, and so gets intents elsewhere."""
    settings = config.settings or Settings()
    intent_settings = config.intent_settings or IntentSettings()
    has_classifier = config.intent_settings or not config.settings
    return StoredModel(
        "the pretrained weights",
        export_entity_model(settings.encoder),
        settings,
        intent_directory=export_intent_model(intent_settings.encoder) if has_classifier else None,
        intent_settings=intent_settings,
        fallback_rules=config.fallback_rules,
    )


def export_entity_model(encoder: str = "english") -> Path:
    """The cached model directory. An `encoder` without pretrained weights gets the English ones."""
    model = pretrained.BY_NAME.get(encoder, pretrained.ENGLISH)

    def export_model(directory: Path) -> None:
        from rasa_czsl.learning.fit import fit

        fit([], [], Settings(encoder=model.name), directory)

    paths = [model.entity_weights, pretrained.ROLE_MODEL_PATH, pretrained.NEGATION_MODEL_PATH]
    return _export_once(paths, export_model)


def export_intent_model(encoder: str = "english") -> Path:
    """Like `export_entity_model`. The classifier in the directory has no intent of its own."""
    model = pretrained.BY_NAME.get(encoder, pretrained.ENGLISH)

    def export_model(directory: Path) -> None:
        from rasa_czsl.learning.stages.intents import fit_intents

        fit_intents([], [], IntentSettings(encoder=model.name), directory)

    return _export_once(sorted(pretrained.DIRECTORY.glob(f"{model.name}-*")), export_model)


def _export_once(packaged_files: Iterable[Path], export_model: Callable[[Path], None]) -> Path:
    digest = hashlib.sha256()
    for file in packaged_files:
        digest.update(file.read_bytes())
    directory = user_cache_path("rasa_czsl") / f"{__version__}-{digest.hexdigest()[:12]}"
    if directory.exists():
        return directory
    logger.info(f"Exporting pretrained weights to {directory}. This happens once.")
    with translate_write_errors(directory.parent, "set XDG_CACHE_HOME to another directory"):
        directory.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=directory.parent) as temporary_directory:
            staging_directory = Path(temporary_directory, "model")
            staging_directory.mkdir()
            export_model(staging_directory)
            with suppress(OSError):  # another process was first
                staging_directory.rename(directory)
    return directory
