"""Scores a pipeline on annotated messages, and reports the results."""
