import hashlib
import json
import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch

import pytest
import torch

from rasa_czsl.errors import CZSLError
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.schema import Entity, Span
from tests.helpers import REPOSITORY_ROOT, build_toy_examples, parse_example
from training.__main__ import main
from training.datasets import snips_source
from training.datasets.readers import read_records, to_example
from training.datasets.snips import DOMAINS
from training.harness import sweeps
from training.reproductions.paper import tables
from training.reproductions.paper.experiment import (
    BUDGETS,
    SYSTEMS,
    Budget,
    Experiment,
    build_tagger,
)
from training.reproductions.paper.scores import compute_outcome_rates, compute_scores
from training.reproductions.paper.sweep import generate_sweep

PUBLIC_SNIPS = Path(os.environ.get("RASA_CZSL_DATA", REPOSITORY_ROOT / "runs/data"), "snips")
RAW_SNIPS = b"rain in new  york\tO O B-city I-city\nfog oslo ghent\tO B-city B-city\n"


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_system_fits_toy_corpus(toy_vectors, system):
    entities = [Entity("city", "town", ("oslo", "rome")), Entity("colour", "", ("red", "blue"))]
    vectors = read_vectors(toy_vectors)
    corpus = Corpus(build_toy_examples()[::5], entities, vectors)
    torch.manual_seed(0)
    tagger = build_tagger(Experiment(system, ""), entities, vectors)
    assert (
        train_epochs(
            tagger, corpus.generate_batches, corpus.compute_f1, 0, learning_rate=2e-3, max_steps=40
        )[-1]
        > 90
    )


def test_scores_split_by_seen_utterances_and_types():
    examples = [parse_example("[ab](old)"), parse_example("[ab](old) [4](rating_value) x")]
    predicted = [[Span(0, 2, "old")], [Span(0, 2, "rating_value"), Span(3, 6, "rating_value")]]
    assert compute_scores(examples, predicted, {"rating_value"}) == {
        "f1": 33.33,
        "seen_utterances": 100,
        "unseen_utterances": 0,
        "seen_types": 66.67,
        "unseen_types": 0,
        "untyped": 66.67,
        "truncated": 66.67,
    }
    assert compute_scores(examples[:1], predicted[:1], {"rating_value"})["unseen_types"] is None
    assert list(compute_outcome_rates(examples, predicted, {"old", "rating_value"}).values()) == [
        33.33
    ] * 3 + [0]


def test_single_experiment_prints_json_last(tmp_path, toy_vectors, capsys, monkeypatch):
    (tmp_path / "snips").mkdir()
    for domain in DOMAINS:
        line = json.dumps(snips_source.to_record("go to oslo\tO O B-city", domain)) + "\n"
        (tmp_path / "snips" / f"{domain}.jsonl").write_text(line * (502 if "Get" in domain else 1))
    monkeypatch.setitem(BUDGETS, "full", Budget(None, 1, 2e-3, 0))
    options = (
        f"--system adv --target GetWeather --shots 2 --data {tmp_path} --vectors {toy_vectors}"
    )
    with patch.object(sys, "argv", ["training", "paper", *options.split()]):
        main()
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["f1"] == 100


def test_sweep_runs_only_missing_experiments(tmp_path, monkeypatch):
    executed = []
    monkeypatch.setattr(
        sweeps,
        "run_in_parallel",
        lambda _, experiments: ((executed.append(c) or c, c._asdict()) for c in experiments),
    )
    experiments = list(dict.fromkeys(generate_sweep()))
    sweeps.run_sweep(None, experiments[:5], tmp_path / "out.jsonl")
    assert set(sweeps.run_sweep(None, experiments, tmp_path / "out.jsonl")) == set(experiments)
    assert executed == experiments


def test_docs_tables_match_recorded_results():
    page = (REPOSITORY_ROOT / "docs/contributing/paper.md").read_text()
    assert page.count("<!-- table:") == 8
    results = sweeps.read_runs(REPOSITORY_ROOT / "training/results/paper.jsonl", Experiment)
    assert tables.update_tables(page, results) == page


@pytest.fixture
def serve_directory():
    servers = []

    def start_server(directory):
        handler = partial(SimpleHTTPRequestHandler, directory=str(directory))
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start_server
    for server in servers:
        server.shutdown()


def test_download_is_saved_only_if_checksum_matches(tmp_path, serve_directory, monkeypatch):
    monkeypatch.setattr(snips_source, "CHECKSUMS", {"Sky": hashlib.sha256(RAW_SNIPS).hexdigest()})
    url, data_directory = serve_directory(tmp_path), tmp_path / "data"
    with pytest.raises(CZSLError, match="could not be downloaded"):
        snips_source.ensure_snips(data_directory, url)
    (tmp_path / "Sky").mkdir()
    (tmp_path / "Sky/Sky.txt").write_bytes(RAW_SNIPS[:-5])
    with pytest.raises(CZSLError, match="checksum"):
        snips_source.ensure_snips(data_directory, url)
    assert not data_directory.exists()

    (tmp_path / "Sky/Sky.txt").write_bytes(RAW_SNIPS)
    snips_source.ensure_snips(data_directory, url)
    assert list(map(to_example, read_records(data_directory / "snips/Sky.jsonl"))) == [
        parse_example("rain in [new york](city)", "Sky"),
        parse_example("fog [oslo](city) [ghent](city)", "Sky"),
    ]


@pytest.mark.skipif(not (PUBLIC_SNIPS / "raw").exists(), reason="needs snips/raw in RASA_CZSL_DATA")
def test_raw_snips_converts_to_benchmark_records(tmp_path, serve_directory):
    snips_source.ensure_snips(tmp_path, serve_directory(PUBLIC_SNIPS / "raw"))
    for name in (f"{domain}.jsonl" for domain in DOMAINS):
        converted, expected = (read_records(f / name) for f in (tmp_path / "snips", PUBLIC_SNIPS))
        assert list(map(to_example, converted)) == list(map(to_example, expected))
