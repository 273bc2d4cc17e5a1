"""Scores the negated role: recall on a contrast set, and false marks on the validation suite."""

from __future__ import annotations

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl import pretrained
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.roles.negation import NEGATED_ROLE, NegationClassifier
from rasa_czsl.learning.fit import fit
from rasa_czsl.persistence.role_model import read_negation_network
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import split_words
from rasa_czsl.values.spans import is_overlapping
from training.benchmarks.suite.cases import build_entity_cases, parse_annotated_text
from training.datasets.readers import read_records, to_example
from training.harness.arguments import add_data_argument
from training.synthetic_data.corpus import read_yaml, split_values

MIN_RECALL, MAX_FALSE_MARK_RATE = 0.85, 0.01
_CONTRAST_PATH = Path(__file__).parent / "suite" / "negation_contrast.yml"
_LANGUAGES = ("ar", "da", "de", "id", "it", "ja", "nl", "tr", "zh")  # xSID's, beside English
_REJECTION_MARK = re.compile(r"(?<=\]\()!")
_REJECTION_PREFIX = "rejected_"


def load_contrast_domains() -> Iterator[tuple[list[Entity], list[Example]]]:
    for domain in read_yaml(_CONTRAST_PATH).values():
        entities = [
            Entity(name, description, tuple(split_values(values)))
            for name, (description, values) in domain["entities"].items()
        ]
        yield entities, [*map(parse_contrast_message, domain["messages"].splitlines())]


def parse_contrast_message(line: str) -> Example:
    """`[value](!entity)` is a rejected value."""
    example = parse_annotated_text(_REJECTION_MARK.sub(_REJECTION_PREFIX, line))
    spans = (
        replace(span, entity=span.entity.removeprefix(_REJECTION_PREFIX), role=NEGATED_ROLE)
        if span.entity.startswith(_REJECTION_PREFIX)
        else span
        for span in example.spans
    )
    return replace(example, spans=tuple(spans))


def count_gold_outcomes(
    classifier: NegationClassifier, examples: Iterable[Example]
) -> Counter[str]:
    counts: Counter[str] = Counter()
    for example in examples:
        marked_indices = classifier.find_negated_spans(split_words(example.text), example.spans)
        for index, span in enumerate(example.spans):
            kind = "rejected" if span.role == NEGATED_ROLE else "kept"
            counts.update({kind: 1, f"{kind}_marked": index in marked_indices})
    return counts


def count_extraction_outcomes(expected: Sequence[Span], predicted: Sequence[Span]) -> Counter[str]:
    """An expected value is marked if the predictions that overlap it all have the negated role."""
    counts: Counter[str] = Counter()
    for span in expected:
        kind = "rejected" if span.role == NEGATED_ROLE else "kept"
        roles = {other.role for other in predicted if is_overlapping(span, other)}
        counts.update(
            {kind: 1, f"{kind}_marked": roles == {NEGATED_ROLE}, f"{kind}_missed": not roles}
        )
    return counts


def score_negation(data_directory: Path) -> None:
    classifier = NegationClassifier(read_negation_network(pretrained.NEGATION_MODEL_PATH))
    domains = list(load_contrast_domains())
    gold = count_gold_outcomes(classifier, (e for _, examples in domains for e in examples))
    suite = count_gold_outcomes(
        classifier, (e for case in build_entity_cases(data_directory) for e in case.examples)
    )
    foreign_paths = (data_directory / "xsid" / f"{name}.test.jsonl" for name in _LANGUAGES)
    foreign = count_gold_outcomes(
        classifier, (to_example(record) for path in foreign_paths for record in read_records(path))
    )
    extracted: Counter[str] = Counter()
    with TemporaryDirectory() as directory:
        fit([], [], Settings(), Path(directory))
        for entities, examples in domains:
            extractor = Extractor(Path(directory), entities)
            for example in examples:
                extracted += count_extraction_outcomes(
                    example.spans, extractor.extract(example.text)
                )

    for name, counts, outcome in [
        ("contrast set, gold spans", gold, "rejected_marked"),
        ("contrast set, gold spans", gold, "kept_marked"),
        ("contrast set, end to end", extracted, "rejected_marked"),
        ("contrast set, end to end", extracted, "rejected_missed"),
        ("contrast set, end to end", extracted, "kept_marked"),
        ("validation suite, gold spans", suite, "kept_marked"),
        ("xSID without English, gold spans", foreign, "kept_marked"),
    ]:
        kind, verb = outcome.split("_")
        rate = counts[outcome] / counts[kind]
        print(f"{name}: {counts[outcome]} of {counts[kind]} {kind} values {verb} ({rate:.2%})")
    if gold["rejected_marked"] < MIN_RECALL * gold["rejected"]:
        raise SystemExit(f"Recall on gold spans is below {MIN_RECALL:.0%}.")
    if suite["kept_marked"] > MAX_FALSE_MARK_RATE * suite["kept"]:
        raise SystemExit(f"More than {MAX_FALSE_MARK_RATE:.0%} of the suite's values are marked.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    score_negation(args.data)
