import numpy as np
import torch

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.decoding.span_crf import SpanCRF
from rasa_czsl.export.graphs import export_entity_model, export_sentence_encoder
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder
from rasa_czsl.persistence.lexicon import save_lexicon
from tests.unit.travel_data import create_batch

TEXTS = ["?", "lock the back door", "Has invoice 4471 been paid yet?", "so much to say " * 15]


def compute_export_similarities(model, output_directory):
    """For each text, the cosine similarity of the ONNX and PyTorch embeddings."""
    with torch.no_grad():
        expected = model(*model.tokenize(TEXTS)).numpy()
    export_sentence_encoder(model, output_directory)
    return np.sum(SentenceEmbedder(output_directory).embed_texts(TEXTS) * expected, axis=1)


def test_export_does_not_freeze_cls_state_that_depends_on_text(tiny_encoder, tmp_path):
    model = DeltaCheckpoint(tiny_encoder, SentenceEncoder).model
    attention = model.encoder.transformer.encoder.layer[0].attention
    with torch.no_grad():
        attention.output.dense.weight *= 300
    assert compute_export_similarities(model, tmp_path).min() > 0.999


def test_exported_scores_match_padded_training_batch(tiny_encoder, tmp_path, monkeypatch):
    model, batch = DeltaCheckpoint(tiny_encoder, EntityModel).model, create_batch()
    batch.candidates[:] = 1
    batch.match_features[..., -2] = 0  # no slot is requested
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": False})
    with torch.no_grad():
        _, expected = model.scorer(*model._encode(batch)[0])
    export_entity_model(model, tmp_path, quantize=False)
    save_lexicon(Lexicon(), tmp_path)

    onnx_scores = []
    monkeypatch.setattr(
        SpanCRF, "compute_probabilities", lambda _, s: onnx_scores.append(s) or np.zeros_like(s)
    )
    extractor = Extractor(tmp_path, batch.entities)
    for row, words in enumerate(batch.words):
        extractor.extract("".join(("" if w.is_attached else " ") + w.text for w in words))
        row_scores = expected[row, : len(words), : len(words)].numpy()
        np.testing.assert_allclose(onnx_scores[-1], row_scores, atol=1e-3)
