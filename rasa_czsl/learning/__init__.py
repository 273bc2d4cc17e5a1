"""Trains the models of one bot."""

from rasa_czsl.learning.environment import check_training_packages, import_torch

check_training_packages()
import_torch()
