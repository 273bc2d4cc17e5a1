import numpy as np
import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.text.words import split_words

ROWS = "Paris 1 0 0\nparis 0 0 1\nrome 0.9 0.1 0\nred 0 1 0\n. . . 1 1 1\n"


def embed_word(source, word):
    return read_vectors(str(source)).embed_words(split_words(word))[0]


@pytest.mark.parametrize(
    "content",
    [
        "5 3\n" + ROWS.replace("\n", " \n"),  # fastText
        "\ufeff" + ROWS.replace("\n", "\r\n") + "\r\n",
        ROWS.replace(" ", "\t"),
    ],
)
def test_vector_file_variants_give_same_vectors(tmp_path, content):
    (tmp_path / "glove.txt").write_text(ROWS)
    (tmp_path / "saved.vec").write_bytes(content.encode())
    paris, rome = (embed_word(tmp_path / "saved.vec", word)[:3] for word in ("PARIS", "rome"))
    assert paris @ rome > 24
    np.testing.assert_array_equal(paris, embed_word(tmp_path / "glove.txt", "paris")[:3])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a 1 2\nb 1\n", "line 2: expected a word and 2 numbers"),
        (b"a 1,5 2,5\n", "line 1: could not convert"),
        (b"a 1 nan\n", "line 1"),
        (b"\x1f\x8b\x08", "not UTF-8 text; unpack"),
        (b"", "contains no word vectors"),
        (None, "is not a file, and spaCy cannot load it"),
    ],
)
def test_invalid_vector_file_error_names_cause(tmp_path, content, message):
    if content is not None:
        (tmp_path / "vectors").write_bytes(content)
    with pytest.raises(CZSLError, match=message):
        read_vectors(str(tmp_path / "vectors"))
