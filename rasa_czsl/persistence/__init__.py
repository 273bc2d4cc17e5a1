"""The model directory: every file name, stored key and format version."""
