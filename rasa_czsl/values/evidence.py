"""Uses the entities' types as evidence about the model's candidate spans."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.decoding.span_selection import select_spans
from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.schema import DialogueContext, Entity, Span
from rasa_czsl.settings import ValueSettings
from rasa_czsl.text.words import Word, fold_text
from rasa_czsl.values.entity_choice import EntityChooser, Probabilities, separate_range_ends
from rasa_czsl.values.parser import MessageParser, Parser
from rasa_czsl.values.resolution import get_value, resolve_text
from rasa_czsl.values.spans import Value, ValueFinder, is_overlapping


@dataclass(frozen=True)
class EvidenceConfig:
    """A likelihood ratio multiplies an entity's odds on text that resolves to its type."""

    # Chosen on the selection half of the validation suite.
    min_candidate_confidence: float = 0.03
    likelihood_ratio: float = 3.0
    context_weight: float = 1.0  # of the role classifier's logits
    # Not fitted, as the suite has no forms and few ranges.
    requested_likelihood_ratio: float = 10.0
    same_entity_range_weight: float = 0.03
    max_bare_answer_words: int = 3


EVIDENCE_CONFIG = EvidenceConfig()
_ENGLISH_EXAMPLES = {
    "amount-of-money": ("$50", "20 euros", "ten dollars"),
    "date": ("tomorrow", "March 3rd", "Friday"),
    "duration": ("two hours", "30 minutes", "3 days"),
    "number": ("2", "three", "15"),
    "ordinal": ("first", "3rd", "twelfth"),
    "time": ("tomorrow at 6 pm", "March 3rd", "next week"),
    "time-of-day": ("6 pm", "9:30", "noon"),
}


