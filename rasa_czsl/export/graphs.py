"""Traces trained models, and writes the ONNX graphs that `rasa_czsl.inference` runs."""

from __future__ import annotations

import io
import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from rasa_czsl.export.quantization import save_quantized
from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.modeling.bilstm import TwoStageTagger
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder
from rasa_czsl.modeling.span_scorer import ScorerInputs, SpanScorer
from rasa_czsl.persistence.entity_model import (
    TaggerMetadata,
    save_entity_manifest,
    save_word_vectors,
    serialize_tagger_metadata,
)
from rasa_czsl.persistence.files import (
    ENCODER_FILE,
    LABEL_PROJECTION_FILE,
    SCORER_FILE,
    TAGGER_FILE,
    TOKENIZER_FILE,
)
from rasa_czsl.persistence.tensor_names import get_stored_input_name
from rasa_czsl.text.subwords import EncoderInputs
from rasa_czsl.text.words import split_words

_SAMPLE_TEXT = "a sample to trace"


class _LabelProjection(nn.Module):
    def __init__(self, scorer: SpanScorer) -> None:
        super().__init__()
        self.scorer = scorer

    def forward(self, hidden_states: Tensor, segment_ids: Tensor) -> tuple[Tensor, ...]:
        return self.scorer.project_labels(hidden_states, segment_ids)


def export_entity_model(
    model: EntityModel, model_directory: Path, *, quantize: bool = True
) -> None:
    model = model.cpu()
    model.encoder.prepare_to_trace(pool_early=quantize)
    subword_tokenizer = model.encoder.subword_tokenizer
    sample_inputs = [
        torch.from_numpy(array)
        for array in subword_tokenizer.encode_batch([split_words(_SAMPLE_TEXT)])
    ]
    save_graph = (
        save_quantized if quantize else lambda trace_graph, path: onnx.save(trace_graph(), path)
    )
    with torch.no_grad():
        axes = [{1: "tokens"}] * 3 + [{1: "words", 2: "tokens"}]
        trace_graph = partial(
            trace_module, model.encoder, sample_inputs, EncoderInputs._fields, axes
        )
        save_graph(trace_graph, model_directory / ENCODER_FILE)

        hidden_states, static_embeddings, _ = model.encoder(*sample_inputs)
        word_count, entity_count = hidden_states.shape[1], 3
        entity_states, segment_ids = (
            hidden_states.repeat(entity_count, 1, 1),
            torch.ones(entity_count, word_count).long(),
        )
        entity_axes = {0: "entities", 1: "entity_words"}
        input_names = ["entity_hidden_states", "entity_segment_ids"]
        label_projection = _LabelProjection(model.scorer).eval()
        graph = trace_module(
            label_projection, (entity_states, segment_ids), input_names, [entity_axes] * 2
        )
        onnx.save(graph, model_directory / LABEL_PROJECTION_FILE)

        inputs = [
            *(
                hidden_states,
                static_embeddings,
                torch.zeros(1, word_count, entity_count, MatchFeaturizer.FEATURE_COUNT),
            ),
            *(entity_states, static_embeddings.repeat(entity_count, 1, 1), segment_ids),
            *model.scorer.project_labels(entity_states, segment_ids),
        ]
        axes = [{1: "words"}] * 2 + [{1: "words", 2: "entities"}]
        axes += [entity_axes] * 3 + [{0: "entities"}] * 3
        trace_graph = partial(
            trace_module, model.scorer, inputs, ScorerInputs._fields[: len(inputs)], axes
        )
        save_graph(trace_graph, model_directory / SCORER_FILE)

    subword_tokenizer.tokenizer.save(str(model_directory / TOKENIZER_FILE))
    save_entity_manifest(
        model_directory,
        model.crf.get_transitions(),
        no_span_bias=MODEL_CONFIG.entity_model.no_span_bias,
        span_bias=MODEL_CONFIG.entity_model.span_bias,
    )


def export_sentence_encoder(model: SentenceEncoder, model_directory: Path) -> None:
    model.encoder.prepare_to_trace(pool_early=False)  # early pooling would lower accuracy
    sample_inputs, axes = model.tokenize([_SAMPLE_TEXT]), [{1: "tokens"}] * 2
    trace_graph = partial(trace_module, model, sample_inputs, ["input_ids", "attention_mask"], axes)
    save_quantized(trace_graph, model_directory / ENCODER_FILE)
    model.encoder.subword_tokenizer.tokenizer.save(str(model_directory / TOKENIZER_FILE))


def export_supervised_tagger(
    tagger: nn.Module,
    sample_inputs: Sequence[Tensor],
    metadata: TaggerMetadata,
    model_directory: Path,
) -> None:
    axes = [{1: "words"}, {1: "words"}, {1: "intents"}]
    graph = trace_module(
        tagger, sample_inputs, ["hidden_states", "static_embeddings", "intents"], axes
    )
    onnx.helper.set_model_props(graph, serialize_tagger_metadata(metadata))
    save_quantized(lambda: graph, model_directory / TAGGER_FILE)


def export_bilstm(tagger: TwoStageTagger, vectors: WordVectors, model_directory: Path) -> None:
    sample_inputs = torch.zeros(1, 4, vectors.size), torch.zeros(3, vectors.size)
    axes = [{1: "words"}, {0: "entities"}]
    graph = trace_module(tagger.eval(), sample_inputs, ["vectors", "descriptions"], axes)
    onnx.save(graph, model_directory / SCORER_FILE)
    save_word_vectors(vectors, model_directory)
    save_entity_manifest(model_directory, tagger.crf.get_transitions(), is_bilstm=True)


def trace_module(
    module: nn.Module,
    inputs: Sequence[Tensor],
    input_names: Sequence[str],
    dynamic_axes: Sequence[Mapping[int, str]],
) -> onnx.ModelProto:
    buffer, stored_names = io.BytesIO(), [*map(get_stored_input_name, input_names)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # users cannot act on the exporter's warnings
        torch.onnx.export(
            module,
            tuple(inputs),
            buffer,  # type: ignore[arg-type]
            input_names=stored_names,
            dynamic_axes=dict(zip(stored_names, dynamic_axes, strict=True)),
            opset_version=17,
            dynamo=False,  # several times as fast, and needs no further package
        )
    return onnx.load_from_string(buffer.getvalue())
