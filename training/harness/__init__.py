"""Runs and resumes experiments, and writes and serves Rasa projects."""
