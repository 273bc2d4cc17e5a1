"""Builds a message's dialogue context, runs the extractor, and writes the entities to it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_czsl.components.rejection import is_rejected, reject_message
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.decoding.span_selection import select_spans
from rasa_czsl.errors import CZSLError
from rasa_czsl.extractor import Extractor
from rasa_czsl.pipeline import FallbackRule, Ranking, extract_by_request, select_scope_intents
from rasa_czsl.schema import DialogueContext, SecondaryIntent, Span

_ROLE_AWARE_EXTRACTORS = ("DIETClassifier", "CRFEntityExtractor", "CZSLEntityExtractor")


class Annotator:
    def __init__(
        self,
        extractor: Extractor,
        domain_schema: DomainSchema,
        name: str,
        fallback_rules: Sequence[FallbackRule] = (),
    ) -> None:
        self.extractor, self._domain_schema, self._name = extractor, domain_schema, name
        self._fallback_rules = fallback_rules

    def annotate(self, message: Message, tracker: DialogueStateTracker | None) -> None:
        text, existing_entities = message.get("text") or "", message.get("entities") or []
        if is_rejected(message):
            message.set("entities", existing_entities, add_to_output=True)
            return
        intents = select_scope_intents(_get_ranking(message), self._fallback_rules)
        form = tracker.active_loop_name if tracker else None
        context = self._domain_schema.create_context(
            intents, self._get_requested_slot(tracker), form
        )
        secondary_intents = [SecondaryIntent(**i) for i in message.get("secondary_intents", ())]
        try:
            spans, _ = extract_by_request(self.extractor, text, context, secondary_intents)
            spans = _remove_duplicates(spans, existing_entities)
            existing_entities = self._assign_missing_roles(text, existing_entities, spans, context)
        except CZSLError as error:
            reject_message(message, error)
            spans = []
        new_entities = [
            self.extractor.to_rasa(text, span) | {"extractor": self._name} for span in spans
        ]
        message.set("entities", existing_entities + new_entities, add_to_output=True)

    def _get_requested_slot(self, tracker: DialogueStateTracker | None) -> str | None:
        """Rasa keeps `requested_slot` after its form has ended, as when a session expires."""
        if not tracker or not tracker.active_loop_name:
            return None
        forms = self._domain_schema.forms  # may be unknown, and so empty
        if forms and tracker.active_loop_name not in forms:  # such as the two-stage fallback
            return None
        slot = tracker.slots.get("requested_slot")
        return str(slot.value) if slot and slot.value else None

    def _assign_missing_roles(
        self,
        text: str,
        existing_entities: list[dict[str, Any]],
        spans: list[Span],
        context: DialogueContext,
    ) -> list[dict[str, Any]]:
        """Duckling and regexes predict no roles or groups, so their entities get ours."""
        roleless_spans = {
            index: to_span(entity)
            for index, entity in enumerate(existing_entities)
            if entity["entity"] in self.extractor.thresholds
            and entity.get("extractor") not in _ROLE_AWARE_EXTRACTORS
            and entity.keys().isdisjoint(["role", "group"])
        }
        if not roleless_spans:
            return existing_entities
        all_spans = select_spans([*roleless_spans.values(), *spans], defaultdict(float))
        with_roles = dict(
            zip(all_spans, self.extractor.assign_roles(text, all_spans, context), strict=True)
        )
        added_keys = {
            index: with_roles[span].role_and_group
            for index, span in roleless_spans.items()
            if span in with_roles
        }
        return [
            entity | added_keys.get(index, {}) for index, entity in enumerate(existing_entities)
        ]


def _get_ranking(message: Message) -> Ranking:
    """Some classifiers set only `intent`. Empty if no intent was predicted."""
    top_intent = message.get("intent") or {}
    if top_intent.get("name") is None:
        return []
    ranking = message.get("intent_ranking") or []
    labels = [top_intent, *(label for label in ranking if label["name"] != top_intent["name"])]
    return [(label["name"], label.get("confidence") or 0) for label in labels]


def _remove_duplicates(spans: list[Span], existing_entities: list[dict[str, Any]]) -> list[Span]:
    """An earlier extractor's entity takes precedence, as its value may be normalized."""
    used_offsets = {
        (span.entity, offset)
        for span in map(to_span, existing_entities)
        for offset in range(span.start, span.end)
    }
    return [
        span
        for span in spans
        if used_offsets.isdisjoint((span.entity, offset) for offset in range(span.start, span.end))
    ]
