"""Finds a bot's domain files, and reads their sections."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.errors import CZSLError

logger = logging.getLogger(__name__)

DomainSource = Path | YamlNode  # a file or a directory, or YAML that is already parsed
BUILT_IN_INTENTS = ("nlu_fallback", "out_of_scope", "back", "restart", "session_start")
_DEFAULT_PATHS = ("domain.yml", "domain.yaml", "domain")
_DESCRIPTION_HINT = "a description must be text. Put it in quotes if it contains a colon."


def find_domain(domain_path: str | None) -> Path | None:
    """The domain at `domain_path`, or else the one in the working directory, if any."""
    if domain_path is None:
        return next((Path(path) for path in _DEFAULT_PATHS if Path(path).exists()), None)
    if not Path(domain_path).exists():
        raise CZSLError(
            f"There is no domain at '{domain_path}'. Give the path of its file or directory."
        )
    return Path(domain_path)


def read_sources(sources: Iterable[DomainSource | None]) -> Iterator[dict[str, YamlNode]]:
    """The sections of each file in `sources`."""
    for source in filter(None, sources):
        yield from (
            read_domain_files(source) if isinstance(source, Path) else [source.get_fields("")]
        )


def read_boolean(node: YamlNode) -> bool:
    error_hint = "write true or false."
    if (text := node.get_text(error_hint).lower()) not in ("true", "false"):
        node.raise_error(error_hint)
    return text == "true"


def reject_misspelled_keys(fields: dict[str, YamlNode], known_keys: Sequence[str]) -> None:
    """Rasa allows any key on an entity or an intent, and other tools add their own."""
    for key, value in fields.items():
        matches = get_close_matches(key.lower(), known_keys, cutoff=0.75)
        matches += [
            known_key for known_key in known_keys if key[3:] and known_key.startswith(key.lower())
        ]
        if matches and key not in known_keys:
            value.raise_error(f"unknown key. Did you mean '{matches[0]}'?")


def read_domain_files(path: Path) -> Iterator[dict[str, YamlNode]]:
    """Each file's sections."""
    error_hint = "this is not a domain. It needs sections such as 'entities:'."
    if path.is_file():
        yield YamlNode.read(path).get_fields(error_hint)
    files = (
        Path(root, name) for root, _, names in os.walk(path, followlinks=True) for name in names
    )
    for file in sorted(file for file in files if file.suffix in (".yml", ".yaml")):
        try:
            yield YamlNode.read(file).get_fields(error_hint)
        except CZSLError as error:  # as Rasa does: the directory may contain other YAML too
            logger.warning(f"Skipped a file in the domain directory. {error}")


def iterate_named_items(section: YamlNode | None) -> Iterator[tuple[str, YamlNode | None]]:
    """The items of `entities` or `intents`: bare names, or names with details."""
    for item in section.get_items("write a list, with '- ' before each name.") if section else []:
        if not item.is_mapping:
            yield item.get_text("write a name here."), None
            continue
        (name, details), *extra_fields = item.get_fields("").items()
        if extra_fields:
            details.raise_error(
                f"'{extra_fields[0][0]}' has the same indentation as '{name}'. Indent it further."
            )
        yield name, details


def read_description(node: YamlNode | None) -> str:
    return node.get_text(_DESCRIPTION_HINT) if node and not node.is_empty else ""


def read_texts(node: YamlNode | None, error_hint: str) -> tuple[str, ...]:
    """The distinct, non-empty items of a list."""
    items = node.get_items(error_hint) if node else []
    texts = (item.get_text(error_hint) for item in items if not item.is_empty)
    return tuple(dict.fromkeys(filter(None, texts)))


def read_intent_names(files: Iterable[dict[str, YamlNode]]) -> set[str]:
    return {name for file in files for name, _ in iterate_named_items(file.get("intents"))}
