"""Exact-match span metrics."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from rasa_czsl.schema import Span


@dataclass
class SpanMetrics:
    """Counts by entity."""

    gold: Counter[str] = field(default_factory=Counter)
    predicted: Counter[str] = field(default_factory=Counter)
    correct: Counter[str] = field(default_factory=Counter)
    outcomes: list[tuple[Span, bool]] = field(default_factory=list)  # (prediction, is correct)

    @classmethod
    def from_spans(cls, messages: Iterable[tuple[Sequence[Span], Sequence[Span]]]) -> SpanMetrics:
        """From each message's annotated and predicted spans."""
        metrics = cls()
        for gold, predicted in messages:
            metrics.gold.update(span.entity for span in gold)
            gold_keys = {span.key for span in gold}
            for span in predicted:
                is_correct = span.key in gold_keys
                metrics.predicted[span.entity] += 1
                metrics.correct[span.entity] += is_correct
                metrics.outcomes.append((span, is_correct))
        return metrics

    def compute_f1(self, entities: Collection[str] | None = None) -> float:
        """Micro-averaged, in percent, over `entities` or all."""
        names = self.gold + self.predicted if entities is None else entities
        total = sum(self.gold[name] + self.predicted[name] for name in names)
        return 200 * sum(self.correct[name] for name in names) / max(1, total)
