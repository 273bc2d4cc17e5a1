"""Each of the lecture's systems learns, on toy data."""

import gzip
import json
import random
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch

from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.schema import Example
from rasa_czsl.settings import HIERARCHIES
from tests.helpers import CITIES, COLORS, REPOSITORY_ROOT, build_toy_examples, parse_example
from training.__main__ import main
from training.harness.sweeps import read_runs
from training.reproductions.lecture import (
    bilingual,
    cdssm,
    hierarchy,
    ksan,
    semisupervised,
    senses,
    trials,
)
from training.reproductions.lecture.cluse import get_known_ids
from training.reproductions.lecture.command import STUDIES
from training.reproductions.lecture.paths import build_tree_paths, read_amr_paths, tokenize_text
from training.reproductions.lecture.tagging import collect_slots, split_labeled_fraction
from training.reproductions.lecture.vocabulary import Vocabulary

GRAPH = f"""# ::snt {ksan.EXAMPLE_SENTENCE}
(s / show-01 :mode imperative
   :ARG0 (y / you)
   :ARG1 (f / flight
      :source (c / city :wiki "Seattle" :name (n / name :op1 "Seattle"))
      :destination (c2 / city :name (n2 / name :op1 "San" :op2 "Francisco")))
   :ARG2 (i / i))
"""


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def join_paths(paths):
    return [" ".join(path) for path in paths]


def test_dependency_paths_run_from_root_to_each_leaf():
    paths = build_tree_paths(tokenize_text(ksan.EXAMPLE_SENTENCE), [0, 0, 3, 0, 3, 4, 3, 8, 6])
    assert join_paths(paths) == [
        *("show me", "show flights the"),
        *("show flights from seattle", "show flights to francisco san"),
    ]
    assert build_tree_paths(("hello",), [0]) == [("hello",)]


