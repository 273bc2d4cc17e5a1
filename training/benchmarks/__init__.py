"""Accuracy and performance benchmarks."""
