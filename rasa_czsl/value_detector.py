"""Detects the values that a bot's examples contain but do not annotate, without PyTorch."""

from __future__ import annotations

import math
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.decoding.span_selection import select_spans
from rasa_czsl.extractor import Extractor
from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.schema import DialogueContext, Entity, Example, Span
from rasa_czsl.text.words import fold_text, split_words


@dataclass(frozen=True)
class PartialAnnotationConfig:
    sample_size: int = 400  # examples; bounds the cost for a bot whose annotation is complete
    mask_confidence: float = 0.5
    # A value's evidence is the log-odds of its confidence. An entity needs two certain values, or
    # more that are less certain: the pretrained model's false positives repeat a few generic nouns.
    min_confidence: float = 0.8
    max_confidence: float = 0.99
    min_evidence: float = 9.0
    min_value_ratio: float = 0.1  # of distinct unannotated values to distinct annotated values
    declared_odds_ratio: float = 8.0  # for a match of an example value, a lookup table or a regex


PARTIAL_ANNOTATION_CONFIG = PartialAnnotationConfig()
_CONFIG = PARTIAL_ANNOTATION_CONFIG


class ValueDetector:
    """Finds likely values outside an example's annotations."""

    def __init__(self, entities: Sequence[Entity], pretrained: Extractor | None) -> None:
        """Without `pretrained`, only example values and regex matches are found.

        Lookup tables contain common words, which only a model can rule out from their context.
        """
        self._entities, self._pretrained = entities, pretrained
        self._featurizer = MatchFeaturizer(
            [e if pretrained else replace(e, lookup=()) for e in entities]
        )
        self._thresholds = {entity.name: _CONFIG.mask_confidence for entity in entities}

    @classmethod
    def for_annotated_entities(
        cls, entities: Iterable[Entity], lexicon: Lexicon, model_directory: Path | None
    ) -> ValueDetector:
        """Detects only annotated entities: with the importer, training receives no others."""
        annotated_entities = [
            replace(e, roles=(), threshold=None) for e in entities if e.name in lexicon.annotated
        ]
        extractor = None
        if model_directory:
            extractor = Extractor(model_directory, annotated_entities, max_words=sys.maxsize)
        declared_values = replace(lexicon, annotated={})
        return cls([*map(declared_values.add_known_values, annotated_entities)], extractor)

    def find_spans(self, example: Example) -> list[Span]:
        declared_spans = self._find_declared_spans(example)
        candidates = declared_spans
        if self._pretrained:
            context = DialogueContext((example.intent,) if example.intent else ())
            min_confidence = _scale_odds(_CONFIG.mask_confidence, 1 / _CONFIG.declared_odds_ratio)
            _, candidates = self._pretrained.extract_with_candidates(
                example.text, context, min_confidence
            )
        declared_keys = {span.key for span in declared_spans}
        unannotated = [
            replace(span, confidence=_scale_odds(span.confidence, _CONFIG.declared_odds_ratio))
            if span.key in declared_keys
            else span
            for span in candidates
            if not _overlaps_annotation(span.start, span.end, example)
        ]
        return select_spans(
            sorted(unannotated, key=lambda span: -span.confidence), self._thresholds
        )

    def _find_declared_spans(self, example: Example) -> list[Span]:
        """Each maximal run of words that match an entity's declared values, at even odds."""
        words = split_words(example.text)
        matches = self._featurizer.compute_features(words)[
            ..., MatchFeaturizer.KNOWN_VALUE_FEATURES
        ].any(axis=2)  # (words, entities)
        spans: list[Span] = []
        for entity_index, word_index in zip(*matches.T.nonzero(), strict=True):
            word, entity = words[word_index], self._entities[entity_index]
            if entity.applies_to(example.intent):
                continues = word_index > 0 and matches[word_index - 1, entity_index]
                start = spans.pop().start if continues else word.start
                spans.append(Span(start, word.end, entity.name, 0.5))
        return spans


def select_sample(examples: Iterable[Example]) -> list[Example]:
    """Examples that add an unannotated word come first: a missed value is usually a rare word."""
    unique_examples = list(dict.fromkeys(examples))
    random.Random(0).shuffle(unique_examples)
    seen_words: set[str] = set()
    novel, redundant = list[Example](), list[Example]()
    for example in unique_examples:
        words = {
            fold_text(word.text)
            for word in split_words(example.text)
            if not _overlaps_annotation(word.start, word.end, example)
        }
        (redundant if words <= seen_words else novel).append(example)
        seen_words |= words
    return [*novel, *redundant][: _CONFIG.sample_size]


def find_partly_annotated(detected: dict[Example, list[Span]]) -> dict[str, list[str]]:
    """Each partly annotated entity's distinct unannotated values, strongest evidence first."""
    confidences: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for example, spans in detected.items():
        for span in spans:
            if span.confidence >= _CONFIG.min_confidence:
                value = example.text[span.start : span.end].lower()
                confidences[span.entity][value].append(min(span.confidence, _CONFIG.max_confidence))

    partial_values = {}
    for name, by_value in sorted(confidences.items()):
        annotation_counts = Counter(
            example.text[span.start : span.end].lower()
            for example in detected
            for span in example.spans
            if span.entity == name
        )
        # A value that is usually annotated is ambiguous or an isolated omission, and weighs less.
        evidence = {
            value: math.log(max(value_confidences) / (1 - max(value_confidences)))
            * min(1, len(value_confidences) / max(1, annotation_counts[value]))
            for value, value_confidences in by_value.items()
        }
        is_frequent = len(evidence) >= _CONFIG.min_value_ratio * len(annotation_counts)
        if is_frequent and sum(evidence.values()) >= _CONFIG.min_evidence:
            partial_values[name] = sorted(evidence, key=evidence.__getitem__, reverse=True)
    return partial_values


def _overlaps_annotation(start: int, end: int, example: Example) -> bool:
    return any(span.start < end and start < span.end for span in example.spans)


def _scale_odds(probability: float, ratio: float) -> float:
    return probability * ratio / (probability * ratio + 1 - probability)
