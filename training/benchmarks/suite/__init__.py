"""The validation suite: test cases, their metrics, and a command that scores rasa_czsl."""
