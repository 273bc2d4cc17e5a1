import numpy as np
import spacy

from tests.unit.learning.test_vector_sources import ROWS, embed_word


def test_spacy_model_gives_same_vectors_as_text_file(tmp_path):
    language = spacy.blank("en")
    for word, row in {"Paris": [1, 0, 0], "rome": [0.9, 0.1, 0], "red": [0, 1, 0]}.items():
        language.vocab.set_vector(word, np.array(row, np.float32))
    language.to_disk(tmp_path / "model")
    (tmp_path / "glove.txt").write_text(ROWS)
    np.testing.assert_array_equal(
        *(embed_word(tmp_path / n, "rome") for n in ("model", "glove.txt"))
    )
