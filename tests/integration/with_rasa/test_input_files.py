"""Input files are parsed as Rasa parses them."""

import json

import pytest
from rasa.core.brokers.file import FileEventBroker
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.nlu.training_data.loading import load_data

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.message_logs import read_messages
from rasa_czsl.data.nlu_data import to_lexicon
from rasa_czsl.errors import CZSLError


@pytest.mark.parametrize(
    "name", [r"caf\u00e9", r"'caf\u00e9'", r'"caf\u00e9"', r'"a\\u00e9"', r"\ud83d\ude00", r"a\n"]
)
@pytest.mark.parametrize("header", ["", "# é\n", "\ufeff"], ids=["ascii", "accent", "bom"])
def test_escapes_are_decoded_as_in_rasa(tmp_path, name, header):
    path = tmp_path / "domain.yml"
    path.write_text(f"{header}entities:\n- {name}\n", "utf-8")
    assert [e.name for e in read_domain_schema(path).entities] == Domain.from_file(
        str(path)
    ).entities


def test_invalid_escape_is_reported(tmp_path):
    (tmp_path / "domain.yml").write_text(r"entities: [C:\users]")
    with pytest.raises(CZSLError, match="one here is invalid"):
        read_domain_schema(tmp_path / "domain.yml")


def load_lookup_data(path):
    content = {"rasa_nlu_data": {"lookup_tables": [{"name": "city", "elements": str(path)}]}}
    path.with_name("nlu.json").write_text(json.dumps(content))
    return load_data(str(path.with_name("nlu.json")))


def test_lookup_file_is_read_before_and_after_fingerprinting(tmp_path):
    (tmp_path / "cities.txt").write_bytes("\ufeffŁódź\r\n\r\n New York \r\nOslo".encode())
    data = load_lookup_data(tmp_path / "cities.txt")
    expected = {"city": ["Łódź", "New York", "Oslo"]}
    assert to_lexicon(data).lookups == expected
    data.fingerprint()  # replaces the path with the file's content
    assert to_lexicon(data).lookups == expected


def test_missing_lookup_file_is_reported(tmp_path):
    with pytest.raises(CZSLError, match=r"lookup table 'city' cannot be read.*cities\.txt"):
        to_lexicon(load_lookup_data(tmp_path / "cities.txt"))


def test_file_event_broker_log_yields_only_user_text(tmp_path):
    broker = FileEventBroker(str(tmp_path / FileEventBroker.DEFAULT_LOG_FILE_NAME))
    for event in (UserUttered("hello"), BotUttered("Hi!"), UserUttered.create_external("remind")):
        broker.publish({"sender_id": "a", **event.as_dict()})
    broker.event_logger.handlers.pop().close()
    assert read_messages(str(tmp_path)) == ["hello"]
