"""Checks config.yml: the components, their order and the fallback threshold."""

from __future__ import annotations

from collections.abc import Iterator

from rasa_czsl import pretrained
from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.config_file import DIET, DUCKLING, Component, ConfigFile
from rasa_czsl.cli.check.findings import Finding, Kind, format_list
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR, FALLBACK_CLASSIFIER
from rasa_czsl.schema import ENTITY_TYPES

_SYNONYM_MAPPER = "EntitySynonymMapper"
_SPACY_EXTRACTOR = "SpacyEntityExtractor"
_OTHER_CLASSIFIERS = (
    *(DIET, "SklearnIntentClassifier", "LogisticRegressionClassifier"),
    *("KeywordIntentClassifier", "MitieIntentClassifier"),
)
_FEATURIZERS = (
    *("RegexFeaturizer", "LexicalSyntacticFeaturizer", "CountVectorsFeaturizer"),
    *("LanguageModelFeaturizer", "SpacyFeaturizer", "ConveRTFeaturizer", "MitieFeaturizer"),
)
# Any other component, such as a custom one, may read the featurizers' output.
_FEATURELESS_COMPONENTS = (
    *(CLASSIFIER, EXTRACTOR, DUCKLING, FALLBACK_CLASSIFIER, _SYNONYM_MAPPER, _SPACY_EXTRACTOR),
    *("RegexEntityExtractor", "SpacyNLP", "WhitespaceTokenizer", "SpacyTokenizer"),
    *("JiebaTokenizer", *_FEATURIZERS),
)
# (earlier components, later component, the effect of the reverse order)
_ORDER_RULES = (
    ((CLASSIFIER, *_OTHER_CLASSIFIERS), EXTRACTOR, "entities are extracted without the intent"),
    ((CLASSIFIER,), FALLBACK_CLASSIFIER, "the fallback never applies"),
    ((EXTRACTOR,), _SYNONYM_MAPPER, "synonyms are not mapped"),
    (
        (DUCKLING, "RegexEntityExtractor", _SPACY_EXTRACTOR),
        EXTRACTOR,
        "a value that both extract is returned twice",
    ),
)
# Each option's (minimum, Rasa's default, maximum). Above a confidence of 0.5, an intent is
# more probably correct than not.
_FALLBACK_RANGES = {"threshold": (0.1, 0.3, 0.5), "ambiguity_threshold": (0.0, 0.1, 0.3)}


def check_pipeline(bot: Bot) -> Iterator[Finding]:
    yield from _check_order(bot.config)
    yield from _check_replaced_components(bot.config)
    yield from _check_featurizers(bot.config)
    yield from _check_missing_components(bot)
    yield from _check_encoders(bot.config)
    if bot.config.is_checked(EXTRACTOR):
        yield from _check_duckling(bot)
    if bot.config.is_checked(CLASSIFIER):
        yield from _check_fallback(bot.config)


def _check_order(config: ConfigFile) -> Iterator[Finding]:
    for earlier_names, later_name, effect in _ORDER_RULES:
        for later in config.find_components(later_name)[-1:]:
            for earlier in config.find_components(*earlier_names):
                is_enabled = earlier.get_option("intent_classification", True)
                if is_enabled and earlier.index > later.index:
                    yield Finding(
                        later.locate_option(),
                        Kind.PIPELINE_ORDER,
                        (later.name, earlier.name),
                        f"{later.name} runs before {earlier.name}, so {effect}.",
                        f"Move {later.name} after {earlier.name}.",
                    )


def _check_replaced_components(config: ConfigFile) -> Iterator[Finding]:
    def create_finding(component: Component, message: str, fix: str) -> Finding:
        location = component.locate_option()
        return Finding(location, Kind.LEFTOVER_COMPONENT, (component.name,), message, fix)

    for diet in config.find_components(DIET):
        enabled_options = {
            name: option
            for name, option in (
                (CLASSIFIER, "intent_classification"),
                (EXTRACTOR, "entity_recognition"),
            )
            if config.find_components(name) and diet.get_option(option, True)
        }
        if not config.find_components(CLASSIFIER, EXTRACTOR):
            yield create_finding(
                diet,
                f"The pipeline has {DIET}, which ignores descriptions, and no rasa_czsl "
                "component. The other findings assume that it is replaced.",
                f"Replace it with rasa_czsl.{CLASSIFIER} and rasa_czsl.{EXTRACTOR}.",
            )
        elif enabled_options:
            options = " and ".join(f"`{option}: false`" for option in enabled_options.values())
            yield create_finding(
                diet,
                f"{DIET} predicts the same as {' and '.join(enabled_options)}, so their results "
                "conflict.",
                "Remove it."
                if len(config.find_components(CLASSIFIER, EXTRACTOR)) > 1
                else f"Set {options} on it.",
            )
    if config.find_components(CLASSIFIER):
        for classifier in config.find_components(*_OTHER_CLASSIFIERS[1:]):
            message = (
                f"{classifier.name} and {CLASSIFIER} both set the intent. Only the last counts."
            )
            yield create_finding(classifier, message, "Remove it.")
    if config.is_checked(EXTRACTOR):
        for extractor in config.find_components(_SPACY_EXTRACTOR, "CRFEntityExtractor"):
            yield create_finding(
                extractor,
                f"{extractor.name} competes with {EXTRACTOR}, and ignores descriptions.",
                "Remove it, and describe its entities in the domain.",
            )


