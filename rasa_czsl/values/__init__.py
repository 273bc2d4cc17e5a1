"""Resolves the values of typed entities. Only a bot that has one imports this subpackage."""
