"""Assigns roles and groups to extracted spans."""
