"""Parses a Rasa project's domain, NLU data and message logs, without importing Rasa."""
