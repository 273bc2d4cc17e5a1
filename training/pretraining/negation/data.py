"""Messages whose rejected values have the negated role, from templates and real messages."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rasa_czsl.inference.roles.negation import NEGATED_ROLE
from rasa_czsl.learning.datasets.tasks import collect_annotated_values
from rasa_czsl.schema import Example, Span
from training.benchmarks.suite.cases import HELD_OUT_DOMAINS, collect_normalized_texts
from training.datasets.readers import compute_duplicate_key, read_records, to_example
from training.pretraining.negation.config import DATA_CONFIG as CONFIG
from training.pretraining.public_tasks import LOCALES
from training.synthetic_data.corpus import CORPUS_DIRECTORY, PLACEHOLDER, read_yaml, split_values

_DIRECTORY = CORPUS_DIRECTORY / "negation"
_KINDS_PATH = CORPUS_DIRECTORY / "siblings" / "kinds.yml"
_ENGLISH_FILES = (
    "sgd/train.jsonl.gz",
    "massive/en-US.jsonl.gz",
    *(f"{source}/all.jsonl.gz" for source in ("taskmaster", "multidogo", "multiwoz", "abcd")),
    "treedst/all.jsonl.gz",
)
_FOREIGN_FILES = tuple(f"massive/{locale}.jsonl.gz" for locale in LOCALES)
_FRAGMENT, _ALTERNATIVES = re.compile(r"<(\w+)>"), re.compile(r"\(([^()]*\|[^()]*)\)")
_DETERMINER = re.compile(r"\b(the|an?|my|our|your|his|her|this|that|any|no) *$", re.IGNORECASE)
# Real messages have no negation labels, so those that probably reject a value are dropped.
_REJECTION_CUE = re.compile(
    r"(\b(without|no|not|except|avoid|instead of)|n.t (want|like|need))( the| any| a)? $", re.I
)
_TRAILING_WORDS, _LEADING_WORD = re.compile(r"(?<!\S)(?:\w+ ){1,2}$"), re.compile(r" \w+")


class Segment(NamedTuple):
    text: str
    entity: str = ""  # empty: not a value
    is_negated: bool = False


class Template(NamedTuple):
    text: str
    values: dict[str, list[str]]  # by placeholder name; other names take any value


class ValuePair(NamedTuple):
    first: str
    second: str
    is_alternative: bool


@dataclass(frozen=True)
class Sources:
    templates: list[Template]
    sibling_templates: list[Template]
    edits: list[str]  # templates that replace one value of a real message
    english_messages: list[Example]
    foreign_messages: list[Example]

    def split(self) -> tuple[Sources, Sources]:
        """The training and validation parts. The few `edits` are all used for training."""
        training, validation = {}, {}
        for name, items in vars(self).items():
            shuffled = random.Random(name).sample(items, len(items))
            size = 0 if name == "edits" else round(CONFIG.validation_fraction * len(items))
            training[name], validation[name] = shuffled[size:], shuffled[:size]
        return Sources(**training), Sources(**validation)


def load_sources(data_directory: Path) -> Sources:
    kinds = _load_kinds()
    typed_values = {
        name: [
            value
            for values in (*(kinds[kind] for kind in entry["kinds"]), entry["values"])
            for value in split_values(values)
        ]
        for name, entry in read_yaml(_DIRECTORY / "values.yml").items()
    }
    excluded_keys = collect_normalized_texts(data_directory)
    return Sources(
        [
            Template(line, typed_values)
            for path in sorted((_DIRECTORY / "templates").glob("*.txt"))
            for line in _read_lines(path)
        ],
        list(_load_sibling_templates(kinds)),
        _read_lines(_DIRECTORY / "edits.txt"),
        list(_load_messages(data_directory, _ENGLISH_FILES, excluded_keys)),
        list(_load_messages(data_directory, _FOREIGN_FILES, excluded_keys)),
    )


class MessageSampler:
    def __init__(self, sources: Sources, seed: int = 0) -> None:
        self._sources, self._rng = sources, random.Random(seed)
        self._english_messages = [example for example in sources.english_messages if example.spans]
        self._foreign_messages = [example for example in sources.foreign_messages if example.spans]
        templates = (*sources.templates, *sources.sibling_templates)
        self._value_lists = list({id(v): v for t in templates for v in t.values.values()}.values())
        self._value_lists += [
            [example.text[span.start : span.end] for span in example.spans]
            for example in self._rng.sample(self._english_messages, len(self._value_lists))
        ]

    def sample_example(self) -> Example:
        rng, sources = self._rng, self._sources
        samplers = {
            lambda: self.fill_template(rng.choice(sources.templates)): CONFIG.template_weight,
            lambda: self.fill_template(
                rng.choice(sources.sibling_templates)
            ): CONFIG.sibling_weight,
            lambda: self._edit_message(rng.choice(self._english_messages)): CONFIG.edited_weight,
            lambda: _to_segments(rng.choice(self._english_messages)): CONFIG.real_weight,
            self._sample_foreign_message: CONFIG.foreign_weight,
        }
        segments = rng.choices([*samplers], [*samplers.values()])[0]()
        if rng.random() < CONFIG.concatenation_rate:
            segments = self._concatenate_message(segments)
        return join_example(self._add_noise(segments))

    def fill_template(
        self, template: Template, affixes: tuple[str, str] | None = None
    ) -> list[Segment]:
        """`affixes` are the words before and after each value. By default they are sampled."""
        rng, parts = self._rng, PLACEHOLDER.split(expand_template(template.text, self._rng))
        segments = [Segment(parts[0])]
        entities: dict[str, tuple[list[str], tuple[str, str]]] = {}
        for placeholder, text in zip(parts[1::2], parts[2::2], strict=True):
            name = placeholder.lstrip("!")
            if name not in entities:
                values = template.values.get(name) or rng.choice(self._value_lists)
                entities[name] = values, affixes or self._sample_affixes()
            values, (prefix, suffix) = entities[name]
            if name.startswith("~"):
                segments.append(Segment(rng.choice(values) + text))
                continue
            separators = [""]
            if rng.random() < CONFIG.list_rate:
                separators += [", "] * rng.randint(0, 2) + [rng.choice([" or ", " and "])]
            if not _DETERMINER.search(segments[-1].text):
                separators[0] = prefix
            for separator in separators:
                value = Segment(rng.choice(values), name, placeholder.startswith("!"))
                segments += [Segment(separator), value]
            segments.append(Segment(suffix + text))
        return segments

    def _sample_affixes(self) -> tuple[str, str]:
        prefix, suffix = (
            expand_template(text, self._rng) if self._rng.random() < rate else ""
            for text, rate in [
                ("(the|the|the|a|a|my|<preposition>) ", CONFIG.decoration_rate),
                (" (<head>|<unit>)", CONFIG.decoration_rate / 2),
            ]
        )
        return prefix, suffix

    def _edit_message(self, example: Example) -> list[Segment]:
        """Replace one value with an edit, which may repeat the adjacent words."""
        rng, segments = self._rng, _to_segments(example)
        index = rng.randrange(1, len(segments), 2)
        before, value, after = segments[index - 1 : index + 2]
        prefix, suffix = (
            match[0] if match and rng.random() < CONFIG.decoration_rate else ""
            for match in (_TRAILING_WORDS.search(before.text), _LEADING_WORD.match(after.text))
        )
        edit = self.fill_template(
            Template(rng.choice(self._sources.edits), {"x": [value.text]}), (prefix, suffix)
        )
        segments[index - 1 : index + 2] = [
            Segment(before.text.removesuffix(prefix)),
            *(part._replace(entity=part.entity and value.entity) for part in edit),
            Segment(after.text.removeprefix(suffix)),
        ]
        return segments

    def _sample_foreign_message(self) -> list[Segment]:
        """English cues are ordinary words elsewhere: Portuguese "no" means "in the"."""
        rng, example = self._rng, self._rng.choice(self._foreign_messages)
        segments = _to_segments(example)
        if len(segments[0].text.split()) > 1 and rng.random() < CONFIG.homograph_rate:
            segments.insert(1, Segment(expand_template(" <homograph> ", rng)))
        return segments

    def _concatenate_message(self, segments: list[Segment]) -> list[Segment]:
        """Add a filler or an unrelated message, which changes no label."""
        rng, is_prepended = self._rng, self._rng.random() < 0.6
        if (draw := rng.random()) < 0.35:
            other = [Segment(expand_template("<opener>" if is_prepended else "<closer>", rng))]
        elif draw < 0.8:
            other = _to_segments(rng.choice(self._sources.english_messages))
        else:
            other = self.fill_template(rng.choice(self._sources.templates))
        other = [part._replace(entity=part.entity and f"other {part.entity}") for part in other]
        first, second = (other, segments) if is_prepended else (segments, other)
        is_punctuated = first[-1].text.endswith((".", "?", "!"))
        separator = " " if is_punctuated else rng.choice([". ", ", ", ", ", " - ", ", and ", " "])
        return [*first, Segment(separator), *second]

    def _add_noise(self, segments: list[Segment]) -> list[Segment]:
        """Vary the punctuation, and simulate the extractor's errors."""
        rng = self._rng
        table: dict[int, str] = {}
        for characters, replacement in ((",.;-—?!", " "), ("'", "")):
            if rng.random() < CONFIG.punctuation_dropout:
                table |= dict.fromkeys(map(ord, characters), replacement)
        noisy_segments = []
        for segment in segments:
            if not segment.entity:
                segment = Segment(segment.text.translate(table))
            elif rng.random() < CONFIG.extraction_error_rate:
                segment = segment._replace(entity=rng.choice(["", "wrong"]))
            noisy_segments.append(segment)
        ending = (
            rng.choice(["", "", "", ".", ".", "!"])
            if segments[-1].text[-1:] not in (".", "?")
            else ""
        )
        return [*noisy_segments, Segment(ending)]


