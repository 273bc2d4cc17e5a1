"""Formats result tables."""

from __future__ import annotations


def format_markdown_table(rows: list[list[str]]) -> str:
    """The first of `rows` is the header."""
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))
