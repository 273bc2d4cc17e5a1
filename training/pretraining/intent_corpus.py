"""The bots that the intent encoder is pre-trained on, and those held out for calibration."""

from __future__ import annotations

import random
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from training.benchmarks.suite.cases import collect_normalized_texts
from training.datasets.readers import compute_duplicate_key, read_json, read_records
from training.datasets.snips import DOMAINS
from training.pretraining.public_tasks import LOCALES, collect_real_names, load_public_tasks
from training.synthetic_data.corpus import (
    CORPUS_DIRECTORY,
    fill_template,
    load_domains,
    read_yaml,
    split_values,
    to_task,
)

_HELD_OUT_INTERVAL = 7  # one in this many bots of requests/ is held out
_DESCRIBED_SOURCES = ("topv2", "luis-skills", "treedst", "home-assistant")


class IntentVariants(NamedTuple):
    """An intent's alternative names and descriptions, and its messages."""

    names: list[str]
    descriptions: list[str]
    messages: list[str]
    negated_messages: Sequence[str] = ()


class Bot(NamedTuple):
    intents: list[IntentVariants]
    out_of_scope_messages: Sequence[str] = ()


class Source(NamedTuple):
    bots: list[Bot]
    weight: float  # relative frequency among the bots of a batch


def load_sources(data_directory: Path, *, multilingual: bool) -> list[Source]:
    weighted_bots = [
        (load_intent_bots(), 38),
        (load_request_bots(held_out=False), 40),
        (_build_template_bots(data_directory), 10),
        (_load_massive_bots(data_directory, ["en-US"]), 4),
        (_load_sgd_bots(data_directory), 3),
        (_load_described_bots(data_directory), 3),
        (_load_named_bots(data_directory, "chitchat"), 1),
        (_load_tool_bots(data_directory), 1),
        *([(_load_massive_bots(data_directory, LOCALES), 15)] if multilingual else []),
    ]
    excluded_keys = _collect_benchmark_keys(data_directory)
    return [Source([*_filter_bots(bots, excluded_keys)], weight) for bots, weight in weighted_bots]


def load_calibration_sources(data_directory: Path) -> list[list[Bot]]:
    """Bots that `load_sources` omits: model-written ones, and people's messages."""
    sources = [
        load_request_bots(held_out=True),
        _load_named_bots(data_directory, "multidogo"),
        _load_massive_bots(data_directory, ["en-US"], split="dev"),
    ]
    excluded_keys = _collect_benchmark_keys(data_directory)
    return [[*_filter_bots(bots, excluded_keys)] for bots in sources]


def load_intent_bots() -> Iterator[Bot]:
    for entries in _read_bot_entries("intents"):
        yield Bot(_parse_intents(entries))


def load_request_bots(*, held_out: bool) -> Iterator[Bot]:
    """These also have negated and out-of-scope messages."""
    for entry in _read_bot_entries("requests"):
        checksum = zlib.crc32(" ".join(entry["intents"]).encode())
        if (checksum % _HELD_OUT_INTERVAL == 0) == held_out:
            yield Bot(_parse_intents(entry["intents"]), _split_field(entry, "out_of_scope"))


def _read_bot_entries(directory_name: str) -> Iterator[Any]:
    for path in sorted((CORPUS_DIRECTORY / directory_name).glob("*.yml")):
        yield from read_yaml(path).values()


def _parse_intents(entries: dict[str, dict[str, str]]) -> list[IntentVariants]:
    return [
        IntentVariants(
            [name, *_split_field(entry, "aliases")],
            [entry["description"]],
            _split_field(entry, "messages") + _split_field(entry, "with_negation"),
            _split_field(entry, "negated"),
        )
        for name, entry in entries.items()
    ]


def _split_field(entry: dict[str, str], key: str) -> list[str]:
    return [*filter(None, split_values(entry.get(key, "")))]


def _collect_benchmark_keys(data_directory: Path) -> set[str]:
    """Phrases such as "good morning" occur in any data set, the benchmarks included."""
    files = [data_directory / "clinc150" / f"{split}.jsonl" for split in ("val", "test")]
    files += [data_directory / "snips" / f"{domain}.jsonl" for domain in DOMAINS]
    files += sorted((data_directory / "xsid").glob("*.jsonl"))
    texts = (record["text"] for file in files for record in read_records(file))
    return {*map(compute_duplicate_key, texts), *collect_normalized_texts(data_directory)} - {""}


