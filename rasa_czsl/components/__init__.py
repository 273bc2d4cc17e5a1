"""Rasa graph components, and adapters between Rasa's types and the core's."""

import logging

# Follow --verbose and --quiet. The root logger's level is unsuitable: one of Rasa's dependencies
# raises it in the middle of training.
logging.getLogger("rasa_czsl").setLevel(logging.getLogger("rasa").level)
