"""The pretrained weights that the package includes, and the base models that they apply to."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

DIRECTORY = Path(__file__).parent
ROLE_MODEL_PATH = DIRECTORY / "roles.onnx"
NEGATION_MODEL_PATH = DIRECTORY / "negation.onnx"
REPLAY_PATH = DIRECTORY / "replay.json.gz"


class PretrainedModel(NamedTuple):
    name: str  # the value of the `encoder` option
    encoder: str  # the base model that the weights are deltas from
    revision: str  # its commit on the Hugging Face Hub
    digest: str  # of that commit, from `modeling.base_model.compute_digest`

    @property
    def entity_weights(self) -> Path:
        return DIRECTORY / f"{self.name}.safetensors"

    @property
    def intent_weights(self) -> Path:
        return DIRECTORY / f"{self.name}-intents.safetensors"

    @property
    def calibration(self) -> Path:
        """The file exists only for a model whose intent confidences have been calibrated."""
        return DIRECTORY / f"{self.name}-calibration.json"


ENGLISH = PretrainedModel(
    "english",
    "sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    digest="8dbff43d18ad8f28dffb03c59f0f676ee855a90a1e4b21936d47348dd158b5c2",
)
MULTILINGUAL = PretrainedModel(
    "multilingual",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    digest="9fe785a1df33bef4a642ace0494679fc75dc3ed63150e45d6e11d20a42e67aed",
)
BY_NAME = {model.name: model for model in (ENGLISH, MULTILINGUAL)}
BY_ENCODER = {model.encoder: model for model in BY_NAME.values()}


def resolve_base_model(encoder: str) -> str:
    """The Hugging Face model name or directory for a value of the `encoder` option."""
    return BY_NAME[encoder].encoder if encoder in BY_NAME else encoder
