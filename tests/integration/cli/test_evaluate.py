from html.parser import HTMLParser
from pathlib import Path

import pytest

from rasa_czsl.cli.evaluation.results import values_match
from tests.helpers import CITIES
from tests.integration.cli.conftest import DOMAIN
from tests.integration.cli.test_try import ARCHIVE

NLU = """\
version: "3.1"
nlu:
  - intent: ship
    examples: |
      - send a [red](colour) scarf to [Ghent](city)
      - send it [to Turin](city)
      - <script>alert(1)</script> make it [navy](city) & <img src=x>
"""


@pytest.mark.parametrize("content", [NLU, "\ufeff" + NLU.replace("\n", "\r\n")])
def test_evaluate_counts_only_exact_spans(run_cli, content):
    Path("test.yml").write_bytes(content.encode())
    (summary,) = run_cli("evaluate", "test.yml", "--json")
    scores = {name: [row["precision"], row["recall"]] for name, row in summary["entities"].items()}
    assert scores == {"city": [50, 33.3], "colour": [50, 100]}
    assert summary["confusions"] == [{"annotated": "city", "found": "colour", "count": 1}]
    assert "1  city predicted as colour" in run_cli("evaluate", "test.yml")


def test_evaluate_reads_every_nlu_file_in_directory(run_cli):
    Path("tests").mkdir()
    Path("tests/a.yml").write_text(NLU)
    Path("tests/b.yaml").write_text("\ufeff" + NLU.partition("\n")[2])
    Path("tests/test_stories.yml").write_text("stories: []")
    assert run_cli("evaluate", "tests", "--json")[0]["messages"] == 6


def test_html_report_escapes_message_text(run_cli):
    Path("test.yml").write_text(NLU)
    run_cli("evaluate", "test.yml", "--html", "page.html")
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(Path("page.html").read_text())
    assert "<script>alert(1)</script> make it " in texts
    assert not [t for t, attributes in tags if t == "script" or attributes.keys() & {"src", "href"}]
    assert tags.count(("mark", {"class": "missed"})) == 3  # including the one in the legend


def test_suggested_threshold_yields_reported_f1(run_cli):
    lines = "".join(f"    - {v} it to [{c}](city)\n" for v in ("send", "ship") for c in CITIES)
    Path("test.yml").write_text(f"nlu:\n- intent: ship\n  examples: |\n{lines}")

    def evaluate_city(threshold):
        edited = DOMAIN.replace("a town", f"a town\n      threshold: {threshold}")
        Path("domain.yml").write_text(edited)
        return run_cli("evaluate", "test.yml", "--json")[0]["entities"]["city"]

    suggestion = evaluate_city(1)["suggestion"]
    rescored = evaluate_city(suggestion["threshold"])
    assert rescored["f1"] == suggestion["f1"] > 90 and rescored["suggestion"] is None


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("nlu: [", "Rasa cannot read test.yml"),
        ("stories: []", "contains no examples"),
        ("nlu:\n- intent: unlabelled\n  examples: '- hi'", "no annotation.*no intent"),
    ],
)
def test_invalid_test_file_error_names_cause(run_cli, content, message):
    Path("test.yml").write_text(content)
    with pytest.raises(SystemExit, match=message):
        run_cli("evaluate", "test.yml")


DESCRIBED_DOMAIN = DOMAIN.replace(
    "[ship, greet]", "[{ship: {description: send a parcel}}, {greet: {description: say hello}}]"
)
INTENT_NLU = """\
nlu:
- intent: ship
  examples: |
    - send a parcel to [Ghent](city)
    - hello there
- intent: greet
  examples: |
    - hello
    - say hello
"""


@pytest.fixture
def evaluate_intents(run_cli):
    """`test.yml` has four messages, one of them under the wrong intent."""
    Path("domain.yml").write_text(DESCRIBED_DOMAIN)
    Path("test.yml").write_text(INTENT_NLU)
    return lambda *arguments: run_cli("evaluate", "test.yml", "--json", *arguments)[0]


def write_fallback_config(threshold):
    Path("config.yml").write_text(
        f"pipeline: [{{name: FallbackClassifier, threshold: {threshold}}}]"
    )


def test_evaluate_reports_intent_accuracy_and_confusions(evaluate_intents):
    intents = evaluate_intents()["intents"]
    assert (intents["accuracy"], intents["by_intent"]["ship"]["accuracy"]) == (75, 50)
    assert intents["confusions"] == [{"annotated": "ship", "found": "greet", "count": 1}]
    assert intents["fallback"]["current"] is None


def test_fallback_is_correct_only_for_out_of_scope_messages(evaluate_intents):
    Path("test.yml").write_text(f"{INTENT_NLU}- intent: out_of_scope\n  examples: '- tea time'")
    write_fallback_config(1.1)
    intents = evaluate_intents()["intents"]
    assert (intents["accuracy"], intents["fallback"]["current"]["coverage"]) == (20, 0)
    assert intents["by_intent"]["out_of_scope"]["accuracy"] == 100