class TypeEvidence:
    def __init__(
        self,
        model_directory: Path,
        entities: Sequence[Entity],
        lexicon: Lexicon,
        settings: ValueSettings,
        config: EvidenceConfig = EVIDENCE_CONFIG,
    ) -> None:
        self._config, self._is_english = config, settings.locale.lower().startswith("en")
        self._types = {entity.name: entity.type for entity in entities if entity.type}
        self._is_typed = np.array([bool(entity.type) for entity in entities])
        self._entities = [entity for entity in entities if entity.type]
        self._parser = Parser(settings, set(self._types.values()))
        self._chooser = EntityChooser(model_directory, entities, config.context_weight)
        # The NLU data may teach values that are not of the type: "minimum balance" as an amount.
        self._annotated_values = {
            (name, fold_text(value))
            for name in self._types
            for value in lexicon.annotated.get(name, ())
        }

    def add_examples(self, entity: Entity) -> Entity:
        """Show the model what values of the type look like, unless `entity` has its own."""
        if entity.examples or entity.lookup or not self._is_english:
            return entity
        return replace(entity, examples=_ENGLISH_EXAMPLES.get(entity.type, ()))

    def lower_min_confidence(self, min_confidence: float) -> np.ndarray:
        """(entities,): lower for a typed entity, as its type may confirm an improbable span."""
        lowered = min(min_confidence, self._config.min_candidate_confidence)
        return np.where(self._is_typed, lowered, min_confidence)

    def revise_candidates(
        self,
        text: str,
        words: Sequence[Word],
        candidates: list[Span],
        thresholds: dict[str, float],
        context: DialogueContext,
    ) -> list[Span]:
        """Replace the typed entities' candidates with resolved ones. Both lists are sorted."""
        parser = MessageParser(self._parser)
        requested_names = [label.entity for label in context.requested]
        if answer := self._resolve_bare_answer(parser, text, words, requested_names):
            return [answer]
        by_type, revised = defaultdict(list), []
        for span in candidates:
            if span.entity not in self._types:
                revised.append(span)
            elif span.confidence >= self._config.min_candidate_confidence:
                by_type[self._types[span.entity]].append(span)

        selected = select_spans(candidates, thresholds) if by_type else []
        weighted_spans = []
        for entity_type, spans in by_type.items():
            others = [span for span in selected if self._types.get(span.entity) != entity_type]
            entities = [
                entity
                for entity in self._entities
                if entity.type == entity_type and context.is_in_scope(entity)
            ]
            has_labels = len(entities) > 1 or len(entities[0].roles) > 1
            finder = ValueFinder(parser, text, words, entity_type, spans, others, has_labels)
            values = finder.find_values()
            all_priors = self._compute_priors(words, entities, values, spans, others)
            is_requested = any(entity.name in requested_names for entity in entities)
            for value, priors in zip(values, all_priors, strict=True):
                for name, prior in priors.items():
                    span = Span(value.start, value.end, name, prior, details=value.details)
                    ratio = self._get_likelihood_ratio(text, span, value, is_requested)
                    weighted_spans.append((span, ratio))
        revised += _compute_posteriors(weighted_spans)
        return sorted(revised, key=lambda span: (span.confidence, span), reverse=True)

    @staticmethod
    def format_value(text: str, span: Span) -> dict[str, Any]:
        """The keys that Rasa's DucklingEntityExtractor gives an entity."""
        assert span.details
        return {
            "text": text[span.start : span.end],
            "value": get_value(span.details),
            "confidence": 1.0,
            "additional_info": span.details,
        }

    def _resolve_bare_answer(
        self, parser: MessageParser, text: str, words: Sequence[Word], requested_names: list[str]
    ) -> Span | None:
        """A message such as "6" could be of most types, so the requested type decides."""
        typed_names = [name for name in requested_names if name in self._types]
        words = [word for word in words if word.text not in ".!?"] if typed_names else []
        if not 0 < len(words) <= self._config.max_bare_answer_words:
            return None
        start, end = words[0].start, words[-1].end
        for name in typed_names:
            match = resolve_text(parser, text[start:end], self._types[name])
            if match and not match.is_compound and match.end - match.start == end - start:
                return Span(start, end, name, details=match.details)
        return None

    def _compute_priors(
        self,
        words: Sequence[Word],
        entities: Sequence[Entity],
        values: Sequence[Value],
        candidates: Sequence[Span],
        other_spans: Sequence[Span],
    ) -> list[Probabilities]:
        """For each of `values`, the probability of each of `entities`, which share their type."""
        priors = [_sum_candidates(value, candidates) for value in values]
        range_indices = [index for index, value in enumerate(values) if value.starts_range]
        # The model may have seen only one end of a range, or only one entity in it.
        floor = {entity.name: self._config.min_candidate_confidence for entity in entities}
        for index in range_indices:
            first, second = priors[index : index + 2]
            priors[index : index + 2] = floor | (first or second), floor | (second or first)
        # The role classifier helps only to order values; for numbers, it lowers F1.
        if len(values) > 1 and entities[0].type not in ("number", "ordinal"):
            value_spans = [Span(value.start, value.end, "") for value in values]
            message = DelexicalizedMessage(
                words, select_spans([*value_spans, *other_spans], defaultdict(float))
            )
            priors = [
                self._chooser.apply_context(message, message.spans.index(span), value_priors)
                for span, value_priors in zip(value_spans, priors, strict=True)
            ]
        if not any(len(entity.roles) > 1 for entity in entities):  # roles may name the two ends
            for index in range_indices:
                priors[index : index + 2] = separate_range_ends(
                    priors[index], priors[index + 1], self._config.same_entity_range_weight
                )
        return priors

    def _get_likelihood_ratio(
        self, text: str, span: Span, value: Value, is_requested: bool
    ) -> float:
        if not value.details:
            return float(
                (span.entity, fold_text(text[span.start : span.end])) in self._annotated_values
            )
        ratio = self._config.requested_likelihood_ratio if is_requested else 1
        if value.is_range_part:  # both parts are evidence for each
            return ratio * self._config.likelihood_ratio**2
        return ratio if value.is_latent else ratio * self._config.likelihood_ratio


def _sum_candidates(value: Value, candidates: Sequence[Span]) -> Probabilities:
    """Each entity's probability at the character of `value` that `candidates` cover the most."""
    overlapping = [span for span in candidates if is_overlapping(span, value)]
    stacks = (
        [span for span in overlapping if span.start <= offset < span.end]
        for offset in sorted({max(span.start, value.start) for span in overlapping})
    )
    priors: Probabilities = defaultdict(float)
    for span in max(stacks, key=lambda stack: sum(span.confidence for span in stack), default=[]):
        priors[span.entity] += span.confidence
    return priors


def _compute_posteriors(weighted_spans: Sequence[tuple[Span, float]]) -> Iterator[Span]:
    """Bayes' rule for (span with its prior, likelihood ratio). Overlapping spans are rivals."""
    for span, ratio in weighted_spans:
        if ratio:
            rivals = [pair for pair in weighted_spans if is_overlapping(span, pair[0])]
            remainder = max(0, 1 - sum(rival.confidence for rival, _ in rivals))
            total = remainder + sum(rival.confidence * weight for rival, weight in rivals)
            yield replace(span, confidence=span.confidence * ratio / total)
