import pytest

from tests.integration.cli.check.conftest import format_nlu, list_findings, read_line

WEATHER = ["what's the weather like", "will it rain", "is it sunny outside", "weather forecast"]
TAXI = ["I need a taxi", "call me a cab", "book a taxi for me", "can you order a cab"]


def test_example_under_the_wrong_intent_is_reported(run_check):
    nlu = {"ask_weather": [*WEATHER, "please get me a taxi"], "book_taxi": TAXI}
    (finding,) = run_check(domain="intents: [ask_weather, book_taxi]", nlu=nlu)
    assert list_findings([finding]) == [("wrong-intent", "ask_weather", "book_taxi")]
    assert read_line(finding) == "- please get me a taxi"


@pytest.mark.parametrize(
    "nlu",
    [
        format_nlu({"b": ["hm", "Call me a [cab](vehicle)!"]}),
        "\ufeff" + format_nlu({"b": ["hm", "Call me a cab"]}).replace("\n", "\r\n"),
        "nlu:\n- intent: b\n  examples:\n  - text: hm\n  - text: Call me a cab\n",
        "nlu:\n- intent: b\n  examples:\n  - text: hm\n  - text: |\n      Call me a cab\n",
    ],
)
def test_duplicate_in_another_file_is_reported_once_at_its_line(run_check, tmp_path, nlu):
    (tmp_path / "taxi.yml").write_text(format_nlu({"a": TAXI}))
    (finding,) = run_check("--data", "taxi.yml", "data", domain="intents: [a, b]", nlu=nlu)
    assert list_findings([finding]) == [("wrong-intent", "b", "a")]
    assert "Call me a" in read_line(finding)
    assert "taxi.yml:5" in finding["message"]


def test_intents_with_overlapping_examples_are_reported_as_one_pair(run_check):
    rides = ["I need a cab", "call me a taxi", "book a cab for me", "can you order a taxi"]
    nlu = {"ask_weather": WEATHER, "book_taxi": TAXI, "order_ride": rides}
    (finding,) = run_check(domain="intents: [ask_weather, book_taxi, order_ride]", nlu=nlu)
    assert list_findings([finding]) == [("similar-intents", "book_taxi", "order_ride")]
    assert any(text in finding["message"] for text in rides)


def test_intents_with_equivalent_descriptions_are_reported(run_check):
    domain = """\
intents:
  - cancel_order: {description: cancel an order}
  - track_order: {description: ask where an order is}
  - stop_purchase: {description: cancel the order that was placed}
"""
    (finding,) = run_check(domain=domain)
    assert list_findings([finding]) == [("similar-intents", "stop_purchase", "cancel_order")]
    assert "cancel the order that was placed" in finding["message"]


def test_multi_intent_is_not_similar_to_its_part(run_check):
    nlu = {"book_taxi": TAXI, "book_taxi+thank": [f"{text}, thanks" for text in TAXI]}
    assert run_check(domain="intents: [book_taxi, book_taxi+thank]", nlu=nlu) == []


def test_only_bare_intent_without_examples_is_reported_as_not_predicted(run_check):
    domain = "intents:\n- book_taxi\n- handoff\n- restart\n- sent_by_code: {predict: false}\n"
    (finding,) = run_check(domain=domain, nlu={"book_taxi": TAXI})
    assert list_findings([finding]) == [("not-predicted", "handoff")]
    assert read_line(finding) == "- handoff"
