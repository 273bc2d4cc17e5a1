"""Reproduces He et al. (2020). docs/contributing/paper.md has the protocol and the results."""
