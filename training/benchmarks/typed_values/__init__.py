"""Measures typed entities: resolution, the gain in F1, and CPU time."""
