import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.settings import Settings


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"treshold": 0.5}, "Did you mean 'threshold'"),
        ({"threshold": "high"}, "a number above 0"),
        ({"threshold": 50}, "at most 1"),
        ({"steps": True}, "a whole number"),
        *(({"max_words": value}, "a whole number, 1 or more") for value in (0, 2.5, None)),
        ({"encoder": "bilstm"}, "go together"),
        ({"entities": "city"}, "a list of entity names"),
        ({"crf": "no"}, "true or false"),
        ({"adversarial_epsilon": float("nan")}, "a positive number"),
    ],
)
def test_invalid_option_error_names_fix(options, message):
    with pytest.raises(CZSLError, match=message):
        Settings.from_options(options)
