"""Resolution from an exact span, with the real Duckling worker."""

import multiprocessing
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta, timezone

import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import ENTITY_TYPES
from rasa_czsl.settings import Settings, ValueSettings
from rasa_czsl.values import client
from rasa_czsl.values import parser as parser_module
from rasa_czsl.values.parser import MessageParser, Parser
from rasa_czsl.values.resolution import get_value, resolve_text

SETTINGS = ValueSettings("en", "Europe/Berlin", "2027-02-03T09:00:00")  # a Wednesday


def resolve_details(text, entity_type, **settings):
    parser = Parser(SETTINGS._replace(**settings), [entity_type])
    match = resolve_text(MessageParser(parser), text, entity_type)
    return match and match.details


def resolve_value(text, entity_type, **settings):
    details = resolve_details(text, entity_type, **settings)
    return details and get_value(details)


@pytest.mark.parametrize(
    ("entity_type", "text", "expected"),
    [
        ("number", "two people", 2),
        ("number", "zero", 0),
        ("number", "1,500.25", 1500.25),
        ("ordinal", "third", 3),
        ("amount-of-money", "twenty bucks", 20),
        ("amount-of-money", "under $15", {"to": 15, "from": None}),
        ("time", "tomorrow at 6pm", "2027-02-04T18:00:00.000+01:00"),
        ("date", "tomorrow at 6pm", "2027-02-04T00:00:00.000+01:00"),
        ("date", "July 4th", "2027-07-04T00:00:00.000+02:00"),
        ("date", "3", "2027-02-03T00:00:00.000+01:00"),
        ("date", "30", "2027-03-30T00:00:00.000+02:00"),
        ("time-of-day", "6", "2027-02-03T18:00:00.000+01:00"),
        ("time-of-day", "08:45", "2027-02-04T08:45:00.000+01:00"),
        ("time-of-day", "08:45 pm", "2027-02-03T20:45:00.000+01:00"),
        ("duration", "an hour and a half", 90),
        ("email", "a.b@example.com", "a.b@example.com"),
        ("phone-number", "+1 (650) 123-4567", "(+1) 6501234567"),
        ("url", "example.com/x", "example.com/x"),
    ],
)
def test_text_resolves_to_value(entity_type, text, expected):
    assert resolve_value(text, entity_type) == expected


@pytest.mark.parametrize(
    ("entity_type", "text"),
    [
        ("date", "soon"),
        ("date", "6pm"),
        ("date", "32"),
        ("date", "1510"),
        ("date", "February 30"),
        ("date", "the 45th of March"),
        ("time-of-day", "tomorrow"),
        ("time-of-day", "20 minutes"),
        ("number", "3:30"),
        ("number", "two adults and two children"),
        ("duration", "3"),
    ],
)
def test_text_of_another_type_does_not_resolve(entity_type, text):
    assert resolve_details(text, entity_type) is None


def test_duration_has_the_keys_of_ducklings_server():
    normalized = {"value": 180, "unit": "second"}
    expected = {"value": 3, "minute": 3, "type": "value", "unit": "minute"}
    assert resolve_details("3 mins", "duration") == expected | {"normalized": normalized}


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        ("3/4", {}, "2027-03-04T00:00:00.000+01:00"),
        ("3/4", {"locale": "en-GB"}, "2027-04-03T00:00:00.000+02:00"),
        ("übermorgen", {"locale": "de"}, "2027-02-05T00:00:00.000+01:00"),
        ("today", {"timezone": "Asia/Kolkata"}, "2027-02-03T00:00:00.000+05:30"),
        ("today", {"reference_time": "2027-02-03T23:30:00Z"}, "2027-02-04T00:00:00.000+01:00"),
    ],
)
def test_date_follows_settings(text, settings, expected):
    assert resolve_value(text, "date", **settings) == expected


def test_default_reference_time_is_the_current_time():
    value = resolve_value("now", "time", reference_time=None, timezone=None)
    assert abs(datetime.fromisoformat(value) - datetime.now(timezone.utc)) < timedelta(minutes=1)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"locale": "xx"}, "no values in the locale 'xx'"),
        ({"locale": "fi"}, "no dates or times in the locale 'fi'"),
        ({"timezone": "Europe/Berlim"}, "time zone 'Europe/Berlim' is unknown"),
    ],
)
def test_unsupported_settings_are_rejected(settings, expected):
    with pytest.raises(CZSLError, match=expected):
        Parser(SETTINGS._replace(**settings), ["date"])


@pytest.mark.parametrize(
    "options", [{"reference_time": "noon"}, {"reference_time": date(2027, 2, 3)}, {"locale": "eng"}]
)
def test_malformed_options_are_rejected(options):
    with pytest.raises(CZSLError, match=f"'{next(iter(options))}' is "):
        Settings.from_options(options)


def test_missing_library_is_reported_with_the_platforms(monkeypatch):
    monkeypatch.setattr(parser_module, "find_spec", lambda name: None)
    with pytest.raises(CZSLError, match="x86-64 Linux and Apple Silicon"):
        Parser(SETTINGS, ["number"])


def test_formatted_dates_round_trip():
    rng = random.Random(0)
    for _ in range(50):
        day = date(2020, 1, 1) + timedelta(days=rng.randrange(5000))
        text = day.strftime(rng.choice(["%B %d, %Y", "%d %b %Y", "%Y-%m-%d", "%m/%d/%Y"]))
        assert resolve_value(text, "date").startswith(f"{day}T00:00:00"), text


@pytest.mark.parametrize("text", ["9999999 mondays ago", "monday " * 20])
def test_slow_text_times_out_without_affecting_the_next_message(text, caplog):
    assert resolve_details(text, "time") is None
    assert "exceeded" in caplog.text
    assert resolve_value("two", "number") == 2


@pytest.mark.parametrize("entity_type", ENTITY_TYPES)
def test_control_characters_do_not_resolve_or_crash(entity_type, caplog):
    assert resolve_details("\0\ud800\n\u2028", entity_type) is None
    assert not caplog.text


def test_killed_worker_is_replaced():
    resolve_value("one", "number")
    client.CLIENT._worker.kill()
    client.CLIENT._worker.wait()
    assert resolve_value("two", "number") == 2


def resolve_number(number):
    return resolve_value(str(number), "number")


def test_threads_get_their_own_responses():
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(resolve_number, range(40))] == [*range(40)]


def test_forked_processes_get_their_own_responses():
    assert resolve_number(7) == 7
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(resolve_number, range(40), 1).get(timeout=120) == [*range(40)]
    assert resolve_number(8) == 8
