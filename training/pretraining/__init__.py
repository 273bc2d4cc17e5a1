"""Builds the files in `rasa_czsl/pretrained/`."""
