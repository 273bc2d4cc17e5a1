"""The SNIPS benchmark, on a small data set with the same layout."""

import json
from dataclasses import replace

import pytest
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.nlu_data import to_examples
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Span
from rasa_czsl.settings import Settings
from training.benchmarks import snips, snips_command
from training.datasets.snips import DOMAINS, Fold
from training.harness.metrics import compute_calibration_error, compute_confidence_bins
from training.harness.rasa_project import build_czsl_pipeline, write_project


@pytest.fixture
def data_directory(tmp_path):
    def write_records(name, records):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("".join(json.dumps(record) + "\n" for record in records))

    spans = [{"start": 9, "end": 14, "entity": "city"}]
    for domain in DOMAINS:
        records = (
            {"text": f"drive to paris {n} {domain}", "intent": domain, "entities": spans}
            for n in range(503)
        )
        write_records(f"snips/{domain}.jsonl", records)
    descriptions = {
        domain: {"city": {"description": f"town in {domain}", "examples": ["paris"]}}
        | {f"only_{domain}": {"description": "a colour", "examples": ["6"]}}
        for domain in DOMAINS
    }
    write_records("snips/descriptions.json", [descriptions])
    write_records(
        "clinc150/test.jsonl", [{"text": "what a lovely bot you are", "domain": "small_talk"}]
    )
    return tmp_path


def test_fold_excludes_evaluation_examples_from_training(data_directory):
    fold = Fold(data_directory, "RateBook")
    assert [
        len(fold.get_evaluation_examples("test")),
        len(fold.get_evaluation_examples("dev", 50)),
    ] == [3, 450]
    assert len(fold.get_training_examples(50)) == 6 * 503 + 50
    assert set(fold.get_training_examples(50)).isdisjoint(
        fold.get_evaluation_examples("test") + fold.get_evaluation_examples("dev", 50)
    )
    # Every example duplicates an evaluation example, apart from its number.
    assert fold.get_unannotated_examples("test") == fold.get_unannotated_examples("dev") == []


def test_fold_prefers_target_description_for_shared_entity(data_directory):
    city, domain_entity = Fold(data_directory, "GetWeather").get_target_entities("examples")
    assert (city.description, domain_entity.name) == ("town in GetWeather", "only_GetWeather")


def test_written_project_round_trips_through_rasa(data_directory):
    fold, project_directory = Fold(data_directory, "GetWeather"), data_directory / "project"
    write_project(
        project_directory,
        fold.get_training_examples(),
        fold.get_entities("examples"),
        build_czsl_pipeline(),
    )
    importer = TrainingDataImporter.load_from_config(
        str(project_directory / "config.yml"),
        str(project_directory / "domain.yml"),
        [str(project_directory / "data")],
    )
    assert set(to_examples(importer.get_nlu_data())) == set(fold.get_training_examples())
    assert set(read_domain_schema(project_directory / "domain.yml").entities) == set(
        fold.get_entities("examples")
    )


def test_benchmark_computes_only_missing_scores(data_directory):
    config, output_path = (
        snips.BenchmarkConfig(data_directory, "test", Settings()),
        data_directory / "results.json",
    )
    results = snips.run_benchmark(config, [], output_path)
    stored_scores = {
        "f1": 30,
        "seen": 0,
        "unseen": 0,
        "small_talk": 0,
        "bins": compute_confidence_bins(SpanMetrics()),
    }
    results["rows"]["pretrained-examples"] = dict.fromkeys(DOMAINS[1:], stored_scores)
    output_path.write_text(json.dumps(results))

    results = snips.run_benchmark(config, ["pretrained-examples"], output_path)
    domain_scores = results["rows"]["pretrained-examples"]
    assert domain_scores[DOMAINS[1]] == stored_scores and domain_scores[DOMAINS[0]]["seen"] == 100
    assert "| 30.0 |" in snips_command.format_tables(results)
    with pytest.raises(SystemExit, match="different code, weights or options"):
        snips.run_benchmark(replace(config, split="dev"), [], output_path)


def test_metrics_count_only_exact_spans():
    gold = [Span(0, 4, "a"), Span(5, 9, "b"), Span(10, 12, "b")]
    metrics = SpanMetrics.from_spans([(gold, [Span(0, 4, "a", 0.9), Span(5, 8, "b", 0.3)])])
    assert (metrics.compute_f1(), metrics.compute_f1({"a"}), metrics.compute_f1({"b"})) == (
        40,
        100,
        0,
    )
    assert compute_calibration_error(compute_confidence_bins(metrics)) == pytest.approx(
        (0.1 + 0.3) / 2
    )
