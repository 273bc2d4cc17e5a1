import pytest

from rasa_czsl.decoding.addresses import find_span_bounds
from rasa_czsl.text.words import split_words

ADDRESSES = [
    "first.last+bills@example.co.uk",
    "o'brien_77@mail.example.org",
    "docs.example.org/v2/setup#step-3",
    "https://example.com/a_(b)?to=anna@example.com&city=paris",
    "http://localhost:8080/x",
    "www.example.travel",
    "porto-shop.de",
]


def get_addresses(text):
    words = split_words(text)
    ranges = dict.fromkeys(zip(*find_span_bounds(text, words), strict=True))
    return [text[words[first].start : words[last].end] for first, last in ranges if first < last]


@pytest.mark.parametrize("template", ["{}", "see {}.", "({})", "is it {}?", "'{}', ok", "发到{}吧"])
def test_address_excludes_surrounding_punctuation(template):
    for address in ADDRESSES:
        assert get_addresses(template.format(address)) == [address]


@pytest.mark.parametrize("text", ["to Porto.Then home", "Porto.it was", "a.m.", "2@5"])
def test_missing_space_is_not_parsed_as_address(text):
    assert get_addresses(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send $1,500.25, then $12.50.", ["1,500.25", "12.50"]),
        ("at 6:30pm", ["6:30"]),
        ("rooms 1,2,3 or 12,14", []),
        ("on 12.03.2027", []),
    ],
)
def test_number_with_separators_is_indivisible(text, expected):
    assert get_addresses(text) == expected
