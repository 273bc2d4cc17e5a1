"""Message logs, in the formats that Rasa writes and at the limits."""

import json
from itertools import product

import pytest

from rasa_czsl.data.message_logs import MAX_MESSAGES, read_messages
from rasa_czsl.errors import CZSLError

EVENTS = [
    {"sender_id": "a", "event": "action", "name": "action_listen"},
    {"sender_id": "a", "event": "user", "text": "a taxi to Łódź"},
    {"sender_id": "a", "event": "bot", "text": "When?"},
    {"sender_id": "a", "event": "user", "text": "EXTERNAL: remind"},
    {"sender_id": "b", "event": "user", "text": "at noon\ud83d"},
    {"sender_id": "b", "event": "user", "text": None},
]
LOG_CONTENTS = {
    "event lines": "".join(f"{json.dumps(event)}\n" for event in EVENTS),
    "tracker lines": "\n".join(json.dumps({"events": [event]}) for event in EVENTS),
    "event list": json.dumps(EVENTS),
    "indented tracker": json.dumps({"sender_id": "a", "events": EVENTS}, indent=2),
}


def build_tracker(*texts):
    events = [{"event": "user", "text": text} for text in texts]
    return {"sender_id": "a", "events": [*events, {"event": "bot", "text": "Hello."}]}


@pytest.mark.parametrize("file_name", ["a.jsonl", "a.json", "a.txt", "rasa_event.log", "events"])
@pytest.mark.parametrize("layout", LOG_CONTENTS)
def test_event_log_yields_only_user_text(tmp_path, file_name, layout):
    content = "\ufeff" + LOG_CONTENTS[layout].replace("\n", "\r\n")
    (tmp_path / file_name).write_bytes(content.encode())
    (tmp_path / "server.log").write_text("INFO Rasa server is up and running.")
    for path in (tmp_path, tmp_path / file_name):
        assert sorted(read_messages(str(path))) == ["a taxi to Łódź", "at noon"]


def test_text_log_keeps_brackets_and_drops_pasted_events(tmp_path):
    lines = ["[photo] my bike", json.dumps(EVENTS[1]), "{sigh}", "one\u2028message", "EXTERNAL: a"]
    (tmp_path / "a.txt").write_text("\n".join(lines), "utf-8")
    assert sorted(read_messages(str(tmp_path))) == ["[photo] my bike", "one message", "{sigh}"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("[" * 5_000 + "]" * 5_000, "nested too deeply|other than trackers"),
        ("[" * 1_000_000, "nested too deeply"),
        (LOG_CONTENTS["event lines"] + '{"event": "user", "te', "not valid JSON.*line 7"),
        ('{"text": "hello"}', "other than trackers"),
    ],
    ids=["deep", "deeper", "truncated", "other schema"],
)
def test_malformed_json_log_is_rejected(tmp_path, content, expected):
    (tmp_path / "a.jsonl").write_text(content)
    with pytest.raises(CZSLError, match=expected):
        read_messages(str(tmp_path))


def test_text_files_and_trackers_yield_user_messages(tmp_path):
    (tmp_path / "a.TXT").write_bytes("\ufeffone\r\n\r\n  two   words \r\n/greet\r\none".encode())
    (tmp_path / "b.json").write_text(json.dumps(build_tracker("three\nlines", "/restart", None)))
    (tmp_path / "c.json").write_text(
        json.dumps([build_tracker("four"), build_tracker("word " * 65)])
    )
    (tmp_path / "._a.txt").write_bytes(b"\0\5\x16\7")
    assert sorted(read_messages(str(tmp_path))) == ["four", "one", "three lines", "two words"]


def test_near_duplicate_messages_are_deduplicated(tmp_path):
    (tmp_path / "a.txt").write_text("Card 41 is lost\ncard 7 is lost!\nCARD 41 IS LOST")
    assert len(read_messages(str(tmp_path))) == 1


def test_large_log_sample_is_independent_of_order(tmp_path):
    lines = ["".join(letters) for letters in product("abcdefghij", repeat=4)]
    (tmp_path / "a.txt").write_text("\n".join(lines))
    (tmp_path / "b.txt").write_text("\n".join(reversed(lines)))
    forward_sample, reverse_sample = (
        read_messages([str(tmp_path / name)]) for name in ("a.txt", "b.txt")
    )
    assert forward_sample == reverse_sample and len(forward_sample) == MAX_MESSAGES


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"secret", "Give .txt files"),
        ("a.txt", b"\n/secret\n", "contain no user message"),
        ("a.txt", "secret é".encode("latin-1"), "Save it as UTF-8"),
        ("a.txt", "secret".encode("utf-16-le"), "not UTF-8"),
        ("a.json", b'{"events": secret', "not valid JSON"),
        ("a.json", b'["secret"]', "other than trackers"),
    ],
)
def test_invalid_log_error_omits_file_content(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(CZSLError, match=message) as error:
        read_messages(str(tmp_path / name))
    assert "secret" not in str(error.value).replace(str(tmp_path), "")
