import random

import pytest

from rasa_czsl.text.segments import split_segments
from rasa_czsl.text.words import WINDOW_SIZE, split_words


def get_segments(text):
    return [text[s[0].start : s[-1].end] for s in split_segments(text, split_words(text))]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Really?!", "It costs $6.30 at example.org.", "Fine"],
        ["Ask Mr. J. Smith for no. 5 on Oct. 3."],
        ['He said "stop."', "Then he left."],
        ["Dear team,\n", "book a taxi"],
    ],
)
def test_text_is_split_at_sentence_ends_only(sentences):
    assert get_segments(" ".join(sentences)) == [*map(str.strip, sentences)]


def test_unspaced_text_is_split_at_cjk_punctuation():
    assert get_segments("你好。请叫车！谢谢") == ["你好。", "请叫车！", "谢谢"]


def test_segments_cover_every_word_and_are_bounded_in_length_and_count():
    rng = random.Random(0)
    for _ in range(200):
        weights = [rng.random() ** 4 for _ in range(6)]
        text = "".join(rng.choices(["go ", ". ", "\n", "成", "。", "!"], weights, k=500))
        words = split_words(text)
        segments = split_segments(text, words)
        assert {word for segment in segments for word in segment} == set(words)
        assert all(len(segment) <= WINDOW_SIZE for segment in segments) and len(segments) <= 64
