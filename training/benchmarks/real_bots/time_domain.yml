# Model-written. No example value occurs in unannotated_values.yml.
entities:
  time:
    description: the day or the period that a payment or a search is for
    examples: [Wednesday, October 21st, last month]
