"""Fingerprints the training inputs that Rasa's own cache key does not cover."""

from __future__ import annotations

import hashlib
from pathlib import Path

import rasa_czsl
from rasa_czsl import pretrained
from rasa_czsl.data.message_logs import read_messages
from rasa_czsl.settings import IntentSettings, Settings


def compute_fingerprint(settings: Settings | IntentSettings, descriptions: str) -> str:
    """Rasa calls this before it trains any component, so invalid files are reported early."""
    digest = hashlib.sha256(f"{rasa_czsl.__version__} {descriptions}".encode())
    digest.update(ascii(read_messages(settings.unlabelled)).encode())
    packaged_files = [pretrained.REPLAY_PATH, pretrained.ROLE_MODEL_PATH]
    if model := pretrained.BY_NAME.get(settings.encoder):
        packaged_files += [model.entity_weights, model.intent_weights, model.calibration]
    for file in filter(Path.exists, packaged_files):
        digest.update(file.read_bytes())
    vectors = [settings.vectors] if isinstance(settings, Settings) and settings.vectors else []
    for file in filter(
        Path.exists, [*sorted(Path(settings.encoder).glob("*")), *map(Path, vectors)]
    ):
        digest.update(f"{file.name} {file.stat().st_mtime_ns}".encode())
    return digest.hexdigest()