def test_suggested_fallback_threshold_yields_reported_coverage(evaluate_intents, run_cli):
    texts = ["tea time", "purple elephants", "what is the speed of light"]
    examples = "".join(f"    - {text}\n" for text in texts)
    Path("test.yml").write_text(f"{INTENT_NLU}- intent: out_of_scope\n  examples: |\n{examples}")
    write_fallback_config(1.1)
    suggestion = evaluate_intents()["intents"]["fallback"]["suggestion"]
    write_fallback_config(suggestion["threshold"])
    texts += ["send a parcel to Ghent", "hello there", "hello", "say hello"]
    names = [run_cli("try", "--json", text)[0]["intent"]["name"] for text in texts]
    coverage = 100 - 100 * names.count("nlu_fallback") / len(names)
    assert 0 < suggestion["coverage"] == round(coverage, 1)


def test_file_without_annotations_scores_only_intents(evaluate_intents):
    Path("test.yml").write_text(INTENT_NLU.replace("[Ghent](city)", "Ghent"))
    summary = evaluate_intents()
    assert (summary["overall"], summary["intents"]["accuracy"]) == (None, 75)


def test_oversized_message_counts_as_fallback(evaluate_intents):
    Path("test.yml").write_text(f"{INTENT_NLU}    - {'hello ' * 600}\n")
    assert {"annotated": "greet", "found": "nlu_fallback", "count": 1} in evaluate_intents()[
        "intents"
    ]["confusions"]


@pytest.mark.parametrize(
    ("arguments", "expected_status"),
    [
        (["--min-intent-accuracy", "75", "--min-entity-f1", "100"], 0),
        (["--min-intent-accuracy", "75.1"], 1),
        (["--min-intent-accuracy", "101"], 2),
        (["--min-entity-f1", "nan"], 2),
        (["--baseline", "nothing"], 2),
        (["--html", "domain.yml"], 2),
    ],
)
def test_exit_status_separates_missed_minimum_from_usage_error(
    evaluate_intents, arguments, expected_status
):
    assert get_exit_status(evaluate_intents, *arguments) == expected_status
    assert Path("results/czsl_report.html").exists() == (expected_status < 2)


def get_exit_status(run, *arguments):
    try:
        run(*arguments)
    except SystemExit as error:
        return error.code
    return 0


def test_missed_entity_minimum_exits_with_status_1(run_cli, caplog):
    Path("test.yml").write_text(NLU)
    assert get_exit_status(run_cli, "evaluate", "test.yml", "--min-entity-f1", "99") == 1
    assert "under the minimum of 99" in caplog.text


def test_minimum_for_missing_classifier_is_usage_error(evaluate_intents):
    Path("config.yml").write_text("pipeline: [{name: rasa_czsl.CZSLEntityExtractor}]")
    assert evaluate_intents()["intents"] is None
    assert get_exit_status(evaluate_intents, "--min-intent-accuracy", "0") == 2


def test_resolved_value_is_scored_only_if_annotated(run_cli):
    lines = [
        'a [Dark Green]{"entity": "colour", "value": "dark_green"} scarf',
        'a [Dark Green]{"entity": "colour", "value": "olive"} hat',
        "a [Dark Green](colour) coat",
    ]
    examples = "".join(f"    - {line}\n" for line in lines)
    Path("test.yml").write_text(f"nlu:\n- intent: unlabelled\n  examples: |\n{examples}")
    values = run_cli("evaluate", "test.yml", "--json")[0]["values"]
    assert (values["accuracy"], values["support"]) == (50, 2)
    assert [row["correct"] for row in values["resolved"]] == [False, True, None]
    assert "Dark Green resolved to dark_green, not olive" in run_cli("evaluate", "test.yml")


def test_baseline_keeps_its_own_descriptions(run_cli):
    lines = "".join(f"    - go to [{city}](city)\n" for city in CITIES)
    Path("test.yml").write_text(f"nlu:\n- intent: unlabelled\n  examples: |\n{lines}")
    Path("domain.yml").write_text("entities: [{city: {description: a town, threshold: 1}}]")
    arguments = "evaluate", "test.yml", "--model", ARCHIVE, "--baseline", ARCHIVE
    baseline = run_cli(*arguments, "--json")[0]["baseline"]
    assert len(baseline["worse"]) > len(baseline["better"]) and baseline["intent_accuracy"] is None
    assert baseline["entity_f1"]["significant"] and baseline["entity_f1"]["difference"] < 0
    assert "worse, by more than noise" in run_cli(*arguments)
    assert "worse, by more than noise" in Path("results/czsl_report.html").read_text()
    Path("domain.yml").unlink()
    baseline = run_cli(*arguments, "--json")[0]["baseline"]
    assert not (baseline["worse"] or baseline["better"] or baseline["entity_f1"]["significant"])


@pytest.mark.parametrize(
    ("annotated", "predicted", "expected"),
    [
        ("20", 20.0, True),
        ("20", 200, False),
        ("twenty", 20, False),
        ("007", "7", False),
        ("2030-01-07", "2030-01-07T00:00:00.000+00:00", True),
        ("2030-01-07T18:00", "2030-01-07T06:00:00.000+00:00", False),
        ("New", "New York", False),
    ],
)
def test_annotated_value_may_quote_number_or_shorten_timestamp(annotated, predicted, expected):
    assert values_match(annotated, predicted) == expected
