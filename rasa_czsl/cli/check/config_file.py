"""Reads the pipeline of config.yml, with the location of each component."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML

from rasa_czsl import pretrained
from rasa_czsl.cli.check.findings import Location
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.errors import CZSLError
from rasa_czsl.settings import IntentSettings, Settings

DIET = "DIETClassifier"
DUCKLING = "DucklingEntityExtractor"
_DUCKLING_DIMENSIONS = [
    *("amount-of-money", "credit-card-number", "distance", "duration", "email", "number"),
    *("ordinal", "phone-number", "quantity", "temperature", "time", "url", "volume"),
]

_SettingsType = TypeVar("_SettingsType", Settings, IntentSettings)


def get_location(node: YamlNode) -> Location:
    return Location(str(node.path), node.node.start_mark.line + 1 if node.node else 1)


@dataclass(frozen=True)
class Component:
    name: str  # the class name, without its module
    index: int
    node: YamlNode
    option_nodes: dict[str, YamlNode]

    def get_option(self, option: str, default: Any = None) -> Any:
        """Constructed on demand: other options may name environment variables that are unset."""
        if not (node := self.option_nodes.get(option)):
            return default
        try:
            return YAML(typ="safe", pure=True).constructor.construct_object(node.node, deep=True)
        except Exception as error:  # Rasa registers a constructor that raises its own type
            node.raise_error(str(error))

    def locate_option(self, option: str = "") -> Location:
        """The component's own location if it does not set `option`."""
        return get_location(self.option_nodes.get(option, self.node))


@dataclass(frozen=True)
class ConfigFile:
    location: Location
    pipeline: list[Component]
    language: str

    @classmethod
    def read(cls, path: Path) -> ConfigFile:
        if not path.is_file():
            raise CZSLError(
                f"There is no config at '{path}'. Run this in the bot's directory, or give "
                "--config."
            )
        root = YamlNode.read(path)
        sections = root.get_fields("this is not a config. It needs a 'pipeline:' section.")
        language = sections.get("language")
        return cls(
            get_location(sections.get("pipeline", root)),
            _parse_components(sections.get("pipeline")),
            language.get_text("write a code, such as en.")
            if language and not language.is_empty
            else "en",
        )

    @property
    def is_english(self) -> bool:
        return self.language.lower().replace("_", "-").partition("-")[0] == "en"

    def select_encoder(self, settings: Settings | IntentSettings) -> str:
        """The pretrained weights to check with."""
        return settings.encoder if self.is_english else pretrained.MULTILINGUAL.name

    def find_components(self, *names: str) -> list[Component]:
        return [component for component in self.pipeline if component.name in names]

    def is_checked(self, name: str) -> bool:
        """Whether to check the bot for our component `name`. With neither, both are assumed."""
        return bool(self.find_components(name)) or not self.find_components(CLASSIFIER, EXTRACTOR)

    def list_duckling_dimensions(self) -> set[str]:
        """The entities that Duckling extracts. Without `dimensions`, it extracts all of them."""
        names: set[str] = set()
        for duckling in self.find_components(DUCKLING):
            dimensions = duckling.get_option("dimensions") or _DUCKLING_DIMENSIONS
            if not isinstance(dimensions, list):
                duckling.node.raise_error("write 'dimensions' as a list, such as [time, number].")
            names.update(map(str, dimensions))
        return names

    def parse_settings(self, name: str, settings_class: type[_SettingsType]) -> _SettingsType:
        for component in self.find_components(name):
            options = {key: component.get_option(key) for key in component.option_nodes}
            try:
                return settings_class.from_options(options)
            except CZSLError as error:
                component.node.raise_error(str(error))
        return settings_class()


def _parse_components(section: YamlNode | None) -> list[Component]:
    error_hint = "write a list, and start each item with '- name: ...'."
    components = []
    for index, node in enumerate(section.get_items(error_hint) if section else []):
        fields = node.get_fields(error_hint)
        if "name" not in fields:
            node.raise_error(error_hint)
        name = fields.pop("name").get_text(error_hint).rpartition(".")[2]
        components.append(Component(name, index, node, fields))
    return components
