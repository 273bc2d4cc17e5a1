"""Replaces DIET, Duckling and spaCy in two public bots, and scores the result over HTTP."""
