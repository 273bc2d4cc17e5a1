"""The extractor that the server and the command both use for a bot's domain."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.selection import select_entities
from rasa_czsl.extractor import Extractor
from rasa_czsl.persistence.descriptions import load_language, load_nlu_entity_names
from rasa_czsl.schema import DialogueContext, Span
from rasa_czsl.settings import Settings


class BotExtractor(Extractor):
    """Omits the excluded entities. Secondary entities get only words outside all other spans."""

    def __init__(
        self, model_directory: Path, domain_schema: DomainSchema, settings: Settings
    ) -> None:
        nlu_names = load_nlu_entity_names(model_directory, domain_schema)
        self.selection = select_entities(domain_schema, nlu_names.union(settings.entities or ()))
        excluded_names = self.selection.excluded
        entities = [
            entity for entity in domain_schema.entities if entity.name not in excluded_names
        ]
        super().__init__(
            model_directory,
            entities,
            settings.threshold,
            settings.entities,
            settings.max_words,
            settings.get_value_settings(load_language(model_directory)),
        )

    def extract_with_candidates(
        self, text: str, context: DialogueContext, min_confidence: float
    ) -> tuple[list[Span], list[Span]]:
        spans, candidates = super().extract_with_candidates(text, context, min_confidence)
        secondary_names = self.selection.secondary - {label.entity for label in context.requested}
        if not any(
            span.entity in secondary_names and span.confidence >= self.thresholds[span.entity]
            for span in candidates
        ):
            return spans, candidates
        # Entities share each span's probability, so the others must be scored again by themselves.
        primary_spans, primary_candidates = super().extract_with_candidates(
            text, replace(context, excluded=secondary_names), min_confidence
        )
        offsets = {offset for span in primary_spans for offset in range(span.start, span.end)}

        def is_retained(span: Span) -> bool:
            return span.entity in secondary_names and offsets.isdisjoint(
                range(span.start, span.end)
            )

        candidates = [*primary_candidates, *filter(is_retained, candidates)]
        return (
            sorted([*primary_spans, *filter(is_retained, spans)]),
            sorted(candidates, key=lambda span: span.confidence, reverse=True),
        )
