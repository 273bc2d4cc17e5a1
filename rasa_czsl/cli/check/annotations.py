"""Finds partly annotated entities, with the detector that training uses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from tqdm import tqdm

from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.findings import Finding, Kind, quote_texts
from rasa_czsl.schema import Example
from rasa_czsl.value_detector import ValueDetector, find_partly_annotated, select_sample


def find_unannotated_values(bot: Bot, model_directory: Path) -> dict[str, dict[Example, str]]:
    """Each partly annotated entity's examples with an unannotated value, the most certain first."""
    if bot.entities.keys().isdisjoint(bot.lexicon.annotated):
        return {}
    detector = ValueDetector.for_annotated_entities(
        bot.entities.values(), bot.lexicon, model_directory
    )
    intents = {example.intent for example in bot.examples if example.spans}
    sample = select_sample(e for e in bot.examples if e.intent in intents)
    detected = {
        example: detector.find_spans(example)
        for example in tqdm(sample, "Annotations", unit="example", delay=1, leave=False)
    }
    return {
        name: {
            example: example.text[span.start : span.end]
            for value in values
            for example, spans in detected.items()
            for span in spans
            if span.entity == name and example.text[span.start : span.end].lower() == value
        }
        for name, values in find_partly_annotated(detected).items()
    }


def check_annotations(
    bot: Bot, unannotated: Mapping[str, Mapping[Example, str]]
) -> Iterator[Finding]:
    for name, values in unannotated.items():
        locations = [bot.examples[example] for example in values]
        file = locations[0].file
        lines = sorted(location.line for location in locations if location.file == file)
        yield Finding(
            locations[0],
            Kind.PARTIAL_ANNOTATION,
            (name,),
            f"The entity '{name}' is partly annotated: the examples leave values such as "
            f"{quote_texts(values.values())} unannotated (lines {', '.join(map(str, lines))}).",
            "Annotate them. If they are not its values, give it a more specific `description`.",
        )
