"""Every experiment behind docs/contributing/paper.md."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from training.datasets.snips import DOMAINS
from training.reproductions.paper.experiment import DEFAULT_VECTORS, SYSTEMS, Experiment

Results = dict[Experiment, dict[str, Any]]

SHOTS = (0, 50)
SEEDS = (0, 1, 2)
MULTI_SEED_SETTINGS = (
    ("RateBook", 0, "full"),
    ("GetWeather", 0, "small"),
    ("GetWeather", 50, "small"),
)
EPSILONS, EPSILON_DOMAINS = (0.01, 0.1, 0.3, 1.0, 3.0), ("GetWeather", "SearchCreativeWork")


def generate_sweep(vectors: str = DEFAULT_VECTORS) -> Iterator[Experiment]:
    create_experiment = partial(Experiment, vectors=vectors)
    for shots in SHOTS:
        yield from (create_experiment("czsl-adv", domain, shots) for domain in DOMAINS)
    for shots in SHOTS:
        yield from (
            create_experiment(system, domain, shots, "small")
            for domain in DOMAINS
            for system in SYSTEMS
        )
    for seed in SEEDS:
        yield from (
            create_experiment("czsl-adv", *setting, seed=seed) for setting in MULTI_SEED_SETTINGS
        )
    for domain in EPSILON_DOMAINS:
        yield from (
            create_experiment("czsl-adv", domain, 0, "small", epsilon) for epsilon in EPSILONS
        )
