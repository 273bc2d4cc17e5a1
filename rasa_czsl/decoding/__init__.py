"""Converts span scores to probabilities, spans and values."""
