"""The `rasa-czsl` command. It imports Rasa only to read NLU files, since that takes seconds."""
