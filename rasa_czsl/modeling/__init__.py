"""PyTorch modules and losses."""
