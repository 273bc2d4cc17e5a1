"""Parses YAML without converting scalars, so `007` stays `007`, and keeps source locations."""

from __future__ import annotations

import os
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode, YAMLError
from ruamel.yaml.scanner import Scanner

from rasa_czsl.errors import CZSLError

MAX_DEPTH = 100
_MAX_NODES_PER_CHARACTER = 20  # with aliases expanded; without any, there is at most about one
_DEPTH_ERROR = f"It is nested over {MAX_DEPTH} levels deep, or an alias refers to itself."


class _DepthLimitedScanner(Scanner):
    """Scanning nested brackets takes quadratic time, before any node can be checked."""

    def fetch_flow_collection_start(self, *args: Any, **kwargs: Any) -> None:
        if self.flow_level > MAX_DEPTH:
            raise YAMLError(_DEPTH_ERROR)
        super().fetch_flow_collection_start(*args, **kwargs)


def decode_escapes(content: str) -> str:
    r"""Like Rasa: in content that is all ASCII, `\u00e9` is an escape even outside quotes."""
    if not content.isascii():
        return content
    try:
        decoded = content.encode().decode("raw_unicode_escape")
        return decoded.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError as error:
        raise YAMLError(
            "Rasa reads \\u and \\U as escapes, and one here is invalid. Complete it, or double "
            f"the backslash inside double quotes. ({error})"
        ) from error


def _check_expansion(root: Node, max_node_count: int) -> None:
    """Reject a document that aliases make infinite or exponentially large, in linear time."""
    sizes: dict[int, tuple[int, int]] = {}  # by `id`: the node count and height of its subtree

    def measure_subtree(node: Node, depth: int) -> tuple[int, int]:
        if isinstance(node, ScalarNode):
            return 1, 0
        if id(node) not in sizes and depth <= MAX_DEPTH:
            children = chain(*node.value) if isinstance(node, MappingNode) else node.value
            child_sizes = [measure_subtree(child, depth + 1) for child in children]
            sizes[id(node)] = (
                1 + sum(node_count for node_count, _ in child_sizes),
                1 + max((height for _, height in child_sizes), default=0),
            )
        if id(node) not in sizes or depth + sizes[id(node)][1] > MAX_DEPTH:
            raise YAMLError(_DEPTH_ERROR)
        return sizes[id(node)]

    if measure_subtree(root, 0)[0] > max_node_count:
        raise YAMLError(f"Its aliases expand to over {max_node_count} nodes. Use fewer aliases.")


@dataclass(frozen=True)
class YamlNode:
    path: Path
    node: Node | None
    key_path: str = ""  # the keys from the root to this node

    @classmethod
    def read(cls, path: Path) -> YamlNode:
        try:
            content = decode_escapes(path.read_text("utf-8"))  # a byte order mark is not ASCII
            return cls.parse(content.removeprefix("\ufeff"), path)
        except (OSError, UnicodeError) as error:
            raise CZSLError(f"{path} cannot be read. Save it as UTF-8 YAML. {error}") from error
        except YAMLError as error:
            raise CZSLError(f"{path} cannot be read as YAML. {error}") from error

    @classmethod
    def parse(cls, content: str, path: Path) -> YamlNode:
        yaml = YAML(typ="safe", pure=True)
        yaml.Scanner = _DepthLimitedScanner
        try:
            root = yaml.compose(content)
        except RecursionError:
            raise YAMLError(_DEPTH_ERROR) from None
        if root is not None:
            _check_expansion(root, _MAX_NODES_PER_CHARACTER * len(content))
        return cls(path, root)

    def raise_error(self, message: str) -> NoReturn:
        raise CZSLError(f"{self.location}: {message}")

    @property
    def location(self) -> str:
        line = self.node.start_mark.line + 1 if self.node else 1
        return f"{self.path}, line {line}, {self.key_path}".removesuffix(", ")

    @property
    def is_empty(self) -> bool:
        return self.node is None or self._has_tag("null")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, MappingNode)

    def get_fields(self, error_hint: str) -> dict[str, YamlNode]:
        """The node as a mapping. If it is not one, raises CZSLError with `error_hint`."""
        if self.is_empty:
            return {}
        if not isinstance(self.node, MappingNode):
            self.raise_error(error_hint)
        direct_fields: dict[str, YamlNode] = {}
        merged_fields: dict[str, YamlNode] = {}
        for key, value in self.node.value:
            name = YamlNode(self.path, key, self.key_path).get_text("a key must be text.")
            if name == "<<":
                for base in value.value if isinstance(value, SequenceNode) else [value]:
                    merged_fields = (
                        YamlNode(self.path, base, self.key_path).get_fields(error_hint)
                        | merged_fields
                    )
                continue
            child = YamlNode(
                self.path, value, f"{self.key_path} > {name}" if self.key_path else name
            )
            if name in direct_fields:
                child.raise_error("this key appears twice. Keep one.")
            direct_fields[name] = child
        return merged_fields | direct_fields

    def get_items(self, error_hint: str) -> list[YamlNode]:
        if self.is_empty:
            return []
        if not isinstance(self.node, SequenceNode):
            self.raise_error(error_hint)
        return [YamlNode(self.path, item, self.key_path) for item in self.node.value]

    def get_text(self, error_hint: str) -> str:
        """The scalar's text, with whitespace collapsed."""
        if not isinstance(self.node, ScalarNode):
            self.raise_error(error_hint)
        if self._has_tag("timestamp"):
            self.raise_error(f'Rasa cannot store an unquoted date. Write "{self.node.value}".')
        text = self.node.value
        if "${" in text and not self.node.style:  # Rasa expands variables outside quotes
            text = os.path.expandvars(text)
        return " ".join(text.split())

    def _has_tag(self, tag: str) -> bool:
        return self.node is not None and str(self.node.tag) == f"tag:yaml.org,2002:{tag}"
