"""Trains the negation network and writes it as one ONNX file, with its vocabulary."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim.lr_scheduler import OneCycleLR
from tqdm import trange

from rasa_czsl import pretrained
from rasa_czsl.export.graphs import trace_module
from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.inference.roles.negation import (
    NEGATED_ROLE,
    VALUE_LENGTH,
    encode_spans,
    encode_value,
)
from rasa_czsl.inference.roles.zero_shot import SPECIAL_TOKEN_COUNT, UNKNOWN, RoleVocabulary
from rasa_czsl.learning.config import OptimizerConfig
from rasa_czsl.learning.trainer import Losses, ParameterGroup, Trainer
from rasa_czsl.modeling.quantized_embedding import QuantizedEmbedding
from rasa_czsl.schema import Example
from rasa_czsl.text.words import split_words
from training.harness.arguments import add_data_argument
from training.pretraining.negation.config import CONFIG, DATA_CONFIG
from training.pretraining.negation.data import (
    MessageSampler,
    Sources,
    ValuePair,
    join_example,
    load_sources,
    sample_value_pairs,
)
from training.pretraining.negation.network import NegationNetwork, WordEmbedding
from training.pretraining.roles.train import apply_word_dropout


class EncodedValues(NamedTuple):
    contexts: Tensor  # (values, tokens)
    values: Tensor  # (values, words)
    is_negated: Tensor  # (values,)


class EncodedPairs(NamedTuple):
    first_values: Tensor  # (pairs, words)
    second_values: Tensor  # (pairs, words)
    is_alternative: Tensor  # (pairs,)


def pretrain_negation(data_directory: Path, output_path: Path, *, validate: bool) -> None:
    words, word_vectors = load_word_vectors()
    vocabulary, sources = RoleVocabulary(words), load_sources(data_directory)
    training_sources, validation_sources = sources.split() if validate else (sources, None)
    sampler = MessageSampler(training_sources)
    examples = (sampler.sample_example() for _ in range(DATA_CONFIG.message_count))
    pairs = sample_value_pairs(training_sources, DATA_CONFIG.pair_count)
    network = train_network(
        encode_examples(examples, vocabulary), encode_pairs(pairs, vocabulary), word_vectors
    )
    if validation_sources:
        print_validation_rates(network, vocabulary, validation_sources)
    export_network(network, words, output_path)


def load_word_vectors() -> tuple[list[str], Tensor]:
    """The role model's words, and its vectors, whose first rows are the special tokens."""
    model = onnx.load(pretrained.ROLE_MODEL_PATH)
    (table,) = (tensor for tensor in model.graph.initializer if tensor.data_type == tensor.INT8)
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    return json.loads(metadata["words"]), torch.tensor(onnx.numpy_helper.to_array(table))


def encode_examples(examples: Iterable[Example], vocabulary: RoleVocabulary) -> EncodedValues:
    contexts, values, is_negated = [], [], []
    for example in examples:
        encoded = encode_spans(vocabulary, split_words(example.text), example.spans)
        contexts += encoded["contexts"]
        values += encoded["values"]
        is_negated += [span.role == NEGATED_ROLE for span in example.spans]
    return EncodedValues(*map(torch.tensor, (contexts, values, is_negated)))


def encode_pairs(pairs: Iterable[ValuePair], vocabulary: RoleVocabulary) -> EncodedPairs:
    *columns, is_alternative = zip(*pairs, strict=True)
    first_values, second_values = (
        torch.tensor([encode_value(vocabulary, split_words(value)) for value in column])
        for column in columns
    )
    return EncodedPairs(first_values, second_values, torch.tensor(is_alternative))


def train_network(
    dataset: EncodedValues, pairs: EncodedPairs, word_vectors: Tensor, steps: int = CONFIG.steps
) -> NegationNetwork:
    torch.manual_seed(0)
    id_counts = dataset.contexts.flatten().bincount(minlength=len(word_vectors))
    network = NegationNetwork(WordEmbedding(word_vectors, id_counts))

    def compute_losses(step: int) -> Losses:
        contexts, values, is_negated = _sample_batch(dataset)
        first_values, second_values, is_alternative = _sample_batch(pairs)
        pair_logits = network.score_alternatives(first_values, second_values)
        logits = network.score_negations(
            apply_word_dropout(contexts, CONFIG.word_dropout),
            values.masked_fill(torch.rand(len(values), 1) < CONFIG.value_dropout, UNKNOWN),
        )
        targets = (is_negated.float() - CONFIG.label_smoothing / 2).abs()
        return {
            "negation": F.binary_cross_entropy_with_logits(logits, targets),
            "alternative": F.binary_cross_entropy_with_logits(pair_logits, is_alternative.float()),
        }

    trainer = Trainer(
        [ParameterGroup(network.parameters(), CONFIG.peak_learning_rate)],
        compute_losses,
        OptimizerConfig(
            weight_decay=CONFIG.weight_decay, max_gradient_norm=CONFIG.max_gradient_norm
        ),
        lambda optimizer: OneCycleLR(
            optimizer, CONFIG.peak_learning_rate, steps, pct_start=CONFIG.warmup_fraction
        ),
    )
    trainer.train(trange(steps, desc="Training negation", unit="step"))
    return network.eval()


@torch.no_grad()
def print_validation_rates(
    network: NegationNetwork, vocabulary: RoleVocabulary, sources: Sources
) -> None:
    sampler = MessageSampler(sources)
    for name, examples in {
        "templates": [join_example(sampler.fill_template(t)) for t in 10 * sources.templates],
        "siblings": [join_example(sampler.fill_template(t)) for t in sources.sibling_templates],
        "english": sources.english_messages,
        "foreign": sources.foreign_messages,
    }.items():
        contexts, values, is_negated = encode_examples(examples, vocabulary)
        is_marked = network(contexts, values)[0] >= INFERENCE_CONFIG.roles.negation_threshold
        print(
            f"{name}: marked {is_marked[is_negated].sum()} of {is_negated.sum()} rejected values, "
            f"and {is_marked[~is_negated].sum()} of {(~is_negated).sum()} other values"
        )


@torch.no_grad()
def export_network(network: NegationNetwork, words: list[str], path: Path) -> None:
    """Replaces the embedding of `network` with one int8 table."""
    table = network.embedding(torch.arange(SPECIAL_TOKEN_COUNT + len(words)))
    network.embedding = QuantizedEmbedding(nn.Embedding.from_pretrained(table))
    inputs = [
        torch.ones(2, size, dtype=torch.long)
        for size in (len(network.position_embeddings), VALUE_LENGTH)
    ]
    graph = trace_module(network, inputs, ["contexts", "values"], [{0: "spans"}] * 2)
    onnx.helper.set_model_props(graph, {"words": json.dumps(words)})
    onnx.save(graph, path)


def _sample_batch(tensors: Sequence[Tensor]) -> list[Tensor]:
    indices = torch.randint(len(tensors[0]), (CONFIG.batch_size,))
    return [tensor[indices] for tensor in tensors]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--out", type=Path, default=pretrained.NEGATION_MODEL_PATH)
    parser.add_argument(
        "--validate", action="store_true", help="hold out a tenth of the data, and score on it"
    )


def run_command(args: argparse.Namespace) -> None:
    pretrain_negation(args.data, args.out, validate=args.validate)
