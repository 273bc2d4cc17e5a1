"""Reads the files of the `unlabelled` option. They contain personal data: never log it."""

from __future__ import annotations

import heapq
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import regex

from rasa_czsl.errors import CZSLError
from rasa_czsl.text.words import WINDOW_SIZE, split_words

MAX_MESSAGES = 5_000
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_MAX_MESSAGE_CHARACTERS = 1_000
_NUMBER, _NON_WORD = regex.compile(r"\d+"), regex.compile(r"\W+")
_FORMAT_HINT = (
    "Give .txt files with one message per line, or Rasa's trackers or events as JSON or JSON Lines."
)
_GENERATED_PREFIXES = ("/", "EXTERNAL: ")  # button payloads; reminders and triggered intents
_JSON_START = regex.compile(r'\s*(\[\s*)?\{\s*"')
_RASA_KEY = regex.compile(r'"(sender_id|events?)"\s*:')
_JSON_SEPARATOR = regex.compile(r"[\s\ufeff]*")
_HEADER_BYTES = 65_536


def _find_log_files(option: str | Sequence[str] | None) -> list[Path]:
    files = []
    for path in map(Path, [option] if isinstance(option, str) else option or ()):
        if not path.exists():
            raise CZSLError(f"There is no '{path}'. Fix the path in the `unlabelled` option.")
        visible_files = (file for file in path.rglob("*") if not _is_hidden(file.relative_to(path)))
        candidates = sorted(visible_files) if path.is_dir() else [path]
        log_files = [file for file in candidates if file.is_file() and _is_log(file)]
        if not log_files:
            raise CZSLError(f"The `unlabelled` option cannot use '{path}'. {_FORMAT_HINT}")
        files += log_files
    return files


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _is_log(file: Path) -> bool:
    return file.suffix.lower() == ".txt" or _is_json_log(file)


def _is_json_log(file: Path) -> bool:
    """Content decides too: Rasa's file event broker writes JSON Lines under any name."""
    if file.suffix.lower() in _JSON_SUFFIXES:
        return True
    try:
        with file.open("rb") as stream:
            header = stream.read(_HEADER_BYTES).decode("utf-8-sig", "replace")
    except OSError:
        return False
    return bool(_JSON_START.match(header) and _RASA_KEY.search(header))


def read_messages(option: str | Sequence[str] | None) -> list[str]:
    """Distinct messages: all of them, or a sample that does not depend on their order."""
    files = ((file.resolve(), file.stat().st_mtime_ns) for file in _find_log_files(option))
    sample = _sample_distinct(text for file in files for text in _sample_file(*file))
    messages = [text for text in sample if 0 < len(split_words(text)) <= WINDOW_SIZE]
    if option and not messages:
        raise CZSLError(f"The `unlabelled` option's files contain no user message. {_FORMAT_HINT}")
    return messages


@lru_cache(maxsize=64)  # each component calls this twice per training
def _sample_file(file: Path, modified_time: int) -> list[str]:
    texts = (
        " ".join(text.split()) for text in _read_texts(file) if len(text) <= _MAX_MESSAGE_CHARACTERS
    )
    return _sample_distinct(
        text for text in texts if text and not text.startswith(_GENERATED_PREFIXES)
    )


def _sample_distinct(texts: Iterable[str]) -> list[str]:
    """Messages that differ only in case, punctuation or which digits they hold count as one."""
    distinct: dict[int, str] = {}
    for text in texts:
        key = zlib.crc32(_NUMBER.sub("0", _NON_WORD.sub("", text.casefold())).encode())
        distinct[key] = min(text, distinct.get(key, text))
    return [distinct[key] for key in heapq.nsmallest(MAX_MESSAGES, distinct)]


def _read_texts(file: Path) -> Iterator[str]:
    try:
        content = file.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise CZSLError(f"{file} cannot be read. Save it as UTF-8. ({error})") from None
    if "\0" in content:
        raise CZSLError(f"{file} is not UTF-8 text: it contains NUL characters. Save it as UTF-8.")
    if not _is_json_log(file):
        yield from (line for line in content.split("\n") if not _RASA_KEY.search(line))
        return
    for event in _parse_events(content, file):
        if event.get("event") == "user" and isinstance(text := event.get("text"), str):
            yield text.encode(errors="ignore").decode()  # drops half of a truncated emoji


def _parse_events(content: str, file: Path) -> Iterator[dict[str, Any]]:
    """Each JSON value is a tracker, an event, or a list of either."""
    for value in _parse_json_values(content, file):
        for item in value if isinstance(value, list) else [value]:
            events = item.get("events", [item]) if isinstance(item, dict) else None
            if not isinstance(events, list) or not all(
                isinstance(event, dict) and "event" in event for event in events
            ):
                raise CZSLError(
                    f"{file} contains something other than trackers or events. {_FORMAT_HINT}"
                )
            yield from events


def _parse_json_values(content: str, file: Path) -> Iterator[Any]:
    """The one value of a JSON document, or the consecutive values of JSON Lines."""
    decoder, offset = json.JSONDecoder(), 0
    while (offset := _JSON_SEPARATOR.match(content, offset).end()) < len(content):
        try:
            value, offset = decoder.raw_decode(content, offset)
        except ValueError as error:
            raise CZSLError(f"{file} is not valid JSON ({error}). {_FORMAT_HINT}") from None
        except RecursionError:
            raise CZSLError(f"{file} is nested too deeply for a log. {_FORMAT_HINT}") from None
        yield value
