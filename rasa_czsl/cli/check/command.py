"""Runs every check, and prints the findings."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rasa_czsl.cli import pretrained_model
from rasa_czsl.cli.check.annotations import check_annotations, find_unannotated_values
from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.config_file import ConfigFile
from rasa_czsl.cli.check.entities import check_entities
from rasa_czsl.cli.check.entity_keys import check_scopes, check_types
from rasa_czsl.cli.check.findings import Finding, Kind
from rasa_czsl.cli.check.intents import check_duplicates, check_intents
from rasa_czsl.cli.check.names import check_names
from rasa_czsl.cli.check.pipeline import check_pipeline
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR
from rasa_czsl.data.domain_files import find_domain
from rasa_czsl.errors import CZSLError, format_suggestion
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.settings import IntentSettings, Settings


def check_bot(
    config_path: Path,
    domain: str | None,
    data_paths: Sequence[Path] | None,
    ignored: Sequence[str],
    *,
    as_json: bool,
) -> int:
    """Return the exit status. Each of `ignored` is `KIND` or `KIND:NAME`."""
    kinds = [kind.value for kind in Kind]
    for kind in (pattern.partition(":")[0] for pattern in ignored):
        if kind not in kinds:
            raise CZSLError(f"--ignore has no kind '{kind}'. {format_suggestion(kind, kinds)}")
    findings = sorted(
        finding
        for finding in _run_checks(_read_bot(config_path, domain, data_paths))
        if {finding.kind.value, *(f"{finding.kind.value}:{n}" for n in finding.names)}.isdisjoint(
            ignored
        )
    )
    if as_json:
        print(json.dumps({"findings": [*map(_serialize_finding, findings)]}))
    elif findings:
        for finding in findings:
            print(f"{finding.location}: {finding.kind.value}: {finding.message}")
            print(f"  Fix: {finding.fix}")
        print(f"\nFindings: {len(findings)}. To accept one, pass --ignore KIND:NAME.")
    return 1 if findings else 0


def _read_bot(config_path: Path, domain: str | None, data_paths: Sequence[Path] | None) -> Bot:
    config = ConfigFile.read(config_path)
    domain_path = find_domain(
        domain
        or config.parse_settings(EXTRACTOR, Settings).domain
        or config.parse_settings(CLASSIFIER, IntentSettings).domain
    )
    if not domain_path:
        raise CZSLError("Found no domain.yml. Run this in the bot's directory, or give --domain.")
    for path in data_paths or ():
        if not path.exists():
            raise CZSLError(f"There is no NLU data at '{path}'. Give --data a file or a directory.")
    bot = Bot(config, domain_path, data_paths or [Path("data")])
    if data_paths and not bot.examples:
        raise CZSLError("--data contains no examples. Give NLU data, with intents under 'nlu:'.")
    return bot


def _run_checks(bot: Bot) -> Iterator[Finding]:
    yield from check_pipeline(bot)
    yield from check_names(bot)
    yield from check_duplicates(bot)
    embedder = SentenceEmbedder(
        pretrained_model.export_intent_model(bot.config.select_encoder(bot.intent_settings))
    )
    yield from check_intents(bot, embedder)
    if bot.config.is_checked(EXTRACTOR):
        model_directory = pretrained_model.export_entity_model(
            bot.config.select_encoder(bot.settings)
        )
        unannotated = find_unannotated_values(bot, model_directory)
        yield from check_annotations(bot, unannotated)
        yield from check_types(bot)
        yield from check_scopes(bot, unannotated)
        yield from check_entities(bot, model_directory, embedder)


def _serialize_finding(finding: Finding) -> dict[str, Any]:
    return {
        "kind": finding.kind.value,
        **finding.location._asdict(),
        "names": finding.names,
        "message": finding.message,
        "fix": finding.fix,
    }
