"""Scores every span of a window for every entity."""
