"""Pre-trains the network that `rasa_czsl.inference.roles.zero_shot` serves."""
