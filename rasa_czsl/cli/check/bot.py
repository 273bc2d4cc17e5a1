"""The parsed files of a bot, and the location of each name and example in them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_czsl.cli.check.config_file import ConfigFile, get_location
from rasa_czsl.cli.check.findings import Location
from rasa_czsl.cli.check.nlu_files import read_nlu_files
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR
from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_files import DomainSource, iterate_named_items, read_sources
from rasa_czsl.data.domain_intents import read_enabled_intent_names, read_intents
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.selection import select_entities, select_intents
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.schema import get_base_intent
from rasa_czsl.settings import IntentSettings, Settings


class Bot:
    """Selects intents and entities as training does."""

    def __init__(self, config: ConfigFile, domain_path: Path, data_paths: Sequence[Path]) -> None:
        self.config = config
        self.settings = config.parse_settings(EXTRACTOR, Settings)
        self.intent_settings = config.parse_settings(CLASSIFIER, IntentSettings)
        self.examples, lexicon = read_nlu_files(data_paths)  # each example has its location
        self._domain_location = Location(str(domain_path))
        domain = _parse_domain(domain_path)
        self._domain_files = list(read_sources([domain]))

        values, intents = defaultdict(set), defaultdict(set)
        for example in self.examples:
            for span in example.spans:
                values[span.entity].add(example.text[span.start : span.end])
                intents[span.entity].update([example.intent] if example.intent else [])
        self.lexicon = replace(lexicon, annotated={name: sorted(values[name]) for name in values})
        self.annotated_intents: dict[str, set[str]] = {  # by entity
            name: set(map(get_base_intent, intents[name])) for name in intents
        }

        self.domain_schema = read_domain_schema(domain).merge_missing(
            DomainSchema.from_names(sorted(values))
        )
        self.settings.check_entities(self.domain_schema.names)
        self.selection = select_entities(
            self.domain_schema,
            {*values, *lexicon.lookups, *lexicon.patterns, *(self.settings.entities or ())},
        )
        self.entities = {  # those that compete for words on equal terms
            entity.name: entity
            for entity in self.domain_schema.entities
            if entity.name not in self.selection.excluded | self.selection.secondary
        }
        self.duckling_dimensions = config.list_duckling_dimensions()

        self.example_intents = {example.intent for example in self.examples if example.intent}
        self.declared_intents = read_intents(domain)
        self.intents = select_intents(
            self.declared_intents, read_enabled_intent_names(domain), self.example_intents
        )

    def locate_intent(self, name: str) -> Location:
        locations = (
            location for example, location in self.examples.items() if example.intent == name
        )
        return self._locate_item("intents", name) or next(locations, self._domain_location)

    def locate_entity(self, name: str) -> Location:
        locations = (
            location
            for example, location in self.examples.items()
            if any(span.entity == name for span in example.spans)
        )
        return self._locate_item("entities", name) or next(locations, self._domain_location)

    def locate_example_value(self, name: str, value: str) -> Location:
        locations = (
            get_location(item)
            for _, fields in self._find_items("entities", name)
            if "examples" in fields
            for item in fields["examples"].get_items("")
            if item.get_text("") == value
        )
        return next(locations, None) or self.locate_entity(name)

    def _locate_item(self, section: str, name: str) -> Location | None:
        """Where several files list `name`, the item with the most keys."""
        items = sorted(self._find_items(section, name), key=lambda item: -len(item[1]))
        return get_location(items[0][0]) if items else None

    def _find_items(
        self, section: str, name: str
    ) -> Iterator[tuple[YamlNode, dict[str, YamlNode]]]:
        for node in (file[section] for file in self._domain_files if section in file):
            items = zip(node.get_items(""), iterate_named_items(node), strict=True)
            for item, (item_name, details) in items:
                if item_name == name:
                    yield item, details.get_fields("") if details else {}


def _parse_domain(path: Path) -> DomainSource:
    """Parses a file once, for all of its readers."""
    if path.is_dir():
        return path
    root = YamlNode.read(path)
    root.get_fields("this is not a domain. It needs sections such as 'entities:'.")
    return root
