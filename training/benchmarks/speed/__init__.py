"""Speed against Rasa's pipelines, as a bot grows, and under load."""
