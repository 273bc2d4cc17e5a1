# The three entities that the bot leaves to Duckling. They get no description or example value.
entities:
  amount-of-money: {type: amount-of-money}
  number: {type: number}
  time: {type: time}