def sample_value_pairs(sources: Sources, pair_count: int) -> Iterator[ValuePair]:
    """Two values of one kind, or else the two parts of a value or two unrelated values."""
    rng, kinds = random.Random(0), _load_kinds()
    real_values = collect_annotated_values(sources.english_messages).values()
    compounds = [
        [split_values(kinds.get(part, part)) for part in parts]
        for parts in read_yaml(_DIRECTORY / "compounds.yml")
    ]
    real_compounds = [
        value.split(", ") for values in real_values for value in values if value.count(", ") == 1
    ]
    value_groups: list[Sequence[Sequence[str]]] = [
        list(real_values),
        list(map(split_values, kinds.values())),
        [values for parts in compounds for values in parts],
        [values for template in sources.sibling_templates for values in template.values.values()],
    ]
    for _ in range(pair_count):
        value_lists, draw = rng.choice(value_groups), rng.random()
        if is_alternative := draw < 0.55:
            first, second = rng.choices(rng.choice(value_lists), k=2)
        elif draw < 0.8:
            first, second = map(rng.choice, rng.choice(compounds))
        elif draw < 0.88:
            first, second = rng.choice(real_compounds)
        else:
            first, second = map(rng.choice, rng.sample(value_lists, 2))
        yield ValuePair(first, second, is_alternative)


