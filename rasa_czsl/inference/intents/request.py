"""Finds the segments of a message that state requests, among greetings and other small talk."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from rasa_czsl.inference.config import INFERENCE_CONFIG, RequestFinderConfig
from rasa_czsl.inference.runtime import compute_dot_products
from rasa_czsl.text.segments import Segment, split_clauses, split_segments
from rasa_czsl.text.words import WINDOW_SIZE, Word, split_words

# Typical small talk around a request. The bot's classifier determines its intents.
SMALL_TALK_TEXTS = (
    "Hello.", "Hi, how are you?", "Good morning.", "Good afternoon, dear team.",
    "I hope you are well.", "Thanks.", "Thank you very much for your help.", "I appreciate it.",
    "You have been very kind and helpful.", "Goodbye.", "Have a nice day.", "Kind regards.",
    "I look forward to hearing from you.", "Sorry to bother you.", "Excuse me.",
    "I have a question.", "Can you help me?", "Please.", "Okay.", "Take your time.",
    "Let me know.", "That's all.",
)  # fmt: skip
# Typical answers and details. Their intents, such as `inform` and `affirm`, make no request.
ANSWER_TEXTS = (
    "Yes, that's right.", "No, not really.", "My name is Ana Silva.", "On Tuesday at five.",
    "It is 48213.", "Two of the small ones.",
)  # fmt: skip


class Request(NamedTuple):
    start: int  # character offsets in the message
    end: int
    probabilities: np.ndarray  # (intents,)


class _SegmentScore(NamedTuple):
    salience: float  # high if it is unlike small talk, and has a clear intent that small talk lacks
    small_talk_distance: float
    probabilities: np.ndarray


class RequestFinder:
    def __init__(
        self,
        embed_words: Callable[[Sequence[Word]], np.ndarray],
        compute_probabilities: Callable[[np.ndarray, Sequence[Word]], np.ndarray],
        intent_names: Sequence[str],
        config: RequestFinderConfig = INFERENCE_CONFIG.request_finder,
    ) -> None:
        """`compute_probabilities` takes a unit vector of `embed_words` and its words."""
        self._embed_words, self._compute_probabilities = embed_words, compute_probabilities
        self._config = config
        # A bot with a label such as `book+cancel` handles that pair of requests itself.
        self._is_multi_intent = ["+" in name for name in intent_names]
        small_talk_words = [*map(split_words, SMALL_TALK_TEXTS)]
        self._small_talk_embeddings = np.array([*map(embed_words, small_talk_words)])
        probabilities = [*map(compute_probabilities, self._small_talk_embeddings, small_talk_words)]
        self._intent_weights = 1 - config.small_talk_discount * np.max(probabilities, axis=0)
        answer_words = [*map(split_words, ANSWER_TEXTS)]
        probabilities += [compute_probabilities(embed_words(w), w) for w in answer_words]
        self._is_request_intent = np.max(probabilities, axis=0) < config.min_clause_confidence

    def find_requests(self, text: str, words: Sequence[Word]) -> list[Request]:
        """At least one, in the order of `text`."""
        score_segment = cache(self._score_segment)
        segments = split_segments(text, words)
        requests = self._find_clause_requests(
            split_clauses(text, words), score_segment, is_single_sentence=len(segments) == 1
        )
        candidates = [*map(score_segment, segments)] if len(segments) > 1 else []
        if len(words) <= WINDOW_SIZE:
            score = score_segment(tuple(words))
            salience = self._config.whole_message_weight * score.salience
            candidates.insert(0, score._replace(salience=salience))
        probabilities = max(candidates, key=lambda candidate: candidate.salience).probabilities
        if len(requests) > 1 and not self._is_multi_intent[probabilities.argmax()]:
            return requests
        return [Request(0, len(text), probabilities)]

    def _find_clause_requests(
        self,
        clauses: Sequence[Segment],
        score_segment: Callable[[Segment], _SegmentScore],
        *,
        is_single_sentence: bool,
    ) -> list[Request]:
        """A request extends over the following clauses, up to the next one with a new intent."""
        config = self._config
        if sum(len(clause) >= config.min_clause_word_count for clause in clauses) < 2:
            return []
        requests: list[Request] = []
        intent_indices: set[int] = set()
        for clause in clauses:
            if (
                len(clause) >= config.min_clause_word_count
                and len(requests) < config.max_request_count
            ):
                salience, distance, probabilities = score_segment(clause)
                index = int(probabilities.argmax())
                is_opening = not (requests or is_single_sentence)
                if (
                    self._is_request_intent[index]
                    and index not in intent_indices
                    and probabilities[index] >= config.min_clause_confidence
                    and salience >= config.min_clause_salience
                    and (distance >= config.min_opening_distance or not is_opening)
                ):
                    intent_indices.add(index)
                    requests.append(Request(clause[0].start, clause[-1].end, probabilities))
            if requests:
                requests[-1] = requests[-1]._replace(end=clause[-1].end)
        return requests

    def _score_segment(self, words: Segment) -> _SegmentScore:
        embedding = self._embed_words(words)
        probabilities = self._compute_probabilities(embedding, words)
        distance = 1 - compute_dot_products(self._small_talk_embeddings, embedding).max()
        salience = distance * (probabilities * self._intent_weights).max()
        return _SegmentScore(float(salience), float(distance), probabilities)
