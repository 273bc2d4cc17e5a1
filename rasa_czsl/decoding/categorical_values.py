"""Maps an extracted value to one of a categorical slot's values, if that is unambiguous."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rasa_czsl.schema import Entity, normalize_choice, normalize_name
from rasa_czsl.text.words import fold_text, split_words

_MIN_TYPO_LENGTH = 6  # letters; one typo too often turns a shorter word into another word


class CategoricalValueMapper:
    def __init__(self, entity: Entity, synonyms: Mapping[str, Sequence[str]]) -> None:
        synonyms_by_key = {
            _compute_key(normalize_choice(value)): names for value, names in synonyms.items()
        }
        self._name_words = set(normalize_name(entity.name).split())
        self._choices_by_spelling = {fold_text(choice): choice for choice in entity.choices}
        self._slot_values = dict(entity.slot_values)
        self._choices_by_spelling = {
            fold_text(slot_value): choice for choice, slot_value in entity.slot_values
        } | self._choices_by_spelling
        self._exact_matches: dict[str, set[str]] = defaultdict(set)
        self._fuzzy_matches: dict[str, set[str]] = defaultdict(set)
        for choice in entity.choices:
            key = _compute_key(normalize_choice(choice))
            for name in (key, *map(_compute_key, synonyms_by_key.get(key, ()))):
                self._exact_matches[name].add(choice)
                for variant in _generate_variants(name):
                    self._fuzzy_matches[variant].add(choice)
            self._fuzzy_matches[
                _compute_key(self._remove_name_words(normalize_choice(choice)))
            ].add(choice)

    def normalize_value(self, value: str) -> str:
        """The slot's spelling of `value`, or `value` itself if no single choice matches."""
        choice = self._find_choice(value)
        return self._slot_values.get(choice, choice)

    def _find_choice(self, value: str) -> str:
        if fold_text(value) in self._choices_by_spelling:
            return self._choices_by_spelling[fold_text(value)]
        for table in (self._exact_matches, self._fuzzy_matches):
            for key in map(_compute_key, (value, self._remove_name_words(value))):
                if key and len(matches := table.get(key, ())) == 1:
                    return next(iter(matches))
        return value

    def _remove_name_words(self, text: str) -> str:
        """For the entity `cabin_class`, "business class" becomes "business"."""
        return " ".join(word for word in text.split() if fold_text(word) not in self._name_words)


def _compute_key(text: str) -> str:
    """Without case, accents, or the spaces and hyphens that come before letters."""
    words = [fold_text(word.text) for word in split_words(text)]
    following = [*words[1:], ""]
    return "".join(
        word + " " * (word.isdecimal() and after.isdecimal())
        for word, after in zip(words, following, strict=False)
        if not (word in "-_" and after.isalpha())
    )


def _generate_variants(key: str) -> Iterator[str]:
    """Plurals, and typos that rarely form another word: not `Iceland` for `Ireland`."""
    if not key.isalpha() or len(key) < 3:
        return
    yield from (key + "s", key + "es", key.removesuffix("s"))
    for index in range(1, len(key) - 1) if len(key) >= _MIN_TYPO_LENGTH else ():
        before, letter, after = key[:index], key[index], key[index + 1 :]
        yield from (before + after, before + 2 * letter + after)
        yield before + after[0] + letter + after[1:]
