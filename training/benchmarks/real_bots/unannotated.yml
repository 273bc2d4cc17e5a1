# Model-labelled: regexes for the values that a bot's own examples hold but do not annotate, for
# the entities that it annotates elsewhere. Only the scoring reads this file.
financial-demo:
  amount-of-money:
  - '\$\d+|\d+\$|(\d+|a hundred) (dollars|euros)|^\d+$|(?<=pay )\d+'
  - '\bbal(ance)?\b'
  PERSON:
  - 'William Baker|Evan Oslo|Lisa Macintyre|Karen Lancaster|Percy( Donald)?|Kyle Gardner'
  - 'Katy Parrow|Laura Schilling|Jane|Melinda|Sara|Andreas|Darren Smith|Danielle Smilanich'
  - '\bella\b|\budo\b'
  vendor_name: [Burger King]
  credit_card: [chase]
helpdesk-assistant: {}
