"""Pre-training and benchmarks. Run `python -m training --help`."""
