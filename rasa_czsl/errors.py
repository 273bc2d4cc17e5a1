"""The package's exception type, and helpers for its messages."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class CZSLError(Exception):
    """An error that the user can fix. The message states the cause and the fix."""

    @classmethod
    def for_missing_annotations(cls, encoder: str) -> CZSLError:
        return cls(
            f"The encoder '{encoder}' has no pretrained weights, so it must train on annotated "
            "examples. Annotate some, or set `encoder: english` or `multilingual`."
        )


@contextmanager
def wrap_load_errors() -> Iterator[None]:
    try:
        yield
    except CZSLError:
        raise
    except Exception as error:  # ONNX Runtime and tokenizers raise no narrower type
        raise CZSLError(
            f"The model is damaged. Copy it again, or run `rasa train --force`. ({error})"
        ) from error


def format_suggestion(name: str, known_names: Collection[str]) -> str:
    """The last sentence of an error message about an unknown `name`."""
    if matches := get_close_matches(name, known_names, n=1):
        return f"Did you mean '{matches[0]}'?"
    return f"Remove it, or use one of: {', '.join(sorted(known_names))}."
