"""The components' options, with their defaults and validation."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, NamedTuple

from jsonschema import Draft4Validator

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError, format_suggestion

BILSTM = "bilstm"
HIERARCHIES = ("cluster", "multi-task", "average", "at-least-one")
DEFAULT_MAX_WORDS = 500
_ISO_TIME = 'an ISO 8601 time in quotes, such as "2027-03-10T09:00:00"'


class ValueSettings(NamedTuple):
    """How the values of typed entities are resolved."""

    locale: str = "en"
    timezone: str | None = None  # None: the machine's
    reference_time: str | None = None  # None: the current time


def parse_reference_time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.replace("Z", "+00:00"))  # Python 3.10 rejects the Z
    except ValueError as error:
        raise CZSLError(f"'reference_time' is {text!r}. Set it to {_ISO_TIME}.") from error


@dataclass(frozen=True)
class Settings:
    """docs/reference.md explains each option."""

    encoder: str = "english"
    vectors: str | None = None
    domain: str | None = None
    entities: list[str] | None = None
    threshold: float = 0.25
    steps: int | None = None
    epochs: int = 0  # 0: `steps` decides. Rasa multiplies it by --epoch-fraction, so never None.
    random_seed: int = 0
    tensorboard_log_directory: str | None = None
    tensorboard_log_level: str = "epoch"
    crf: bool = True
    span_typing: bool = True
    contrastive_weight: float = 1.0
    adversarial_epsilon: float = 0.1
    self_training: bool = True
    unlabelled: str | list[str] | None = None
    max_words: int = DEFAULT_MAX_WORDS
    locale: str | None = None
    timezone: str | None = None
    reference_time: str | None = None

    def get_value_settings(self, language: str) -> ValueSettings:
        return ValueSettings(self.locale or language, self.timezone, self.reference_time)

    @property
    def self_trains(self) -> bool:
        """Self-training needs pretrained weights to label entities that have no annotation."""
        return self.self_training and self.steps != 0 and self.encoder in pretrained.BY_NAME

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Settings:
        _validate_options(options, cls)
        settings = cls(**options)
        if settings.reference_time:
            parse_reference_time(settings.reference_time)
        if (settings.encoder == BILSTM) != bool(settings.vectors):
            raise CZSLError(
                f"'encoder: {BILSTM}' and 'vectors' go together. Set both, with `vectors` naming "
                "a fastText or GloVe text file or a spaCy model, or neither."
            )
        if settings.encoder == BILSTM and not (settings.crf and settings.span_typing):
            raise CZSLError(f"'encoder: {BILSTM}' needs 'crf' and 'span_typing'. Enable both.")
        if settings.unlabelled and not settings.self_trains:
            raise CZSLError(
                "'unlabelled' needs `encoder: english` or `multilingual`, `self_training` on, and "
                "`steps` other than 0. Change those options, or remove it."
            )
        return settings

    def check_entities(self, entity_names: Collection[str]) -> None:
        for name in self.entities or ():
            if name not in entity_names:
                raise CZSLError(
                    f"The `entities` option of CZSLEntityExtractor lists '{name}', which is not "
                    f"in the domain. {format_suggestion(name, entity_names)}"
                )


@dataclass(frozen=True)
class IntentSettings:
    encoder: str = "english"
    domain: str | None = None
    unlabelled: str | list[str] | None = None
    hierarchy: str | None = "cluster"
    max_words: int = DEFAULT_MAX_WORDS

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> IntentSettings:
        _validate_options(options, cls)
        if options.get("encoder") == BILSTM:
            raise CZSLError(f"'encoder: {BILSTM}' is for the extractor only. Remove it here.")
        return cls(**options)


def _validate_options(options: Mapping[str, Any], settings_class: type) -> None:
    option_names = [field.name for field in fields(settings_class)]
    for name, value in options.items():
        if name not in option_names:
            suggestion = format_suggestion(str(name), option_names)
            raise CZSLError(f"'{name}' is not an option. {suggestion}")
        schema, expected = _OPTION_SCHEMAS[name]
        # Unlike later drafts, draft 4 rejects 2.0 as an integer.
        if not Draft4Validator(schema).is_valid(value):
            raise CZSLError(f"'{name}' is {value!r}. Set it to {expected}.")


_STRING = {"type": "string", "pattern": r"\S"}
_OPTIONAL_STRING = {**_STRING, "type": ["string", "null"]}
# Unlike `maximum`, the negated `minimum` also rejects NaN.
_NUMBER = {"type": "number", "minimum": 0, "not": {"minimum": 2**32}}
_COUNT = {**_NUMBER, "type": "integer"}
_BOOLEAN_OPTION = {"type": "boolean"}, "true or false"
_WEIGHT_OPTION = _NUMBER, "a positive number, or 0 to disable it"

# Each option's JSON Schema, and the expected value as the error message states it.
_OPTION_SCHEMAS: dict[str, tuple[Mapping[str, Any], str]] = {
    "encoder": (_STRING, "'english', 'multilingual', a Hugging Face model name or a directory"),
    "vectors": (_OPTIONAL_STRING, "a file path or a spaCy model name"),
    "domain": (_OPTIONAL_STRING, "the path of a file or a directory"),
    "entities": (
        {"type": ["array", "null"], "items": _STRING},
        "a list of entity names, such as [city, dish]",
    ),
    "threshold": (
        {**_NUMBER, "exclusiveMinimum": True, "maximum": 1},
        "a number above 0, at most 1",
    ),
    "steps": ({"anyOf": [_COUNT, {"type": "null"}]}, "a whole number, 0 or more"),
    "epochs": (_COUNT, "a whole number, or 0 to use `steps`"),
    "random_seed": (_COUNT, "a whole number, 0 or more"),
    "tensorboard_log_directory": (_OPTIONAL_STRING, "a directory"),
    "tensorboard_log_level": ({"enum": ["epoch", "batch"]}, "'epoch' or 'batch'"),
    "crf": _BOOLEAN_OPTION,
    "span_typing": _BOOLEAN_OPTION,
    "contrastive_weight": _WEIGHT_OPTION,
    "adversarial_epsilon": _WEIGHT_OPTION,
    "self_training": _BOOLEAN_OPTION,
    "unlabelled": (
        {"anyOf": [_OPTIONAL_STRING, {"type": "array", "items": _STRING}]},
        "the path of a file or a directory, or a list of paths",
    ),
    "locale": (
        {**_OPTIONAL_STRING, "pattern": "^[A-Za-z]{2}([_-][A-Za-z]{2})?$"},
        "a language with an optional region, such as de or en_GB",
    ),
    "timezone": (_OPTIONAL_STRING, "a time zone name, such as Europe/Berlin"),
    "reference_time": (_OPTIONAL_STRING, _ISO_TIME),
    "hierarchy": ({"enum": [*HIERARCHIES, None]}, f"{', '.join(HIERARCHIES)} or null"),
    "max_words": ({**_COUNT, "minimum": 1}, "a whole number, 1 or more"),
}
