"""Loads the Hugging Face model that saved weights are relative to, and verifies its identity."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from tokenizers import Tokenizer
from torch import nn
from transformers import AutoModel, AutoTokenizer

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError


class BaseModel(NamedTuple):
    transformer: Any
    tokenizer: Tokenizer
    digest: str


def load_base_model(source: str) -> BaseModel:
    """`source` is a model name or a directory. Pretrained models' revisions are pinned."""
    pinned_model = pretrained.BY_ENCODER.get(source)
    revision = pinned_model.revision if pinned_model else "main"
    try:
        tokenizer = AutoTokenizer.from_pretrained(source, revision=revision, add_prefix_space=True)
        transformer = AutoModel.from_pretrained(
            source, revision=revision, attn_implementation="eager"
        )
    except (OSError, ValueError) as error:
        raise CZSLError(
            f"The encoder '{source}' could not be loaded. Check the `encoder` option, your "
            "connection to huggingface.co, and that the download cache (HF_HOME) is writable and "
            f"has free space. Or set `encoder` to a directory with the model. ({error})"
        ) from error
    digest = compute_digest(transformer, tokenizer.get_vocab())
    if pinned_model and digest != pinned_model.digest:
        raise CZSLError(
            f"The local copy of '{source}' differs from revision {revision}: its digest is "
            f"{digest}, expected {pinned_model.digest}. Delete it from the download cache "
            "(HF_HOME, by default ~/.cache/huggingface) and train again."
        )
    return BaseModel(transformer, tokenizer.backend_tokenizer, digest)


def compute_digest(transformer: nn.Module, vocabulary: Mapping[str, int]) -> str:
    """SHA-256 of the vocabulary and the parameters. It is independent of rounding."""
    digest = hashlib.sha256(json.dumps(vocabulary, sort_keys=True).encode())
    for name, parameter in sorted(transformer.named_parameters()):
        if not name.startswith("pooler."):  # unused, and random if the checkpoint has none
            digest.update(parameter.detach().float().contiguous().numpy().data)
    return digest.hexdigest()
