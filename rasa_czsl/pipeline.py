"""The steps from a message to its intent and entities, without Rasa.

The Rasa components run the same steps as separate graph nodes.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from rasa_czsl.bot_extractor import BotExtractor
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier, IntentPrediction, LabelScore
from rasa_czsl.schema import DialogueContext, SecondaryIntent, Span, select_candidate_intents

FALLBACK_INTENT = "nlu_fallback"
Ranking = Sequence[tuple[str, float]]  # (intent, confidence), by descending confidence


class FallbackRule(NamedTuple):
    """The options of Rasa's FallbackClassifier, with its defaults."""

    threshold: float = 0.3
    ambiguity_threshold: float = 0.1

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> FallbackRule:
        return cls(**{name: options[name] for name in cls._fields if name in options})

    def applies_to(self, ranking: Ranking) -> bool:
        confidence = ranking[0][1] if ranking else 0.0
        return confidence < self.threshold or (
            len(ranking) > 1 and confidence - ranking[1][1] < self.ambiguity_threshold
        )


def select_scope_intents(
    ranking: Ranking, fallback_rules: Sequence[FallbackRule]
) -> tuple[str, ...]:
    """The intents whose entities are in scope. Empty, which means all, on a fallback."""
    if not ranking or ranking[0][0] == FALLBACK_INTENT:
        return ()
    if any(rule.applies_to(ranking) for rule in fallback_rules):
        return ()
    return select_candidate_intents(ranking)


def format_prediction(prediction: IntentPrediction) -> dict[str, Any]:
    """The keys that the classifier adds to Rasa's parse data."""
    ranking = [label._asdict() for label in prediction.intents]
    top_intent = dict(ranking[0]) if ranking else {"name": None, "confidence": 0.0}
    fields: dict[str, Any] = {"intent": top_intent, "intent_ranking": ranking}
    if prediction.category:  # not inside `intent`, which FallbackClassifier replaces
        fields["category"] = prediction.category._asdict()
    if prediction.secondary_intents:
        fields["secondary_intents"] = [intent._asdict() for intent in prediction.secondary_intents]
    return fields


def extract_by_request(
    extractor: Extractor,
    text: str,
    context: DialogueContext,
    secondary_intents: Sequence[SecondaryIntent],
    min_confidence: float = 1.0,
) -> tuple[list[Span], list[Span]]:
    """Spans and candidates. Each secondary request is read in the scope of its own intent."""
    contexts = [context, *(DialogueContext((intent.name,)) for intent in secondary_intents)]
    ranges = pairwise([0, *(intent.start for intent in secondary_intents), len(text)])
    spans, candidates = list[Span](), list[Span]()
    for request_context, (start, end) in zip(contexts, ranges, strict=True):
        results = extractor.extract_with_candidates(
            text[start:end], request_context, min_confidence
        )
        for output, result in zip((spans, candidates), results, strict=True):
            output += (replace(s, start=start + s.start, end=start + s.end) for s in result)
    return spans, sorted(candidates, key=lambda span: span.confidence, reverse=True)


class ParsedMessage(NamedTuple):
    text: str
    prediction: IntentPrediction  # before any fallback
    fallback: LabelScore | None = None  # the intent that replaces the prediction
    spans: Sequence[Span] = ()
    candidates: Sequence[Span] = ()  # may overlap; by descending confidence

    @property
    def intent(self) -> LabelScore | None:
        return self.fallback or next(iter(self.prediction.intents), None)


@dataclass(frozen=True)
class Pipeline:
    """A component that is None is skipped. Thread-safe."""

    classifier: IntentClassifier | None
    extractor: BotExtractor | None
    domain_schema: DomainSchema
    fallback_rules: Sequence[FallbackRule] = ()
    synonyms: Mapping[str, Any] = field(default_factory=dict)  # those of EntitySynonymMapper
    intent_names: Collection[str] = ()  # all that `classifier` can predict

    def parse_message(
        self,
        text: str,
        intent: str | None = None,
        slot: str | None = None,
        min_confidence: float = 1.0,
    ) -> ParsedMessage:
        """`intent` replaces the classifier's prediction, and `slot` is the requested slot.

        Candidates are returned down to `min_confidence`. Raises CZSLError over `max_words`.
        """
        prediction, rules = IntentPrediction([], None), self.fallback_rules
        if intent:
            prediction, rules = IntentPrediction([LabelScore(intent, 1.0)], None), ()
        elif self.classifier:
            prediction = self.classifier.classify(text)
        else:
            rules = ()
        rule = next((rule for rule in rules if rule.applies_to(prediction.intents)), None)
        fallback = LabelScore(FALLBACK_INTENT, rule.threshold) if rule else None
        if not self.extractor:
            return ParsedMessage(text, prediction, fallback)
        scope_intents = select_scope_intents(prediction.intents, rules)
        context = self.domain_schema.create_context(scope_intents, slot, None)
        spans, candidates = extract_by_request(
            self.extractor, text, context, prediction.secondary_intents, min_confidence
        )
        return ParsedMessage(text, prediction, fallback, spans, candidates)

    def format_entity(self, text: str, span: Span) -> dict[str, Any]:
        """An entity of Rasa's parse data, with its resolved value."""
        assert self.extractor, "only an extractor produces spans"
        entity = self.extractor.to_rasa(text, span)
        return entity | {"value": self.synonyms.get(str(entity["value"]).lower(), entity["value"])}

    def format_message(self, message: ParsedMessage) -> dict[str, Any]:
        """Rasa's parse data."""
        fields = format_prediction(message.prediction)
        if message.fallback:
            fields["intent"] = message.fallback._asdict()
            fields["intent_ranking"].insert(0, message.fallback._asdict())
        entities = [self.format_entity(message.text, span) for span in message.spans]
        return {"text": message.text, **fields, "entities": entities}
