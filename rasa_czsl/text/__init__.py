"""Text normalization, and its splitting into words, subwords, sentences and windows."""
