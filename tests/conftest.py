import os
import string

import numpy as np
import pytest

from rasa_czsl.learning.fit import fit
from rasa_czsl.settings import Settings
from tests.helpers import CITIES, COLORS

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["TOKENIZERS_PARALLELISM"] = "false"


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The directory of a randomly initialized two-layer BERT with a character vocabulary."""
    import torch
    from tokenizers.implementations import BertWordPieceTokenizer
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    characters = string.ascii_lowercase + string.digits + string.punctuation
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *characters, *(f"##{c}" for c in characters)]
    directory = tmp_path_factory.mktemp("tiny_encoder")
    BertWordPieceTokenizer({p: i for i, p in enumerate(vocabulary)}).save(
        str(directory / "raw.json")
    )
    PreTrainedTokenizerFast(tokenizer_file=str(directory / "raw.json")).save_pretrained(directory)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
    )
    torch.manual_seed(0)
    BertModel(config).save_pretrained(directory)
    return str(directory)


@pytest.fixture(scope="session")
def pretrained_model(tmp_path_factory):
    """The directory of the pretrained English model, exported as by `rasa train`."""
    directory = tmp_path_factory.mktemp("pretrained_model")
    fit([], [], Settings(), directory)
    return directory


@pytest.fixture(scope="session")
def toy_vectors(tmp_path_factory):
    """A GloVe file in which cities form one cluster and colors another."""
    rng = np.random.default_rng(0)
    clusters = [
        ["town", "city", *CITIES],
        ["colour", *COLORS],
        *([w] for w in ("send", "to", "in")),
    ]
    lines = [
        " ".join([word, *map(str, centroid + 0.3 * rng.normal(size=20))])
        for words, centroid in zip(clusters, rng.normal(size=(len(clusters), 20)), strict=True)
        for word in words
    ]
    path = tmp_path_factory.mktemp("vectors") / "glove.txt"
    path.write_text("\n".join(lines))
    return str(path)
