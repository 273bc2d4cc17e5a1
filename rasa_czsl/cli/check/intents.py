"""Finds intents that will be confused, and examples that probably have the wrong intent."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.findings import Finding, Kind, quote_texts
from rasa_czsl.cli.check.thresholds import INTENT_THRESHOLDS
from rasa_czsl.inference.intents.embedder import SentenceEmbedder, normalize_rows
from rasa_czsl.schema import Example, Intent, get_base_intent, split_intent
from rasa_czsl.text.words import fold_text, split_words


class _Confusion(NamedTuple):
    """An example that is more similar to another intent's examples than to its own intent's."""

    example: Example
    neighbor: Example  # the most similar example of that intent
    is_probably_wrong: bool


def check_duplicates(bot: Bot) -> Iterator[Finding]:
    """Needs no model. Sub-intents of one retrieval intent count as different intents."""
    first_examples: dict[tuple[str, ...], Example] = {}
    for example in _list_distinct_examples(bot, by_full_intent=True):
        first = first_examples.setdefault(_compute_key(example), example)
        if first is not example:
            yield Finding(
                bot.examples[example],
                Kind.WRONG_INTENT,
                (example.intent or "", first.intent or ""),
                f"{quote_texts([example.text])} is an example of both '{example.intent}' and "
                f"'{first.intent}' ({bot.examples[first]}).",
                "Remove it from one of them.",
            )


def check_intents(bot: Bot, embedder: SentenceEmbedder) -> Iterator[Finding]:
    examples = _list_distinct_examples(bot, by_full_intent=False)
    examples.sort(key=_get_intent)
    counts = Counter(map(_get_intent, examples))
    declared = {intent.name: intent for intent in bot.intents if intent.predict}
    seen_intents = [declared.get(name, Intent(name)) for name in counts]
    unseen_intents = [intent for name, intent in declared.items() if name not in counts]
    texts = tqdm([e.text for e in examples], "Intents", unit="example", delay=1, leave=False)
    embeddings = embedder.embed_texts(texts)
    descriptions = embedder.embed_intents([*seen_intents, *unseen_intents])
    yield from _check_descriptions(bot, seen_intents, unseen_intents, descriptions)

    confusions_by_pair = defaultdict(list)
    if len(counts) > 1:
        for confusion in _find_confusions(examples, embeddings, descriptions[: len(counts)]):
            pair = sorted(map(_get_intent, confusion[:2]))
            if not _share_part(*pair):
                confusions_by_pair[tuple(pair)].append(confusion)
    key_counts = Counter(map(_compute_key, examples))
    for names, confusions in confusions_by_pair.items():
        if len(confusions) >= max(
            INTENT_THRESHOLDS.min_confused_count,
            INTENT_THRESHOLDS.min_confused_fraction * min(counts[name] for name in names),
        ):
            yield _report_similar_intents(bot, names, confusions, sum(counts[n] for n in names))
            continue
        for confusion in confusions:  # `check_duplicates` reports the repeated ones
            if confusion.is_probably_wrong and key_counts[_compute_key(confusion.example)] == 1:
                yield _report_wrong_intent(bot, confusion)


def _check_descriptions(
    bot: Bot, seen_intents: list[Intent], unseen_intents: list[Intent], embeddings: np.ndarray
) -> Iterator[Finding]:
    """Compares the pairs in which at least the second intent has only its description."""
    intents, similarities = [*seen_intents, *unseen_intents], embeddings @ embeddings.T
    for (row, first), (column, second) in combinations(enumerate(intents), 2):
        if (
            column >= len(seen_intents)
            and similarities[row, column] >= INTENT_THRESHOLDS.min_description_similarity
            and not _share_part(first.name, second.name)
        ):
            yield Finding(
                bot.locate_intent(second.name),
                Kind.SIMILAR_INTENTS,
                (second.name, first.name),
                f"The intents '{second.name}' and '{first.name}' will be confused: the model "
                f"reads them as {quote_texts([second.text])} and {quote_texts([first.text])}.",
                "Merge them, describe what differs, or give both some examples.",
            )


def _find_confusions(
    examples: Sequence[Example], embeddings: np.ndarray, descriptions: np.ndarray
) -> Iterator[_Confusion]:
    """Leave-one-out classification. `examples` and `descriptions` are sorted by intent."""
    _, starts, labels, counts = np.unique(
        [*map(_get_intent, examples)], return_index=True, return_inverse=True, return_counts=True
    )
    similarities = np.empty((len(examples), len(starts)), np.float32)
    neighbors = np.empty(similarities.shape, int)
    for label, (start, count) in enumerate(zip(starts, counts, strict=True)):
        # The description counts as an example, as in the classifier's prototypes.
        members = np.vstack([embeddings[start : start + count], descriptions[label]])
        cosines = embeddings @ members.T  # (examples, members)
        np.fill_diagonal(cosines[start : start + count], -1)
        neighbors[:, label] = start + cosines[:, :-1].argmax(axis=1)
        neighbor_count = min(INTENT_THRESHOLDS.neighbor_count, count)
        similarities[:, label] = np.sort(cosines)[:, -neighbor_count:].mean(axis=1)

    sums = np.add.reduceat(embeddings, starts) + descriptions
    for index, (own, other) in enumerate(zip(labels, similarities.argmax(axis=1), strict=True)):
        if own == other or similarities[index, other] < INTENT_THRESHOLDS.min_similarity:
            continue
        embedding = embeddings[index]
        prototypes = normalize_rows(np.stack([sums[other], sums[own] - embedding]))
        margins = (
            similarities[index, other] - similarities[index, own],
            (prototypes[0] - prototypes[1]) @ embedding,
            (descriptions[other] - descriptions[own]) @ embedding,
        )
        is_probably_wrong = min(margins) >= INTENT_THRESHOLDS.min_margin
        yield _Confusion(examples[index], examples[neighbors[index, other]], is_probably_wrong)


def _report_similar_intents(
    bot: Bot, names: tuple[str, ...], confusions: list[_Confusion], example_count: int
) -> Finding:
    evidence = "; ".join(
        f"{quote_texts([example.text])} ({example.intent}) and {quote_texts([neighbor.text])} "
        f"({neighbor.intent})"
        for example, neighbor, _ in confusions[:2]
    )
    return Finding(
        bot.locate_intent(names[0]),
        Kind.SIMILAR_INTENTS,
        names,
        f"The intents '{names[0]}' and '{names[1]}' will be confused: {len(confusions)} of their "
        f"{example_count} examples are closer to the other intent. Compare {evidence}.",
        "Merge them and let an entity carry the difference, or move the overlapping examples.",
    )


def _report_wrong_intent(bot: Bot, confusion: _Confusion) -> Finding:
    example, neighbor, _ = confusion
    return Finding(
        bot.examples[example],
        Kind.WRONG_INTENT,
        (_get_intent(example), _get_intent(neighbor)),
        f"{quote_texts([example.text])} is an example of '{example.intent}', but is closer to "
        f"'{neighbor.intent}', which has {quote_texts([neighbor.text])}.",
        f"Move it to '{neighbor.intent}'. If its intent is correct, add more examples like it.",
    )


def _list_distinct_examples(bot: Bot, *, by_full_intent: bool) -> list[Example]:
    """The first of each intent's equal examples, for the intents that are predicted."""
    disabled_names = {intent.name for intent in bot.intents if not intent.predict}
    examples: dict[object, Example] = {}
    for example in bot.examples:
        if example.intent and _get_intent(example) not in disabled_names:
            intent = example.intent if by_full_intent else _get_intent(example)
            examples.setdefault((intent, _compute_key(example)), example)
    return list(examples.values())


def _compute_key(example: Example) -> tuple[str, ...]:
    """Equal for texts that differ only in case, spacing, commas and periods."""
    words = [fold_text(word.text) for word in split_words(example.text)]
    return tuple([word for word in words if word not in ",.!"] or words)


def _get_intent(example: Example) -> str:
    return get_base_intent(example.intent or "")


def _share_part(first: str, second: str) -> bool:
    """True for `book` and `book+cancel`, which are similar by design."""
    return not set(split_intent(first)).isdisjoint(split_intent(second))
