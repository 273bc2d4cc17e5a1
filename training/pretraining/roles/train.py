"""Trains the role network and writes it as one ONNX file, with its vocabulary."""

from __future__ import annotations

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.optim.lr_scheduler import OneCycleLR
from tqdm import trange
from transformers import AutoModel, AutoTokenizer

from rasa_czsl import pretrained
from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.export.graphs import trace_module
from rasa_czsl.inference.roles.zero_shot import (
    PADDING,
    SPECIAL_TOKEN_COUNT,
    UNKNOWN,
    RoleVocabulary,
)
from rasa_czsl.learning.config import OptimizerConfig
from rasa_czsl.learning.trainer import Losses, ParameterGroup, Trainer
from training.pretraining.roles.config import CONFIG
from training.pretraining.roles.data import (
    Role,
    RoleSet,
    load_domain_role_sets,
    load_synthetic_role_sets,
)
from training.pretraining.roles.network import RoleNetwork


def pretrain_roles(output_path: Path, steps: int = CONFIG.steps) -> None:
    words, embeddings = compute_word_vectors()
    role_sets = [*load_synthetic_role_sets(), *load_domain_role_sets(held_out=False)]
    export_network(
        train_network(role_sets, RoleVocabulary(words), embeddings, steps), words, output_path
    )


def compute_word_vectors() -> tuple[list[str], Tensor]:
    """The base model's whole-word tokens, each encoded alone, reduced by PCA and quantized."""
    tokenizer = AutoTokenizer.from_pretrained(
        pretrained.ENGLISH.encoder, revision=pretrained.ENGLISH.revision
    )
    encoder = AutoModel.from_pretrained(
        pretrained.ENGLISH.encoder, revision=pretrained.ENGLISH.revision
    )
    words = sorted(
        word for word in tokenizer.vocab if word.isascii() and (word.isalpha() or len(word) == 1)
    )
    with torch.no_grad():
        ids = tokenizer(words, return_tensors="pt")["input_ids"]
        vectors = torch.cat(
            [encoder(batch).last_hidden_state.mean(dim=1) for batch in ids.split(512)]
        )
    vectors = F.normalize(vectors, dim=1)
    left_vectors, singular_values, _ = torch.linalg.svd(
        vectors - vectors.mean(dim=0), full_matrices=False
    )
    reduced = (left_vectors * singular_values)[:, : CONFIG.embedding_size]
    return words, (127 * reduced / reduced.abs().amax(dim=1, keepdim=True)).round().to(torch.int8)


def train_network(
    role_sets: Sequence[RoleSet],
    vocabulary: RoleVocabulary,
    embeddings: Tensor,
    steps: int,
    seed: int = 0,
) -> RoleNetwork:
    rng = random.Random(seed)
    torch.manual_seed(seed)
    network = RoleNetwork(embeddings)
    examples = [(role_set, example) for role_set in role_sets for example in role_set.examples]

    def compute_losses(step: int) -> Losses:
        contexts, roles, targets = [], [], []
        for role_set, example in rng.sample(examples, CONFIG.batch_size):
            candidates = _sample_candidates(role_set, rng)
            gold_role = role_set.roles[example.role_index - 1] if example.role_index else None
            targets.append(
                1 + candidates.index(gold_role) if gold_role and gold_role in candidates else 0
            )
            contexts.append(vocabulary.encode_context(example.message, example.span_index))
            encoded_roles = [
                vocabulary.encode_role(*_sample_role_text(role, rng)) for role in candidates
            ]
            roles.append(
                encoded_roles
                + [[PADDING] * len(encoded_roles[0])] * (CONFIG.max_roles - len(encoded_roles))
            )
        role_ids = torch.tensor(roles)
        logits = network(apply_word_dropout(torch.tensor(contexts)), apply_word_dropout(role_ids))
        is_padding = F.pad((role_ids == PADDING).all(dim=2), (1, 0))
        log_probabilities = (logits + MASKED_LOGIT * is_padding).log_softmax(dim=1)
        smoothing = -(log_probabilities * ~is_padding).mean()
        loss = F.nll_loss(log_probabilities, torch.tensor(targets))
        return {"role": loss, "smoothing": CONFIG.label_smoothing * smoothing}

    trainer = Trainer(
        [ParameterGroup(network.parameters(), CONFIG.peak_learning_rate)],
        compute_losses,
        OptimizerConfig(weight_decay=CONFIG.weight_decay),
        lambda optimizer: OneCycleLR(
            optimizer, CONFIG.peak_learning_rate, steps, pct_start=CONFIG.warmup_fraction
        ),
    )
    trainer.train(trange(steps, desc="Training roles", unit="step"))
    return network.eval()


def export_network(network: RoleNetwork, words: list[str], path: Path) -> None:
    vocabulary = RoleVocabulary(words)
    roles = torch.tensor([[vocabulary.encode_role("a", "b")] * 2])
    contexts = torch.ones(1, len(network.position_embeddings), dtype=torch.long)
    graph = trace_module(network, (contexts, roles), ["contexts", "roles"], [{}, {1: "roles"}])
    onnx.helper.set_model_props(graph, {"words": json.dumps(words)})
    onnx.save(graph, path)


def _sample_candidates(role_set: RoleSet, rng: random.Random) -> list[Role]:
    """The set's roles, sometimes with one dropped, whose values then have no role."""
    roles = role_set.roles[: CONFIG.max_roles]
    return rng.sample(roles, len(roles) - (len(roles) > 1 and rng.random() < CONFIG.role_dropout))


def _sample_role_text(role: Role, rng: random.Random) -> tuple[str, str]:
    """A name and a description. Sometimes the description is empty or the name uninformative."""
    name, description, draw = rng.choice(role.names), rng.choice(role.descriptions), rng.random()
    return (name, "") if draw < 0.2 else ("§", description) if draw < 0.5 else (name, description)


def apply_word_dropout(ids: Tensor, rate: float = CONFIG.word_dropout) -> Tensor:
    return ids.masked_fill((ids >= SPECIAL_TOKEN_COUNT) & (torch.rand(ids.shape) < rate), UNKNOWN)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=pretrained.ROLE_MODEL_PATH)


def run_command(args: argparse.Namespace) -> None:
    pretrain_roles(args.out)
