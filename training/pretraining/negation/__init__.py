"""Pre-trains the network that `rasa_czsl.inference.roles.negation` serves."""
