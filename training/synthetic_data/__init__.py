"""The synthetic, model-written corpus."""
