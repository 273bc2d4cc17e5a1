"""The stages of training, one for each submodel."""