def expand_template(text: str, rng: random.Random) -> str:
    """Choose a phrase for each `<fragment>`, and one alternative of each `(a|b)`."""
    text = _FRAGMENT.sub(
        lambda match: expand_template(rng.choice(_load_fragments()[match[1]]), rng), text
    )
    return _ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), text)


def join_example(segments: Sequence[Segment]) -> Example:
    text, spans = "", []
    for segment in segments:
        if segment.entity:
            span = Span(len(text), len(text) + len(segment.text), segment.entity)
            spans.append(replace(span, role=NEGATED_ROLE) if segment.is_negated else span)
        text += segment.text
    return Example(text, tuple(spans))


def _to_segments(example: Example) -> list[Segment]:
    """Text and values alternate, starting and ending with text."""
    segments, offset = [], 0
    for span in example.spans:
        if span.start >= offset:
            value = Segment(example.text[span.start : span.end], span.entity)
            segments += [Segment(example.text[offset : span.start]), value]
            offset = span.end
    return [*segments, Segment(example.text[offset:])]


def _load_sibling_templates(kinds: dict[str, str]) -> Iterator[Template]:
    kind_values = {f"~{kind}": split_values(values) for kind, values in kinds.items()}
    for path in sorted(set(_KINDS_PATH.parent.glob("*.yml")) - {_KINDS_PATH}):
        for schema in read_yaml(path).values():
            values = kind_values | {
                name: kind_values.get(f"~{kind}") or split_values(kind)
                for name, (kind, *_) in schema["entities"].items()
            }
            yield from (Template(line, values) for line in schema["templates"].splitlines())


def _load_messages(
    data_directory: Path, file_names: Sequence[str], excluded_keys: set[str]
) -> Iterator[Example]:
    for file_name in file_names:
        source = Path(file_name).parent.name
        for record in read_records(data_directory / file_name):
            if (
                (source != "massive" or record["split"] == "train")
                and (source, record["domain"]) not in HELD_OUT_DOMAINS
                and compute_duplicate_key(record["text"]) not in excluded_keys
                and not any(
                    _REJECTION_CUE.search(record["text"], 0, entity["start"])
                    for entity in record["entities"]
                )
            ):
                yield to_example(record)


def _load_kinds() -> dict[str, str]:
    return {**read_yaml(CORPUS_DIRECTORY / "pools.yml"), **read_yaml(_KINDS_PATH)}


@cache
def _load_fragments() -> dict[str, list[str]]:
    """A `|` without spaces around it belongs to a nested `(a|b)`."""
    fragments = read_yaml(_DIRECTORY / "fragments.yml")
    return {name: phrases.split(" | ") for name, phrases in fragments.items()}


def _read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
