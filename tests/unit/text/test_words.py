import unicodedata

import pytest

from rasa_czsl.text.words import fold_text, split_words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("room214", ["room", "214"]),
        ("Ghent’s", ["Ghent", "'", "s"]),
        ("Ghent,Porto", ["Ghent", ",", "Porto"]),
        ("€45\u00a0each\r\n", ["€", "45", "each"]),
        ("cafe\u0301 👍🏽", ["caf\u00e9", "👍🏽"]),
        ("去成都", ["去", "成", "都"]),
        ("पुणे का", ["पुणे", "का"]),
        ("\u200b\x00\ud83d", []),
    ],
)
def test_text_is_split_into_words(text, expected):
    assert [word.text for word in split_words(text)] == expected


def test_normalization_never_receives_a_long_run_of_combining_marks(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    with monkeypatch.context() as patch:
        patch.setattr(
            unicodedata,
            "normalize",
            lambda form, text: lengths.append(len(text)) or normalize(form, text),
        )
        for mark in "\u0316\u0f73\uff9e":
            text = "a" + "\u0301" * 2000 + mark * 2000
            assert split_words(text)[-1].end == len(text) and fold_text(text) == "a"
    assert 0 < max(lengths) <= 31
