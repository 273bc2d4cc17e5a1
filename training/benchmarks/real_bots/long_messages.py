"""Measures the CPU time of the most expensive messages that a server accepts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

from training.harness.rasa_server import Server

_INITIAL_LENGTH, _SHRINK_FACTOR = 99_999, 0.97
_ORDINARY_MESSAGE_COUNT = 200


def measure_long_messages(server: Server, ordinary_texts: Sequence[str]) -> dict[str, Any]:
    """`ordinary_texts` must have been parsed once, so that the server is warm."""
    start_seconds = server.get_cpu_seconds()
    for text in islice(cycle(ordinary_texts), _ORDINARY_MESSAGE_COUNT):
        server("/model/parse", {"text": text})
    ordinary_seconds = (server.get_cpu_seconds() - start_seconds) / _ORDINARY_MESSAGE_COUNT

    words = " ".join(ordinary_texts).split()
    repeated_units = {
        "sentences": "".join(f"{text}. " for text in ordinary_texts),
        "no punctuation": "".join(f"{word} " for word in words),
        "one-word sentences": "".join(f"{word}. " for word in words),
        "Chinese": "请帮我把钱转给我的朋友",
        "emoji": "😀🎉👍🚀💳",
        "random letters": "".join(f"{'zqxj' * 6}{index} " for index in range(100)),
        "combining marks": "a" + "\u0301" * 49_000 + "\u0316" * 49_000,
    }
    kinds = {name: _measure_longest_accepted(server, unit) for name, unit in repeated_units.items()}
    slowest_seconds = max(kind["cpu_seconds"] for kind in kinds.values())
    return {
        "kinds": kinds,
        "ordinary_cpu_seconds": round(ordinary_seconds, 5),
        "slowest_cpu_seconds": slowest_seconds,
        "slowest_in_ordinary_messages": round(slowest_seconds / ordinary_seconds),
    }


def _measure_longest_accepted(server: Server, repeated_unit: str) -> dict[str, float]:
    """Shorten the message until it is accepted. A rejected message has no intent ranking."""
    text = "".join(islice(cycle(repeated_unit), _INITIAL_LENGTH))
    while text:
        start_seconds = server.get_cpu_seconds()
        ranking = server("/model/parse", {"text": text})["intent_ranking"]
        if any(intent["name"] != "nlu_fallback" for intent in ranking):
            seconds = server.get_cpu_seconds() - start_seconds
            return {"character_count": len(text), "cpu_seconds": round(seconds, 2)}
        text = text[: int(len(text) * _SHRINK_FACTOR)]
    raise RuntimeError(f"The server accepted no prefix of {repeated_unit[:20]!r}.")
