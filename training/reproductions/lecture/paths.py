"""A sentence's root-to-leaf paths, from a dependency parse or from an AMR graph."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import regex

from rasa_czsl.text.words import split_words

Words = tuple[str, ...]
Paths = dict[Words, list[Words]]  # by sentence
_PARSER = "en_core_web_md"
_SENSE_SUFFIX = regex.compile(r"-\d+$")
_IGNORED_ROLES = ("/", ":wiki", ":mode", ":polite")


def tokenize_text(text: str) -> Words:
    return tuple(word.text for word in split_words(text))


def parse_dependency_paths(texts: Iterable[str]) -> Paths:
    from spacy.tokens import Doc

    parser, sentences = _load_parser(), list(dict.fromkeys(map(tokenize_text, texts)))
    documents = parser.pipe(Doc(parser.vocab, words=list(words)) for words in sentences)
    return {
        words: build_tree_paths(words, [token.head.i for token in document])
        for words, document in zip(sentences, documents, strict=True)
    }


def build_tree_paths(words: Words, heads: Sequence[int]) -> list[Words]:
    """`heads` holds each word's head index. A root is its own head."""

    def get_path(node: int) -> Words:
        return (*(get_path(heads[node]) if heads[node] != node else ()), words[node])

    internal_nodes = {head for node, head in enumerate(heads) if head != node}
    return [get_path(node) for node in range(len(words)) if node not in internal_nodes]


def read_amr_paths(file: Path, texts: Iterable[str]) -> Paths:
    """Each graph follows a comment `# ::snt` with its sentence."""
    import penman

    try:
        trees = list(penman.iterparse(file.read_text(encoding="utf-8-sig")))
    except (penman.DecodeError, UnicodeError) as error:
        raise SystemExit(f"{file} must be UTF-8 text in PENMAN notation: {error}") from error
    paths = {
        tokenize_text(tree.metadata.get("snt", "")): list(
            _generate_graph_paths(tree.node, dict(tree.nodes()))
        )
        for tree in trees
    }
    if missing := [text for text in texts if tokenize_text(text) not in paths]:
        raise SystemExit(
            f"{file} has no graph for {len(missing)} sentences. Add one after the line "
            f"'# ::snt {missing[0]}', and so on."
        )
    return paths


def _generate_graph_paths(node: Any, branches_by_node: dict[str, Any]) -> Iterator[Words]:
    if isinstance(node, str):  # a constant, or a reentrant node that is defined elsewhere
        yield (
            _get_node_label(branches_by_node[node], branches_by_node)
            if node in branches_by_node
            else _tokenize_constant(node)
        )
        return
    _, branches = node
    children = [
        target for role, target in branches if target and role not in (*_IGNORED_ROLES, ":name")
    ]
    child_paths = [
        path for child in children for path in _generate_graph_paths(child, branches_by_node)
    ]
    for path in child_paths or [()]:
        yield (*_get_node_label(branches, branches_by_node), *path)


def _get_node_label(branches: Any, branches_by_node: dict[str, Any]) -> Words:
    """The concept or, for a named entity such as a city, the words of its name."""
    targets = dict(branches)
    if not (name := targets.get(":name")):
        return _tokenize_constant(_SENSE_SUFFIX.sub("", targets.get("/") or ""))
    parts = branches_by_node.get(name, [(":op1", name)]) if isinstance(name, str) else name[1]
    return _tokenize_constant(" ".join(part for role, part in parts if role.startswith(":op")))


def _tokenize_constant(constant: str) -> Words:
    return tokenize_text(constant.replace('"', "").lower())


@cache
def _load_parser() -> Any:
    import spacy

    try:
        return spacy.load(_PARSER, enable=["tok2vec", "parser"])
    except OSError as error:
        raise SystemExit(f"spaCy's {_PARSER} is missing. Run `make research`.") from error
