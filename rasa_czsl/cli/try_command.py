"""`rasa-czsl try`."""

from __future__ import annotations

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from termcolor import colored

from rasa_czsl.cli.project import ProjectContext
from rasa_czsl.errors import CZSLError, format_suggestion
from rasa_czsl.pipeline import FALLBACK_INTENT
from rasa_czsl.schema import Span

logger = logging.getLogger(__name__)

_MIN_NEAR_MISS_CONFIDENCE, _MAX_NEAR_MISSES = 0.02, 5


def try_messages(
    project: ProjectContext,
    message: str | None,
    intent: str | None,
    slot: str | None,
    *,
    as_json: bool,
) -> None:
    def print_result(text: str) -> None:
        result = _parse_message(project, text, intent, slot)
        print(json.dumps(result) if as_json else _format_result(result), flush=True)

    if slot and slot not in project.domain_schema.slots:
        suggestion = format_suggestion(slot, project.domain_schema.slots)
        raise CZSLError(f"No entity fills a slot '{slot}'. {suggestion}")
    project.check_intent(intent)
    if message is not None:
        print_result(message)
        return
    for text in _read_input_lines():
        try:
            if project.reload():
                logger.info("Reloaded the edited domain.")
            print_result(text)
        except CZSLError as error:  # such as a half-finished edit: wait for the next try
            print(json.dumps({"text": text, "error": str(error)}) if as_json else error, flush=True)


def _read_input_lines() -> Iterator[str]:
    if is_interactive := sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none
            import readline  # noqa: F401 (the arrow keys recall earlier messages)
        logger.info("Type a message, edit the domain, try again. Ctrl-D ends.")
    try:
        while True:
            if (text := input("> " * is_interactive)).strip():
                yield text
    except EOFError:
        return
    except UnicodeDecodeError as error:
        raise CZSLError(f"Standard input is not UTF-8. Convert it to UTF-8. ({error})") from error


def _parse_message(
    project: ProjectContext, text: str, intent: str | None, slot: str | None
) -> dict[str, Any]:
    pipeline, extractor = project.pipeline, project.pipeline.extractor
    message = pipeline.parse_message(text, intent, slot, _MIN_NEAR_MISS_CONFIDENCE)
    if not extractor:
        return pipeline.format_message(message) | {"near_misses": []}
    selected_keys = {span.key for span in message.spans}
    near_misses = [
        span
        for span in message.candidates
        if span.key not in selected_keys and span.entity not in extractor.excluded_entities
    ]

    def describe_near_miss(span: Span) -> dict[str, Any]:
        threshold = extractor.thresholds[span.entity]
        reason = f"under {threshold:g}" if span.confidence < threshold else "lost to another span"
        return pipeline.format_entity(text, span) | {"reason": reason}

    return pipeline.format_message(message) | {
        "near_misses": list(map(describe_near_miss, near_misses[:_MAX_NEAR_MISSES]))
    }


def _format_result(result: dict[str, Any]) -> str:
    text, markup, offset = result["text"], "", 0
    for entity in result["entities"]:
        value = colored(f"[{text[entity['start'] : entity['end']]}]", "green", attrs=["bold"])
        markup += f"{text[offset : entity['start']]}{value}({entity['entity']})"
        offset = entity["end"]
    lines = [
        markup + text[offset:],
        *_format_intents(result),
        *(_format_entity(text, entity) for entity in result["entities"]),
    ]
    if not result["entities"]:
        lines.append("  no entities")
    if result["near_misses"]:
        near_misses = [
            "near misses:",
            *(_format_entity(text, entity) for entity in result["near_misses"]),
        ]
        lines.append(colored("\n".join(near_misses), attrs=["dark"]))
    return "\n".join(lines)


def _format_intents(result: dict[str, Any]) -> Iterator[str]:
    intent, ranking = result["intent"], result["intent_ranking"]
    if intent["name"] == FALLBACK_INTENT:
        rejected = ", ".join(f"{label['name']} {label['confidence']:.2f}" for label in ranking[1:3])
        yield f"        intent {FALLBACK_INTENT}" + f"  ({rejected})" * bool(rejected)
    elif intent["name"]:
        yield f"  {intent['confidence']:.2f}  intent {intent['name']}"
    for request in result.get("secondary_intents", ()):
        request_text = result["text"][request["start"] : request["end"]]
        yield f"  {request['confidence']:.2f}  secondary intent {request['name']}: {request_text}"


def _format_entity(text: str, entity: dict[str, Any]) -> str:
    surface_text = text[entity["start"] : entity["end"]]
    notes = [
        f"{key} {entity[key]} {entity[f'confidence_{key}']:.2f}"
        for key in ("role", "group")
        if key in entity
    ]
    notes += [f"value {entity['value']}"] * (entity["value"] != surface_text)
    notes += [entity["reason"]] if "reason" in entity else []
    line = f"  {entity['confidence_entity']:.2f}  {entity['entity']}: {surface_text}"
    return f"{line}  ({', '.join(notes)})" if notes else line
