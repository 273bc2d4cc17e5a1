"""Builds tasks and batches from a project's data."""
