"""Model inputs that training and inference compute in the same way."""
