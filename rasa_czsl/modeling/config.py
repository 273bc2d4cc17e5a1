"""The hyperparameters of the modules and losses. Stored weights depend on the layer sizes."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class EntityModelConfig:
    intent_logit_scale: float = 15.0
    intent_loss_weight: float = 0.3
    template_size: int = 128
    # These layers align the languages, which fine-tuning would undo.
    multilingual_frozen_layer_count: int = 4
    # Priors that training cannot learn, since nearly all of its examples are in scope: a message
    # may be out of scope, but one that contains an entity tends to contain more.
    no_span_bias: float = 3.0
    span_bias: float = 1.5


@dataclass(frozen=True)
class SpanScorerConfig:
    head_count: int = 8
    head_size: int = 48
    hidden_size: int = 48  # of each (word, entity) pair
    input_scale: float = 5.0  # brings cosines and unit vectors to the scale of the other inputs
    initial_similarity_weight: float = 0.5
    initial_span_bias: float = -5.0


@dataclass(frozen=True)
class ExportLayersConfig:
    # The cosine similarity to the exact hidden states. Quantization to int8 causes a larger error.
    min_similarity: float = 0.999


@dataclass(frozen=True)
class TemplateLossConfig:
    margin: float = 0.15
    negative_count: int = 2
    replacement_probability: float = 0.5


@dataclass(frozen=True)
class HierarchyLossConfig:
    category_weight: float = 0.25
    cluster_weight: float = 2e-6


@dataclass(frozen=True)
class BiLSTMConfig:
    hidden_size: int = 200  # per direction
    dropout: float = 0.3


@dataclass(frozen=True)
class TaggerHeadConfig:
    hidden_size: int = 128
    input_scale: float = 12.0  # scales unit vectors to the usual magnitude of a layer's inputs


@dataclass(frozen=True)
class ModelConfig:
    entity_model: EntityModelConfig = EntityModelConfig()
    span_scorer: SpanScorerConfig = SpanScorerConfig()
    export_layers: ExportLayersConfig = ExportLayersConfig()
    template_loss: TemplateLossConfig = TemplateLossConfig()
    hierarchy_loss: HierarchyLossConfig = HierarchyLossConfig()
    bilstm: BiLSTMConfig = BiLSTMConfig()
    tagger_head: TaggerHeadConfig = TaggerHeadConfig()


MODEL_CONFIG = ModelConfig()
