version: "3.1"
nlu:
  - intent: travel
    examples: |
      - go to [Porto]{"entity": "city", "role": "goal"}
      - a trip to [Ghent]{"entity": "city", "role": "goal"}
      - is [Turin](city) far
      - fly from [Oslo]{"entity": "city", "role": "start"} to [Rome]{"entity": "city", "role": "goal"}
      - leave from [Lyon]{"entity": "city", "role": "start"} with booking [AB12](booking)
      - 我想去[北京]{"entity": "city", "role": "goal"}
  - intent: order
    examples: |
      - bring me [soup](meal)
      - i want [pasta](meal) and [salad](meal)
      - add [apple pie](meal) to booking [XY90](booking)
      - some [rice](meal) please
  - intent: greet
    examples: |
      - hello
      - hi
      - good day
      - hey
  - lookup: meal
    examples: |
      - curry
      - fish stew
  - regex: booking
    examples: |
      - [A-Z]{2}\d{2}
  - synonym: Porto
    examples: |
      - Oporto
