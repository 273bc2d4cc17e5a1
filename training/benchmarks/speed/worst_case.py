"""The server's CPU time for the slowest messages that a bot accepts."""

from __future__ import annotations

import argparse
import random
import string
from collections.abc import Callable, Sequence
from pathlib import Path

from rasa_czsl.settings import DEFAULT_MAX_WORDS
from rasa_czsl.text.limits import CHARACTERS_PER_WORD, TOKENS_PER_WORD
from training.benchmarks.speed.measure import ENVIRONMENT, measure_latencies
from training.harness.rasa_server import RASA, Server, serve
from training.harness.tables import format_markdown_table

ORDINARY_MESSAGES = (
    "please book a taxi to the airport at 6:30",
    "can I rent a mountain bike for two days?",
    "send a club sandwich up to room 214",
    "thanks a lot",
    "what time does the restaurant open tomorrow morning",
)
_REPEAT_COUNT = 3


def build_generators(max_words: int) -> dict[str, Callable[[], str]]:
    """Message generators by title. Each call returns a new message, to avoid cache hits."""
    rng, vocabulary = random.Random(0), " ".join(ORDINARY_MESSAGES[1:]).replace("?", "").split()
    max_characters = CHARACTERS_PER_WORD * max_words
    rare_word_count = TOKENS_PER_WORD * max_words // 7  # a word has at most 7 tokens

    def join_sample(items: Sequence[str], count: int, separator: str = " ") -> str:
        return separator.join(rng.choices(items, k=count))

    def join_rare_words(length: int, count: int) -> str:
        return " ".join(join_sample(string.ascii_lowercase, length, "") for _ in range(count))

    han, emoji = ([*map(chr, range(start, start + 80))] for start in (0x4E00, 0x1F600))
    two_token_words = ["xq", "qz", "zx", "vq"]
    return {
        "English, unpunctuated": lambda: join_sample(vocabulary, max_words),
        "Short sentences": lambda: join_sample(vocabulary, max_words // 2, "! "),
        "Only values": lambda: join_sample(["to Ghent", "from Porto"], max_words // 2),
        "Chinese": lambda: join_sample(han, max_words, ""),
        "Emoji": lambda: join_sample(emoji, max_words, ""),
        "Emoji, then a letter": lambda: "a" + join_sample(emoji, max_words - 2, "") + "1",
        "Words of 2 tokens": lambda: join_sample(two_token_words, max_words),
        "Words of 7 tokens": lambda: join_rare_words(30, rare_word_count),
        "Words of 99 letters": lambda: join_rare_words(99, max_characters // 100),
        "One word": lambda: join_rare_words(max_characters, 1),
        "Combining marks": lambda: "a" + join_sample("\u0301\u0316", max_characters - 1, ""),
        "Rejected: one word too many": lambda: join_sample(vocabulary, max_words + 1),
        "Rejected: 99,999 characters": lambda: join_sample(vocabulary, 30_000)[:99_999],
    }


def measure_cpu_seconds(server: Server, texts: Sequence[str]) -> tuple[float, bool]:
    """The mean CPU seconds per message, and whether every message got an intent."""

    start = server.get_cpu_seconds()
    parses = measure_latencies(server, [{"text": text} for text in texts], warm_up_count=0)[0]
    seconds = (server.get_cpu_seconds() - start) / len(texts)
    return seconds, all(parse.get("intent_ranking") for parse in parses)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot_directory", type=Path, help="a bot with a trained model")
    parser.add_argument("--max-words", type=int, default=DEFAULT_MAX_WORDS, help="the bot's limit")


def run_command(args: argparse.Namespace) -> None:
    with serve(RASA, args.bot_directory, ENVIRONMENT) as server:
        measure_cpu_seconds(server, ORDINARY_MESSAGES * 4)  # warm-up
        ordinary_seconds, _ = measure_cpu_seconds(server, ORDINARY_MESSAGES * 30)
        table = [["Message", "CPU ms", "Ordinary messages", "Classified"]]
        table.append(["Ordinary", f"{1000 * ordinary_seconds:.1f}", "1", "True"])
        for title, generate in build_generators(args.max_words).items():
            texts = [generate() for _ in range(_REPEAT_COUNT)]
            seconds, is_classified = measure_cpu_seconds(server, texts)
            ratio = seconds / ordinary_seconds
            table.append([title, f"{1000 * seconds:.0f}", f"{ratio:.0f}", str(is_classified)])
    print(format_markdown_table(table))
