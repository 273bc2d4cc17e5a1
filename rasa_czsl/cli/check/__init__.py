"""`rasa-czsl check`: finds mistakes in a bot's files. One module for each family of checks."""
