recipe: default.v1
assistant_id: test
language: en
importers:
  - name: rasa_czsl.DescriptionImporter
pipeline:
  - name: rasa_czsl.ZeroShotIntentClassifier
    encoder: encoder
  - name: rasa_czsl.CZSLEntityExtractor
    encoder: encoder
    steps: 150
policies:
  - name: RulePolicy
