"""Entity extraction on ONNX Runtime and NumPy, without PyTorch or Rasa.

A message is split into words and overlapping windows. Each window is encoded, and its spans are
scored and normalized by the CRF. The candidates of typed entities are resolved to values. Spans
are then selected, and are assigned roles and groups.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from rasa_czsl.decoding.addresses import SpanBounds, add_address_patterns, find_span_bounds
from rasa_czsl.decoding.categorical_values import CategoricalValueMapper
from rasa_czsl.decoding.constraints import has_only_comma_free_values, mask_invalid_spans
from rasa_czsl.decoding.known_values import SynonymSpellings, merge_punctuated_values
from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.decoding.span_merging import SpanMerger
from rasa_czsl.decoding.span_selection import select_spans
from rasa_czsl.errors import CZSLError, wrap_load_errors
from rasa_czsl.features.match_features import REGEX_TIMEOUT
from rasa_czsl.inference.entities.precedence import apply_precedence
from rasa_czsl.inference.entities.scoring import SpanScores, create_window_scorer
from rasa_czsl.inference.roles.classifier import RoleGroupClassifier
from rasa_czsl.inference.runtime import PrefetchExecutor, PrefetchFuture
from rasa_czsl.persistence.entity_model import load_entity_model
from rasa_czsl.persistence.graphs import Tensors
from rasa_czsl.persistence.lexicon import load_lexicon
from rasa_czsl.schema import NO_CONTEXT, DialogueContext, Entity, SlotLabel, Span
from rasa_czsl.settings import DEFAULT_MAX_WORDS, Settings, ValueSettings
from rasa_czsl.text.limits import split_within_limit
from rasa_czsl.text.words import Window, Word, split_windows, split_words

_MAX_SYNONYM_CHARACTERS = 200
_MIN_SYNONYM_CONFIDENCE = 0.5


class Extractor:
    """Extracts the given entities with a trained model. Thread-safe."""

    def __init__(
        self,
        model_directory: Path,
        entities: Iterable[Entity],
        threshold: float = Settings.threshold,
        only: Collection[str] | None = None,
        max_words: int = DEFAULT_MAX_WORDS,
        value_settings: ValueSettings = ValueSettings(),  # noqa: B008 (immutable)
    ) -> None:
        """Entities that are not named in `only` still compete for words, but are never returned.

        Extraction raises CZSLError for a message that exceeds `max_words`.
        """
        self.entities = sorted(entities, key=lambda entity: entity.name)
        self.thresholds = {entity.name: entity.threshold or threshold for entity in self.entities}
        self.excluded_entities = set() if only is None else self.thresholds.keys() - only
        self._min_threshold = min(self.thresholds.values(), default=1)
        self._max_words = max_words
        self._get_scope = lru_cache(maxsize=1024)(partial(_find_entities_in_scope, self.entities))
        self._executor = PrefetchExecutor()
        self._prefetched: tuple[Sequence[Word], PrefetchFuture[Tensors]] | None = None
        with wrap_load_errors():
            network, self._crf = load_entity_model(model_directory)
            self._role_classifier = RoleGroupClassifier(model_directory, self.entities)
            lexicon = load_lexicon(model_directory)

        entities = [lexicon.add_known_values(entity) for entity in self.entities]
        self._is_comma_free = np.array([has_only_comma_free_values(entity) for entity in entities])
        entities = [add_address_patterns(entity) for entity in entities]
        self._type_evidence = None
        if any(entity.type for entity in self.entities):
            from rasa_czsl.values.evidence import TypeEvidence  # other bots never load Duckling

            self._type_evidence = TypeEvidence(
                model_directory, self.entities, lexicon, value_settings
            )
            entities = [self._type_evidence.add_examples(entity) for entity in entities]
        self._scorer = create_window_scorer(network, entities, lexicon.annotated)
        if unassigned_values := lexicon.find_unassigned_synonyms(entities):
            # The NLU data does not link these synonyms to an entity, so the model predicts one.
            entity_names = {value: self._classify_value(value) for value in unassigned_values}
            entities = lexicon.assign_synonyms(entities, entity_names)
            self._scorer = create_window_scorer(network, entities, lexicon.annotated)
        self._span_merger = SpanMerger(entities)
        self._synonym_spellings = SynonymSpellings(lexicon.synonyms)
        self._value_mappers = {
            entity.name: CategoricalValueMapper(entity, lexicon.synonyms)
            for entity in self.entities
            if entity.choices
        }

    def extract(self, text: str, context: DialogueContext = NO_CONTEXT) -> list[Span]:
        """The entities in `text`, in order and without overlap, with their roles and groups."""
        return self.extract_with_candidates(text, context, 1)[0]

    def extract_with_candidates(
        self, text: str, context: DialogueContext, min_confidence: float
    ) -> tuple[list[Span], list[Span]]:
        """Also all spans down to `min_confidence`, which may overlap, by descending confidence."""
        words = self._split_message(text)
        min_confidence = min(min_confidence, self._min_threshold)
        if evidence := self._type_evidence:
            min_confidences = evidence.lower_min_confidence(min_confidence)
            candidates = self._predict_candidates(text, words, context, min_confidences)
            candidates = evidence.revise_candidates(
                text, words, candidates, self.thresholds, context
            )
            candidates = [span for span in candidates if span.confidence >= min_confidence]
        else:
            candidates = self._predict_candidates(text, words, context, min_confidence)
        spans = select_spans(candidates, self.thresholds)
        spans = self._span_merger.merge_adjacent_spans(text, spans)
        spans = self._role_classifier.split_corrections(words, spans)
        spans = self._role_classifier.assign_roles(words, spans, context)
        return [span for span in spans if span.entity not in self.excluded_entities], candidates

    def assign_roles(
        self, text: str, spans: Sequence[Span], context: DialogueContext
    ) -> list[Span]:
        """Add roles and groups to other extractors' `spans`, which must be sorted and disjoint."""
        return self._role_classifier.assign_roles(self._split_message(text), spans, context)

    def to_rasa(self, text: str, span: Span) -> dict[str, Any]:
        value = text[span.start : span.end]
        if value_mapper := self._value_mappers.get(span.entity):
            value = value_mapper.normalize_value(value)
        else:
            value = self._synonym_spellings.respell_value(value)
        entity = {
            "entity": span.entity,
            "start": span.start,
            "end": span.end,
            "value": value,
            "confidence_entity": span.confidence,
        }
        if span.details and self._type_evidence:
            entity |= self._type_evidence.format_value(text, span)
        return entity | span.role_and_group

    def prefetch(self, text: str) -> None:
        """Start encoding `text` on a second thread. This changes only the latency of `extract`."""
        if prefetched := self._prefetched:
            prefetched[1].cancel()  # unused work must not queue up
        with suppress(CZSLError):  # `extract` reports it
            if words := self._split_message(text):
                windows = [*split_windows(words)]
                regex_timeout = REGEX_TIMEOUT / len(windows)
                encode = partial(self._scorer.encode_window, windows[0].words, regex_timeout)
                self._prefetched = words, self._executor.start(encode)

    def _split_message(self, text: str) -> Sequence[Word]:
        return split_within_limit(text, self._max_words, self._scorer.count_tokens)

    def _predict_candidates(
        self,
        text: str,
        words: Sequence[Word],
        context: DialogueContext,
        min_confidence: float | np.ndarray,
    ) -> list[Span]:
        """`min_confidence` is one number, or (entities,)."""
        min_confidences = np.full(len(self.entities), min_confidence, np.float32)
        scope, prefetched = self._get_scope(context), self._prefetched
        if not (words and scope.size):
            return []
        first_encoding = prefetched[1] if prefetched and prefetched[0] == words else None
        bounds, all_windows = find_span_bounds(text, words), [*split_windows(words)]
        regex_timeout = REGEX_TIMEOUT / len(all_windows)

        def predict_windows(windows: list[Window]) -> list[Span]:
            spans: list[Span] = []
            for window in windows:
                if first_encoding and not window.offset:
                    encoding = first_encoding.result()
                else:
                    encoding = self._scorer.encode_window(window.words, regex_timeout)
                if span_scores := self._scorer.score_spans(window.words, encoding, scope, context):
                    entities = [self.entities[index] for index in span_scores.entity_indices]
                    probabilities = self._compute_probabilities(
                        window, bounds, span_scores, entities, context
                    )
                    limits = min_confidences[span_scores.entity_indices]
                    spans += _decode_spans(words, window, bounds, probabilities, entities, limits)
            return spans

        if first_encoding and len(all_windows) > 1:
            future = self._executor.start(partial(predict_windows, all_windows[1::2]))
            candidates = predict_windows(all_windows[::2]) + future.result()
        else:
            candidates = predict_windows(all_windows)
        return sorted(candidates, key=lambda span: (span.confidence, span), reverse=True)

    def _compute_probabilities(
        self,
        window: Window,
        bounds: SpanBounds,
        span_scores: SpanScores,
        entities: Sequence[Entity],
        context: DialogueContext,
    ) -> np.ndarray:
        """(first word, last word, entities), where `entities` are those of `span_scores`."""
        entity_indices, scores = span_scores.entity_indices.tolist(), span_scores.scores
        mask_invalid_spans(scores, window, bounds, self._is_comma_free[entity_indices])
        matches = {
            (first, last, entity_indices.index(entity_index))
            for first, last, entity_index in self._scorer.find_known_values(window.words)
            if entity_index in entity_indices and scores[first, last].max() > MASKED_LOGIT
        }
        is_known_value = np.zeros(scores.shape, bool)
        for match in matches:
            is_known_value[match] = True
        probabilities = apply_precedence(span_scores, entities, context, is_known_value, self._crf)
        merge_punctuated_values(probabilities, window.words, matches)
        return probabilities

    def _classify_value(self, value: str) -> str | None:
        """The most probable entity of `value` as a whole, when every entity is requested."""
        context = DialogueContext(
            requested=tuple(SlotLabel(entity.name) for entity in self.entities)
        )
        text = value[:_MAX_SYNONYM_CHARACTERS]
        spans = self._predict_candidates(text, split_words(text), context, _MIN_SYNONYM_CONFIDENCE)
        return next(
            (span.entity for span in spans if (span.start, span.end) == (0, len(value))), None
        )


def _decode_spans(
    words: Sequence[Word],
    window: Window,
    bounds: SpanBounds,
    probabilities: np.ndarray,
    entities: Sequence[Entity],
    min_confidences: np.ndarray,
) -> Iterator[Span]:
    """The spans of `window` that reach their entity's minimum, with offsets in the message."""
    indices = (axis.tolist() for axis in (probabilities >= min_confidences).nonzero())
    for first, last, entity_index in zip(*indices, strict=True):
        confidence = min(1.0, float(probabilities[first, last, entity_index]))
        # The window's edge may cut an address.
        first = bounds.first_indices[window.offset + first]
        last = bounds.last_indices[window.offset + last]
        if window.owns_span(first - window.offset, last - window.offset):
            yield Span(words[first].start, words[last].end, entities[entity_index].name, confidence)


def _find_entities_in_scope(entities: list[Entity], context: DialogueContext) -> np.ndarray:
    return np.flatnonzero([context.is_in_scope(entity) for entity in entities])