@pytest.mark.parametrize(
    "encode", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_amr_paths_replace_named_entity_type_with_name(tmp_path, encode):
    reentrant_graph = (
        "\n# ::snt we want two\n(w / want-01 :ARG0 (x / we) :ARG1 (t / thing :quant 2 :poss x))"
    )
    (file := tmp_path / "graphs.txt").write_bytes(encode(GRAPH + reentrant_graph))
    paths = read_amr_paths(file, [ksan.EXAMPLE_SENTENCE])
    assert [*map(join_paths, paths.values())] == [
        ["show you", "show flight seattle", "show flight san francisco", "show i"],
        ["want we", "want thing 2", "want thing we"],
    ]
    with pytest.raises(SystemExit, match="::snt fly home"):
        read_amr_paths(file, ["fly home"])


def test_ksan_learns_labels_determined_only_by_paths():
    examples = [parse_example(f"[it]({kind}) {n}") for n, kind in zip("abcd", "xyxy", strict=True)]
    paths = {tokenize_text(e.text): [("it",), (e.spans[0].entity,)] for e in examples}
    embedder = ksan.PathEmbedder(examples[:2], paths)  # to which "c" and "d" are both unknown
    tagger, _ = ksan.train_model(examples[:2] * 8, examples[2:], embedder, 0)
    assert Corpus(examples[2:], collect_slots(examples), embedder).compute_f1(tagger) == 100


@pytest.mark.parametrize("system", ksan.SYSTEMS)
def test_ksan_subcommand_prints_f1_for_single_experiment(tmp_path, monkeypatch, capsys, system):
    monkeypatch.setattr(ksan, "CONFIG", replace(ksan.CONFIG, max_epochs=1))
    monkeypatch.setattr(
        ksan,
        "load_pretrained_vectors",
        lambda vocabulary, size: torch.randn(len(vocabulary.counts), size),
    )
    start = ksan.EXAMPLE_SENTENCE.index("seattle")
    span = {"start": start, "end": start + 7, "entity": "fromloc.city_name"}
    line = {"text": ksan.EXAMPLE_SENTENCE, "intent": "flight", "entities": [span]}
    (tmp_path / "atis").mkdir()
    (tmp_path / "atis/test.jsonl").write_text(json.dumps(line))
    lines = "\n".join(json.dumps(line | {"split": split}) for split in ["dev", *["train"] * 32])
    (tmp_path / "atis/train.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    (tmp_path / "graphs.txt").write_text(GRAPH)
    options = f"--system {system} --fraction 0.5 --data {tmp_path} --amr {tmp_path}/graphs.txt"
    monkeypatch.setattr(sys, "argv", ["training", "ksan", *options.split()])
    main()
    record = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert record["f1"] == 100
    assert sum(record.get("attention", {}).values()) == pytest.approx(
        float(system == "dependency"), abs=0.01
    )


@pytest.mark.parametrize("system", semisupervised.SYSTEMS)
def test_each_semisupervised_tagger_fits_toy_corpus(system):
    labelled, unlabelled = split_labeled_fraction(build_toy_examples(), 0.5, 0)
    experiment = semisupervised.Experiment(system, 0.5)
    tagger, vocabulary = semisupervised.train_model(
        experiment, labelled, unlabelled, labelled, steps=40
    )
    assert Corpus(build_toy_examples(), collect_slots(labelled), vocabulary).compute_f1(tagger) > 90


def test_language_model_logits_are_independent_of_target_word():
    tagger = semisupervised.SharedPrivate("bspm", 10, 1, None).eval()
    states = tagger._encode(tagger.language_model, torch.tensor([[2, 3, 4], [2, 9, 4]]))
    next_matches, previous_matches = (
        torch.isclose(*logits, atol=1e-6).all(-1) for logits in tagger.compute_word_logits(states)
    )
    assert next_matches.tolist() == [True, False, False] and previous_matches.tolist() == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(
    "system, loss", [("cnn", "none"), ("caml", "none"), *(("cnn", kind) for kind in HIERARCHIES)]
)
def test_each_code_classifier_fits_toy_documents(system, loss):
    rng, codes = random.Random(0), ["a01.1", "a01.2", "b02.1", "b02.2", "c03"]
    document_codes = [rng.sample(range(len(codes)), 2) for _ in range(48)]
    documents = hierarchy.Documents(
        [
            [2 + code_indices[0], *rng.choices(range(10, 20), k=6), 2 + code_indices[1]]
            for code_indices in document_codes
        ],
        torch.tensor(
            [
                [float(code in code_indices) for code in range(len(codes))]
                for code_indices in document_codes
            ]
        ),
    )
    classifier = hierarchy.CodeClassifier(
        hierarchy.Experiment(system, loss, "all"), 20, codes, documents.targets.mean(0)
    )
    train_epochs(
        classifier,
        documents.generate_batches,
        documents.compute_map,
        0,
        learning_rate=1e-2,
        max_steps=50,
    )
    scores = hierarchy.compute_scores(classifier, documents, documents)
    assert min(scores["micro_f1"], scores["map"], scores["macro_auc"]) > 90
    assert scores["p5"] == pytest.approx(40)


@pytest.mark.parametrize("system", cdssm.SYSTEMS)
def test_cdssm_classifies_unseen_intent_from_name(system):
    def build_examples(verb, noun):
        return [
            Example(f"{prefix} {verb} my {noun}", intent=f"{verb}_{noun}")
            for prefix in ("please", "now")
        ]

    pairs = [(v, t) for v in ("cancel", "renew", "find") for t in ("ticket", "card", "visa")]
    seen = [example for pair in pairs[1:] for example in build_examples(*pair)]
    predict = cdssm.train_model(cdssm.Experiment(system), seen, seen, epochs=1)
    assert cdssm.compute_accuracy(predict, seen, [*map("_".join, pairs[1:])]) == 100
    assert (
        cdssm.compute_accuracy(predict, build_examples(*pairs[0]), ["renew_visa", "cancel_ticket"])
        == 100
    )


def test_bilingual_model_transfers_to_target_language():
    rng = np.random.default_rng(0)
    english = [replace(e, intent=e.text.split()[0]) for e in build_toy_examples()]
    foreign = [replace(example, text=example.text.upper()) for example in english]
    vectors = {word: rng.normal(size=16) / 4 for e in english for word in tokenize_text(e.text)}
    vectors |= {word.upper(): vector + rng.normal(size=16) / 40 for word, vector in vectors.items()}
    indicator_sentences = frozenset(tokenize_text(example.text) for example in foreign)
    embedder = bilingual.AlignedEmbedder(
        {w: v.astype(np.float32) for w, v in vectors.items()}, indicator_sentences
    )
    model = bilingual.train_model([*english, foreign[0]], english, embedder, 0, steps=50)
    corpus = Corpus(foreign, model.slots, embedder)
    assert min(corpus.compute_f1(model), model.compute_intent_accuracy(corpus)) > 90
    assert next(corpus.generate_batches(random.Random(0))).vectors[..., -1].all()


def test_cluse_aligns_same_topic_words_across_languages():
    rng, topics = random.Random(0), (CITIES, COLORS)
    sentences = [rng.sample(rng.choice(topics), 4) for _ in range(400)]
    pairs = [(words, [word[::-1] for word in words]) for words in sentences]
    vocabularies = [
        Vocabulary(w for words in side for w in words) for side in zip(*pairs, strict=True)
    ]
    model = senses.train_model(pairs, pairs, vocabularies, 0, epochs=6)

    def compute_senses(language, occurrence):
        return model.compute_senses(
            language, get_known_ids([occurrence.word, occurrence.after], vocabularies[language]), 0
        )

    occurrence = partial(senses.WordOccurrence, "")
    items = [
        senses.RatedPair(
            (
                occurrence(first_topic[index], first_topic[-1]),
                occurrence(second_topic[index][::-1], second_topic[-1][::-1]),
            ),
            float(first_topic is second_topic),
        )
        for first_topic in topics
        for second_topic in topics
        for index in range(4)
    ]
    assert min(senses.score_similarities(compute_senses, items).values()) > 70


def test_bcws_is_parsed_and_tokenized_as_simplified_chinese(tmp_path):
    (file := tmp_path / "bcws.txt").write_text(
        "n n\r\n我買了<蘋果>。\r\nAn <apple> a day.\r\n9.0 8.0 8.5\r\n", "utf-8"
    )
    (item,) = senses.read_bcws(file)
    assert item == ((("An ", "apple", " a day."), ("我買了", "蘋果", "。")), 8.5)
    assert senses.tokenize_sentence(senses.CHINESE, "喜歡蘋果。") == ["喜欢", "苹果"]


def test_language_marker_shifts_span_offsets():
    example = trials.add_language_marker(parse_example("to [oslo](city)"))
    assert [example.text[span.start : span.end] for span in example.spans] == ["oslo"]


def test_study_table_reports_mean_and_deviation_over_seeds():
    runs = [("stm", 0.2, 70), ("stm", 0.05, 40), ("stm", 0.05, 42), ("bspm", 0.2, 71)]
    records = [dict(zip(("system", "fraction", "f1"), run, strict=True)) for run in runs]
    header, _, *rows = semisupervised.STUDY.format_table(records).splitlines()
    assert header.startswith("| System | F1 with 5% | F1 with 20% | Lecture's F1")
    assert rows == [
        "| stm | 41.0 ± 1.4 | 70.0 | 67.25 / 76.60 |",
        "| bspm |  | 71.0 | 68.46 / 77.52 |",
    ]


@pytest.mark.parametrize("name", STUDIES)
def test_docs_tables_match_recorded_results(name):
    experiments = STUDIES[name].experiments
    results = read_runs(
        REPOSITORY_ROOT / f"training/results/lecture/{name}.jsonl", type(experiments[0])
    )
    table = STUDIES[name].format_table(
        [results[experiment] for experiment in experiments if experiment in results]
    )
    assert results and table in (REPOSITORY_ROOT / "docs/contributing/lecture.md").read_text()
