"""Intent accuracy on CLINC150 validation messages, padded with model-written sentences."""

from __future__ import annotations

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import regex

from rasa_czsl.schema import Example
from rasa_czsl.settings import IntentSettings
from training.benchmarks.intents import ClincDataset, IntentEvaluator
from training.harness.arguments import add_data_argument
from training.harness.tables import format_markdown_table

SHORT_OPENINGS = ("Hi!", "Hey there.", "Morning!", "Hello again.", "Sorry, one more thing.")
SHORT_CLOSINGS = ("Thanks!", "Cheers.", "Thank you so much.", "Many thanks, bye.", "Ta!")
OPENINGS = (
    "Good evening to you and all of your colleagues.",
    "I do hope that your week is going nicely so far.",
    "Apologies for writing at such a busy moment.",
    "First of all, thank you for sorting things out so quickly last time.",
    "Everyone on your team has been wonderful to us.",
    "I am not very good with these chat things, so bear with me.",
    "A friend of mine said that this was the right place to ask.",
    "It has been a rather long day over here.",
)
CLOSINGS = (
    "There is no hurry at all, whenever you get a moment is fine.",
    "I am really grateful for everything that you do.",
    "Thanks a million, it means a great deal to us.",
    "Enjoy the rest of your afternoon.",
    "Do tell me if anything above is unclear.",
    "With warm wishes from the whole family.",
    "Sorry again for the rambling note.",
    "That is all from me, so goodbye for now.",
)


def compose_messages(
    examples: Sequence[Example], count: int, seed: int
) -> dict[str, list[Example]]:
    """`count` messages of each kind, by the kind's title."""
    rng = random.Random(seed)
    messages: dict[str, list[Example]] = {}
    for example in rng.sample(examples, count):
        request, words = f"{example.text}.", example.text.split()
        other = rng.choice([other for other in examples if other.intent == example.intent])
        medium, long = (
            " ".join([*rng.sample(OPENINGS, size), request, *rng.sample(CLOSINGS, size)])
            for size in (2, 4)
        )
        middle = len(words) // 2
        texts = {
            "The message alone": example.text,
            "Cut into two sentences": f"{' '.join(words[:middle])}. {' '.join(words[middle:])}",
            "Two messages of one intent": f"{request} {other.text}",
            "Greeting and thanks": (
                f"{rng.choice(SHORT_OPENINGS)} {request} {rng.choice(SHORT_CLOSINGS)}"
            ),
            "4 polite sentences": medium,
            "8 polite sentences": long,
            "4, unpunctuated": regex.sub("[.,]", "", medium).lower(),
            "8, unpunctuated": regex.sub("[.,]", "", long).lower(),
        }
        for title, text in texts.items():
            messages.setdefault(title, []).append(Example(text, intent=example.intent))
    return messages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--count", type=int, default=300, help="messages of each kind")
    parser.add_argument("--seed", type=int, default=0)


def run_command(args: argparse.Namespace) -> None:
    clinc = ClincDataset(args.data, "dev")
    examples = [example for example in clinc.evaluation_examples if example.intent in clinc.domains]
    messages = compose_messages(examples, args.count, args.seed)
    all_messages = [message for group in messages.values() for message in group]
    table = [["Message", "Names only", "10 examples per intent"], *([title] for title in messages)]
    with TemporaryDirectory() as model_directory:
        evaluator = IntentEvaluator(Path(model_directory), IntentSettings())
        for training_examples in ([], clinc.sample_examples(10)):
            predictions = evaluator.fit_and_predict(training_examples, clinc.intents, all_messages)
            is_correct = [
                prediction.intents[0].name == message.intent
                for prediction, message in zip(predictions, all_messages, strict=True)
            ]
            for index, row in enumerate(table[1:]):
                row.append(f"{100 * mean(is_correct[index * args.count :][: args.count]):.1f}")
    print(format_markdown_table(table))