def _check_featurizers(config: ConfigFile) -> Iterator[Finding]:
    featurizers = config.find_components(*_FEATURIZERS)
    if featurizers and config.find_components(*_FEATURELESS_COMPONENTS) == config.pipeline:
        names = tuple(dict.fromkeys(featurizer.name for featurizer in featurizers))
        yield Finding(
            featurizers[0].locate_option(),
            Kind.LEFTOVER_COMPONENT,
            names,
            f"No component reads the features of {', '.join(names)}.",
            "Remove the featurizers. Lookup tables and regexes work without them.",
        )


def _check_missing_components(bot: Bot) -> Iterator[Finding]:
    config = bot.config
    if not config.find_components(CLASSIFIER, EXTRACTOR, DIET):
        yield Finding(
            config.location,
            Kind.MISSING_COMPONENT,
            (CLASSIFIER, EXTRACTOR),
            "The pipeline has no rasa_czsl component. The other findings assume both.",
            f"Add rasa_czsl.{CLASSIFIER}, then rasa_czsl.{EXTRACTOR}.",
        )
    if bot.lexicon.synonyms and not config.find_components(_SYNONYM_MAPPER):
        for extractor in config.find_components(EXTRACTOR)[-1:]:
            yield Finding(
                extractor.locate_option(),
                Kind.MISSING_COMPONENT,
                (_SYNONYM_MAPPER,),
                f"The NLU data has synonyms, but the pipeline has no {_SYNONYM_MAPPER}.",
                f"Add it after {EXTRACTOR}.",
            )


def _check_encoders(config: ConfigFile) -> Iterator[Finding]:
    english = pretrained.ENGLISH.name
    for component in config.find_components(CLASSIFIER, EXTRACTOR):
        if not config.is_english and component.get_option("encoder", english) == english:
            yield Finding(
                component.locate_option("encoder"),
                Kind.WRONG_ENCODER,
                (component.name,),
                f"The encoder of {component.name} supports only English, and `language` is "
                f"'{config.language}'.",
                "Set `encoder: multilingual` on it.",
            )


def _check_duckling(bot: Bot) -> Iterator[Finding]:
    """Duckling is still needed for an entity whose dimension is not one of `ENTITY_TYPES`."""
    names = bot.duckling_dimensions & bot.domain_schema.names
    if names.issubset(ENTITY_TYPES):
        for duckling in bot.config.find_components(DUCKLING):
            yield Finding(
                duckling.locate_option(),
                Kind.LEFTOVER_COMPONENT,
                (DUCKLING,),
                f"{DUCKLING} needs a server, and {EXTRACTOR} resolves the same values without one."
                if names
                else f"The domain lists no entity that {DUCKLING} extracts.",
                f"Set `type` on {format_list(names)}, and remove it." if names else "Remove it.",
            )


def _check_fallback(config: ConfigFile) -> Iterator[Finding]:
    for fallback in config.find_components(FALLBACK_CLASSIFIER):
        for option, (minimum, default, maximum) in _FALLBACK_RANGES.items():
            value = fallback.get_option(option, default)
            if not isinstance(value, int | float):
                fallback.node.raise_error(f"'{option}' is {value!r}. Set it to a number.")
            if not minimum <= value <= maximum:
                effect = (
                    "rejects intents that are probably correct"
                    if value > maximum
                    else "accepts intents that are almost certainly wrong"
                )
                yield Finding(
                    fallback.locate_option(option),
                    Kind.FALLBACK_THRESHOLD,
                    (FALLBACK_CLASSIFIER,),
                    f"`{option}: {value}` {effect}: the confidence of {CLASSIFIER} is the "
                    "probability that the intent is correct.",
                    f"Set `{option}: {default}`, and tune it with `rasa-czsl evaluate`.",
                )