def _filter_bots(bots: Iterable[Bot], excluded_keys: set[str]) -> Iterator[Bot]:
    """Removes excluded messages, then intents and bots that are left with fewer than two."""

    def filter_texts(texts: Iterable[str]) -> list[str]:
        return [text for text in texts if compute_duplicate_key(text) not in excluded_keys]

    for bot in bots:
        intents = [
            intent._replace(
                messages=messages, negated_messages=filter_texts(intent.negated_messages)
            )
            for intent in bot.intents
            if len(messages := filter_texts(intent.messages)) > 1
        ]
        if len(intents) > 1:
            yield Bot(intents, filter_texts(bot.out_of_scope_messages))


def _build_template_bots(data_directory: Path) -> Iterator[Bot]:
    rng, names = random.Random(0), collect_real_names(load_public_tasks(data_directory))
    for domain in load_domains(held_out=False).values():
        task = to_task(domain, names)
        examples = [fill_template(example, task, rng) for example in 3 * task.examples]
        intents = [
            IntentVariants([name], [description], [e.text for e in examples if e.intent == name])
            for name, description in task.intents.items()
        ]
        yield Bot(intents)


def _load_massive_bots(
    data_directory: Path, locales: Iterable[str], split: str = "train"
) -> Iterator[Bot]:
    files = (data_directory / "massive" / f"{locale}.jsonl.gz" for locale in locales)
    records = (r for file in files for r in read_records(file) if r["split"] == split)
    for intents in _group_texts(records).values():
        yield Bot([IntentVariants([name], [], messages) for name, messages in intents.items()])


def _load_sgd_bots(data_directory: Path) -> Iterator[Bot]:
    schema = read_json(data_directory / "sgd" / "schema.json")["domains"]
    turns = read_records(data_directory / "sgd" / "train.jsonl.gz")
    for service, texts in _group_texts(r for r in turns if "INFORM_INTENT" in r["acts"]).items():
        intents = []
        for name, description in schema[service]["intents"].items():
            paraphrases = schema[service]["paraphrases"]["intents"][name]
            names = [name, *(paraphrase["name"] for paraphrase in paraphrases)]
            descriptions = [description, *(paraphrase["description"] for paraphrase in paraphrases)]
            intents.append(IntentVariants(names, descriptions, texts[name]))
        yield Bot(intents)


def _load_described_bots(data_directory: Path) -> Iterator[Bot]:
    for source in _DESCRIBED_SOURCES:
        texts = _read_texts(data_directory, source)
        for domain, schema in read_yaml(CORPUS_DIRECTORY / "public_schemas.yml")[source].items():
            intents = [
                IntentVariants(
                    [*entry["aliases"], name], entry["descriptions"], texts[domain][name]
                )
                for name, entry in (schema.get("intents") or {}).items()
            ]
            yield Bot(intents)


def _load_named_bots(data_directory: Path, source: str) -> Iterator[Bot]:
    """Messages with no intent or several are omitted."""
    for texts in _read_texts(data_directory, source).values():
        names = [name for name in texts if name and "+" not in name]
        yield Bot([IntentVariants([name], [], texts[name]) for name in names])


def _load_tool_bots(data_directory: Path) -> Iterator[Bot]:
    """Each function is an intent, and the functions of one subject area or API form a bot."""
    intents_by_area = defaultdict(list)
    for source in ("seal-tools", "tool-calls"):
        schema = read_json(data_directory / source / "schema.json")["domains"]
        for domain, texts in _read_texts(data_directory, source).items():
            area = schema[domain].get("field", "").split("/")[0] or domain.rpartition("/")[0]
            for name, messages in texts.items():
                description = " ".join((schema[domain]["intents"].get(name) or "").split()[:20])
                intents_by_area[area].append(IntentVariants([name], [description], messages))
    yield from map(Bot, intents_by_area.values())


def _read_texts(data_directory: Path, source: str) -> dict[str, dict[str, list[str]]]:
    return _group_texts(read_records(data_directory / source / "all.jsonl.gz"))


def _group_texts(records: Iterable[dict[str, Any]]) -> dict[str, dict[str, list[str]]]:
    """By domain and intent."""
    texts: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for record in records:
        texts[record["domain"]][record["intent"]].append(record["text"])
    return texts
