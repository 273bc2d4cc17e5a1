"""A checkpoint stores deltas from one base model, so loading it onto another must fail."""

import json
import shutil
from functools import partial

import pytest
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.modeling.base_model import load_base_model
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder


def reverse_rows(directory, name):
    tensors = {k: v.clone() for k, v in load_file(directory / "model.safetensors").items()}
    tensors[name] = tensors[name].flip(0)
    save_file(tensors, directory / "model.safetensors", {"format": "pt"})


def swap_token_ids(directory):
    tokenizer = json.loads((directory / "tokenizer.json").read_text())
    vocabulary = tokenizer["model"]["vocab"]
    vocabulary["a"], vocabulary["b"] = vocabulary["b"], vocabulary["a"]
    (directory / "tokenizer.json").write_text(json.dumps(tokenizer))


@pytest.mark.parametrize(
    "modify",
    [
        lambda directory: reverse_rows(directory, "embeddings.word_embeddings.weight"),
        lambda directory: reverse_rows(directory, "encoder.layer.0.output.dense.weight"),
        swap_token_ids,
    ],
    ids=["embedding table", "layer", "vocabulary"],
)
def test_weights_are_rejected_after_base_model_is_permuted(tiny_encoder, tmp_path, modify):
    directory = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    DeltaCheckpoint(tiny_encoder, SentenceEncoder).save(tmp_path / "weights")
    DeltaCheckpoint(str(directory), SentenceEncoder).load(tmp_path / "weights")
    modify(directory)
    with pytest.raises(CZSLError, match="is not the encoder that weights was trained from"):
        DeltaCheckpoint(str(directory), SentenceEncoder).load(tmp_path / "weights")


def test_weights_with_legacy_checksum_load_only_if_it_matches(tiny_encoder, tmp_path):
    weights, path = DeltaCheckpoint(tiny_encoder, SentenceEncoder), tmp_path / "weights"
    parameters = weights.model.encoder.transformer.parameters()
    checksum = sum(p.detach().double().abs().sum() for p in parameters if p.requires_grad)
    weights.save(path)
    tensors = {name: value.clone() for name, value in load_file(path).items() if name != "digest"}
    save_file(tensors | {"checksum": checksum}, path)
    weights.load(path)
    save_file(tensors | {"checksum": checksum * 1.01}, path)
    with pytest.raises(CZSLError, match="is not the encoder"):
        weights.load(path)


def test_pinned_encoder_is_requested_by_revision_and_verified(tiny_encoder, monkeypatch):
    revisions = []
    for loader in (AutoModel, AutoTokenizer):

        def load_substitute(source, revision, load=loader.from_pretrained, **options):
            revisions.append(revision)
            return load(tiny_encoder, **options)

        monkeypatch.setattr(loader, "from_pretrained", load_substitute)
    with pytest.raises(CZSLError, match=f"differs from revision {pretrained.ENGLISH.revision}"):
        load_base_model(pretrained.ENGLISH.encoder)
    assert revisions == [pretrained.ENGLISH.revision] * 2


def test_failed_encoder_download_error_names_fix(tmp_path, monkeypatch):
    for loader in (AutoModel, AutoTokenizer):
        load_offline = partial(loader.from_pretrained, cache_dir=tmp_path, local_files_only=True)
        monkeypatch.setattr(loader, "from_pretrained", load_offline)
    with pytest.raises(CZSLError, match=r"encoder 'some/encoder' could not be loaded\. Check"):
        Encoder("some/encoder")
