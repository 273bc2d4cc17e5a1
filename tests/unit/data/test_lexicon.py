import pytest

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Entity

CITY = Entity("city", "a town")


def test_synonyms_are_added_to_lookup_once():
    names = [f"name {number}" for number in range(500)]
    lexicon = Lexicon(lookups={"city": names}, synonyms={"Porto": names})
    assert len(lexicon.add_known_values(CITY).lookup) == 2 * 500 + 1


def test_invalid_regex_error_names_pattern():
    with pytest.raises(CZSLError, match=r"regex 'zip'.*Fix '\('"):
        Lexicon(patterns={"zip": ["("]})
