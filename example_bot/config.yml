recipe: default.v1
assistant_id: harbour_concierge
language: en

importers:
  - name: rasa_czsl.DescriptionImporter

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_czsl.ZeroShotIntentClassifier
  - name: rasa_czsl.CZSLEntityExtractor
    timezone: UTC
  - name: EntitySynonymMapper

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
