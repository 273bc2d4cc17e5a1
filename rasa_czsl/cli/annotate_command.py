"""`rasa-czsl annotate`. It edits the file's text in place, so comments and layout survive."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import regex
from ruamel.yaml import Node, ScalarNode
from tqdm import tqdm

from rasa_czsl.cli.markup import add_spans, escape_markup, needs_review
from rasa_czsl.cli.output_files import translate_write_errors, write_text_atomically
from rasa_czsl.cli.project import ProjectContext
from rasa_czsl.cli.rasa_files import (
    NO_INTENT,
    parse_examples,
    parse_markup,
    read_text,
)
from rasa_czsl.data.yaml_nodes import YamlNode, decode_escapes
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Span

logger = logging.getLogger(__name__)

_INVALID_YAML_CHARACTERS = regex.compile(r"\x1b\[[\d;]*m|[\p{Cc}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]")
_LIST_ITEM = regex.compile(r"^(\s*- *)(.*?)( *)$", regex.DOTALL)
_WHOLE_SCALAR = regex.compile(r"^(\s*)(.*?)(\s*)$", regex.DOTALL)
# Rasa reads `\u` as an escape in a file of ASCII alone, so the curly quotes keep `C:\users` safe.
_HEADER = "# Suggested annotations. Search for “review” to check the least confident.\n"


def annotate_file(
    project: ProjectContext,
    file: Path,
    output_path: Path | None,
    intent: str | None,
    *,
    as_json: bool,
) -> None:
    # Not beside the input: in data/, Rasa would train on the copy before anyone had checked it.
    output_path = output_path or Path(f"{file.stem}.annotated.yml")
    _check_is_new(output_path)
    if file.is_dir():
        raise CZSLError(f"{file} is a directory. Annotate its files one at a time.")
    if not project.pipeline.extractor:
        raise CZSLError(
            f"{project.title} extracts no entity. List some under 'entities', or use --starter."
        )
    project.check_intent(intent)
    content, is_nlu = read_text(file), file.suffix.lower() in (".yml", ".yaml")
    if not is_nlu:
        content = _format_as_nlu(content, intent or NO_INTENT, project.domain_schema.names)
    texts = [example.text for example in parse_examples(content, file)]
    if not texts:
        raise CZSLError(f"{file} has no messages. Give NLU data, or one message per line.")
    content = decode_escapes(content)

    added: list[Span] = []
    with tqdm(total=len(texts), unit="message", delay=1, leave=False) as progress_bar:

        def annotate_example(markup: str, example_intent: str) -> str:
            progress_bar.update()
            example = parse_markup(markup)
            if not example:
                return markup
            known_intent = None if example_intent == NO_INTENT else example_intent
            try:
                spans = project.pipeline.parse_message(example.text, known_intent).spans
            except CZSLError as error:
                logger.warning(error)
                return markup
            annotated = add_spans(markup, spans)
            added.extend(annotated.added)
            return annotated.markup

        annotated_content = _rewrite_examples(
            content, YamlNode.parse(content, file), annotate_example
        )
    if [example.text for example in parse_examples(annotated_content, output_path)] != texts:
        raise CZSLError(f"Annotating would change a message of {file}. Write out its \\u escapes.")
    _check_is_new(output_path)  # again: annotating can take minutes
    with translate_write_errors(output_path, "give another --out"):
        write_text_atomically(output_path, annotated_content)

    review_count = sum(map(needs_review, added))
    if as_json:
        counts = {"messages": len(texts), "suggested": len(added), "to_review": review_count}
        print(json.dumps({"out": str(output_path), **counts}))
    else:
        print(f"Wrote {output_path}. Messages: {len(texts)}; annotations added: {len(added)}.")
        print(f'Marked "review" for low confidence: {review_count}. Look for missed values too.')


def _check_is_new(path: Path) -> None:
    if os.path.lexists(path):
        raise CZSLError(f"{path} exists, and is never overwritten. Move it, or give another --out.")


def _format_as_nlu(content: str, intent: str, entities: Collection[str]) -> str:
    messages = (_INVALID_YAML_CHARACTERS.sub(" ", line).strip() for line in content.split("\n"))
    lines = "".join(
        f"      - {escape_markup(message, entities)}\n" for message in messages if message
    )
    name = json.dumps(intent, ensure_ascii=False)
    return f'{_HEADER}version: "3.1"\nnlu:\n  - intent: {name}\n    examples: |\n{lines}' * bool(
        lines
    )


def _rewrite_examples(content: str, root: YamlNode, edit: Callable[[str, str], str]) -> str:
    """`content` with each example replaced by `edit(example, intent)`."""
    # By offset, as an alias yields the same block again.
    blocks = {block[0].start_mark.index: block for block in _find_example_blocks(root)}
    parts, offset = [], 0
    for start, (node, intent, pattern) in sorted(blocks.items()):
        source = content[start : node.end_mark.index]
        is_literal = node.style == "|"
        head, *lines = source.split("\n") if is_literal else ["", *_split_examples(node, pattern)]
        edited = [
            match[1] + edit(match[2], intent) + match[3]
            if (match := pattern.match(line)) and match[2]
            else line
            for line in lines
        ]
        if is_literal:
            source = "\n".join([head, *edited])
        elif edited != lines:
            anchor = f"&{node.anchor} " if node.anchor else ""
            quoted = json.dumps("\n".join(edited), ensure_ascii=False)
            comment = source.split("\n")[0].partition(" #")[1:] if node.style == ">" else ()
            source = anchor + quoted + "".join(comment) + source[len(source.rstrip()) :]
        parts += [content[offset:start], source]
        offset = node.end_mark.index
    return "".join([*parts, content[offset:]])


def _split_examples(node: Node, pattern: regex.Pattern[str]) -> list[str]:
    return node.value.split("\n") if pattern is _LIST_ITEM else [node.value]


def _find_example_blocks(root: YamlNode) -> Iterator[tuple[Node, str, regex.Pattern[str]]]:
    """Each scalar with examples, its intent, and how to find an example in one of its lines."""
    error_hint = "this is not NLU data."
    for item in root.get_fields(error_hint)["nlu"].get_items(error_hint):
        fields = item.get_fields(error_hint)
        if not fields.keys() >= {"intent", "examples"}:
            continue
        intent, examples = fields["intent"].get_text(error_hint), fields["examples"]
        if isinstance(examples.node, ScalarNode):
            yield examples.node, intent, _LIST_ITEM
            continue
        for example in examples.get_items(error_hint):  # the long form, with metadata
            if (text := example.get_fields(error_hint).get("text")) and text.node:
                yield text.node, intent, _WHOLE_SCALAR
